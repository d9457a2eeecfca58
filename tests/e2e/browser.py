"""Headless Chromium, driven by what a person sees: labels, buttons and links."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait
from selenium.common.exceptions import WebDriverException

from desk import PATIENCE

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--disable-dev-shm-usage", "--window-size=1280,1000"]
if os.geteuid() == 0:  # Chromium has no sandbox for root
    FLAGS.append("--no-sandbox")


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def find(self, xpath, within=None):
        return (within or self.driver).find_element(By.XPATH, xpath)

    @property
    def text(self):
        """As it is written, whatever letter case it is shown in."""
        return " ".join(self.find("//body").get_attribute("textContent").split())

    def leave_by(self, act):
        """Does something that loads another page, and waits until that has arrived."""
        before = self.find("/html").id
        act()
        WebDriverWait(self.driver, PATIENCE, 0.05, [WebDriverException]).until(
            lambda driver: self.find("/html").id != before
            and driver.execute_script("return document.readyState") == "complete")

    def follow(self, words):
        self.leave_by(self.find(f'//a[normalize-space()="{words}"]').click)

    def unfold(self, element):
        for fold in element.find_elements(By.XPATH, "ancestor::details[not(@open)]"):
            self.find("summary", fold).click()

    def field(self, form, label):
        """The input that has this label, in the form that has this title."""
        found = self.find(f'//form[@aria-label="{form}"]//label[normalize-space()="{label}"]')
        return self.driver.find_element(By.ID, found.get_attribute("for"))

    def submit(self, form, typed=None):
        for label, value in (typed or {}).items():
            field = self.field(form, label)
            self.unfold(field)
            if value is True:
                field.click()
            elif field.tag_name == "select":
                Select(field).select_by_value(value)
            else:
                field.clear()
                field.send_keys(str(value))
        button = self.find(f'//form[@aria-label="{form}"]//button')
        self.unfold(button)
        WebDriverWait(self.driver, PATIENCE, 0.05).until(
            lambda _: button.value_of_css_property("pointer-events") != "none")
        self.leave_by(button.click)


@contextmanager
def open_browser(folder, scripts=True):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in [*FLAGS, f"--user-data-dir={folder / 'browser'}"]:
        options.add_argument(flag)
    if not scripts:
        options.add_experimental_option(
            "prefs", {"profile.managed_default_content_settings.javascript": 2})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        driver.set_page_load_timeout(PATIENCE)
        yield Browser(driver)
