#include "panels.h"

#include "mudmarch/app/lookups.h"
#include "wording.h"

void panel_open(const Visit *visit, const char *heading)
{
    markup_put(visit->out, "<section class=\"panel\">");
    if (heading)
        markup_put(visit->out, "<h2>%s</h2>\n", heading);
}

void panel_close(const Visit *visit)
{
    markup_put(visit->out, "</section>\n");
}

void columns_open(const Visit *visit)
{
    markup_put(visit->out, "<div class=\"columns\"><div>\n");
}

void column_next(const Visit *visit)
{
    markup_put(visit->out, "</div><div>\n");
}

void columns_close(const Visit *visit)
{
    markup_put(visit->out, "</div></div>\n");
}

void panel_show(const Visit *visit, const char *name)
{
    const Command *command = command_find(TOPICS, name);
    if (!command)
        return; // TEMP
    g_autoptr(Document) reply =
        lookup_reply(visit->page->request, command, form_new(command->fields));
    reword_document(command, reply);
    markup_put(visit->out, "<div class=\"document\">\n");
    render_html(visit->out, reply);
    markup_put(visit->out, "</div>\n");
}

bool has_any(const Visit *visit, const char *value_name)
{
    g_autoptr(NameIndex) names = lookup_names(visit->page->request, value_name);
    return names && name_index_count(names) > 0;
}
