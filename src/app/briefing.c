#include "briefing.h"

#include "mudmarch/reports/weather_words.h"
#include "mudmarch/store/weather.h"

bool briefing_compose(Request *request, const Battle *battle,
                      const Audience *audience G_GNUC_UNUSED, Document *document, GError **error)
{
    Weather weather = store_weather(request->store, battle->day, battle->region_id);
    if (!weather_exists(&weather))
        return refuse(error, "%s has no weather until %s is played", battle->name,
                      request_date(request, battle->day).text);
    g_autofree char *sentence = weather_sentence(request->campaign.units, &weather);
    document_title(document, "%s", battle->name);
    document_paragraph(document, "%s, %s", request_region_by_id(request, battle->region_id)->name,
                       weekday_date_text(request->campaign.calendar, battle->day).text);
    document_fact(document, "Weather", "%s", sentence);
    return true;
}
