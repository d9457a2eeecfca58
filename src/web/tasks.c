#include "tasks.h"

#define SHEET_ADVICE(columns) "Save it as CSV, with the headings " columns "."

const Task TASKS[] = {
    {"example", "Open an example", "Open the example", "example", EVERY_OTHER, "init",
     "A ready-made campaign to look round, play and change.", .leads_to = WEEK_FILE},
    {"init", "Start your own", "Start the campaign", "name start rules units", "example",
     .leads_to = WEEK_FILE},
    {"campaign set", "Settings", "Save the settings", "name rules turn-days units die extremes"},
    {"turn", "Play the turn", "Play the turn", "", .standing = STANDING_TURN},
    {"undo", "Undo the last turn", "Undo the turn", "",
     .advice = "Playing it again gives the same weather.", .standing = STANDING_TURN},
    {"backup", "Backup", "Download a backup", "", EVERY_OTHER,
     .advice = "A copy of the whole campaign, secrets and all. Keep it on another disk."},
    {"check", "Check the campaign file", "Check it", ""},

    {"region add", "Add a region", "Add the region", "name area climate lat lon"},
    {"region set", "Change this region", "Save the region", "area climate terrain lat lon",
     "replay replay-year no-replay"},
    {"replay", "Replay real weather", "Replay it", "region replay replay-year", EVERY_OTHER,
     "region set"},
    {"stop replay", "Stop replaying", "Go back to the dice", "", EVERY_OTHER, "region set"},
    {"region rename", "Rename this region", "Rename", "new-name"},
    {"region remove", "Remove this region", "Remove the region", "", .leads_to = "regions.html"},
    {"load regions", "Upload regions", "Upload", "file",
     .advice = SHEET_ADVICE("name and, if you like, area, climate, terrain, lat and lon")},
    {"weather set", "Pin the weather", "Pin it", "region all condition ground date days",
     .advice = "A pin fixes only what you fill in. The rest is rolled to fit."},
    {"weather unset", "Lift a pin", "Lift it", "region all date days"},

    {"battle add", "Add a battle", "Add the battle", "name region side date rules",
     .unlisted = "side"},
    {"battle brief", "Briefing", "Show it to print", "side", "umpire"},

    {"rules load", "Upload rule tables", "Upload", "path"},

    {"report weather", "Weather, day by day", "Download", "region turn from to"},
    {"report summary", "Weather, month by month", "Download", "region from to"},
    {"report regions", "Regions", "Download", ""},
    {0},
};

const Task *task_find(const char *name)
{
    for (const Task *task = TASKS; name && task->name; task++)
        if (g_str_equal(task->name, name))
            return task;
    return NULL;
}

const Command *task_command(const Task *task)
{
    return command_find(TOPICS, task->command ? task->command : task->name);
}

bool task_changes(const Task *task)
{
    Access access = task_command(task)->access;
    return access != ACCESS_READ && access != ACCESS_READ_IF_ANY;
}

bool is_listed(const char *words, const char *word)
{
    g_auto(GStrv) list = g_strsplit(words ? words : "", " ", -1);
    return g_strv_contains((const char *const *)list, word);
}
