"""A static host on this machine, for a copy of the browser edition."""

import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from edition import BUILT, require_built

# A test cannot work the system's file picker, so this picks a real file in the page's own
# folder, which only a hosted page has.
PICK_A_FILE = """
    self.picked = async () =>
        (await navigator.storage.getDirectory()).getFileHandle(arguments[0], {create: true});
    self.showSaveFilePicker = picked;
    self.showOpenFilePicker = async () => [await picked()]"""


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.online, self.asked = folder, True, []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = f"{self.origin}/club/mudmarch.html"


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, connection, client, host):
        super().__init__(connection, client, host, directory=host.folder)

    def do_GET(self):
        """A file may be changed within a second, which is too quick for If-Modified-Since."""
        del self.headers["If-Modified-Since"]
        self.server.asked.append(self.path)
        if self.server.online:
            super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def open_host(folder):
    require_built()
    shutil.copytree(BUILT, folder / "host" / "club")
    with Host(folder / "host") as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
