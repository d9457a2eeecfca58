#include "report_scope.h"

bool scope_read(Request *request, Calendar calendar, Scope *scope, GError **error)
{
    Form *form = request->form;
    *scope = (Scope){EARLIEST_DAY, LATEST_DAY};
    if (!form_day(form, "from", calendar, &scope->first, error) ||
        !form_day(form, "to", calendar, &scope->last, error))
        return false;
    if (scope->first > scope->last)
        return refuse_field(form, "to", error, "the range ends before it begins. Swap the dates");

    if (form_has(form, "turn")) {
        int number = form_int(form, "turn", 0);
        if (number > request->campaign.turn)
            return refuse_field(form, "turn", error,
                                "turn %d has not been played. Choose from 0 to %d", number,
                                request->campaign.turn);
        Turn turn = store_turn(request->store, number);
        scope->first = MAX(scope->first, turn.first);
        scope->last = MIN(scope->last, turn.last);
    }
    if (!form_has(form, "region"))
        return true;
    scope->region = request_region(request, form, "region", error);
    return scope->region != NULL;
}

Scope scope_played(const Request *request, Scope scope)
{
    scope.first = MAX(scope.first, request->campaign.start);
    scope.last = MIN(scope.last, request->campaign.today);
    return scope;
}
