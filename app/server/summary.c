#include "report/json.h"
#include "server/state.h"

#include <sys/resource.h>

static json_t *describe_drops(const server_figures *counts)
{
    json_t *drops = json_object();
    for (drop_cause cause = 0; cause < DROP_STOPPED; cause++) {
        json_object_set_new(drops, drop_cause_name(cause),
                            json_integer((json_int_t)counts->drops[cause]));
    }
    return drops;
}

static json_int_t peak_memory_bytes(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return (json_int_t)usage.ru_maxrss * 1024;
#endif
}

static void set_count(json_t *object, const char *key, uint64_t count)
{
    json_object_set_new(object, key, json_integer((json_int_t)count));
}

static void set_number(json_t *object, const char *key, double value)
{
    json_object_set_new(object, key, to_json_number(value));
}

json_t *server_to_json(const server *host)
{
    const server_figures *counts = &host->figures;
    double ticks = (double)counts->ticks;
    double real_s = (double)(counts->last_tick_us - counts->first_tick_us) / LWS_US_PER_SEC;
    json_t *summary = json_object();

    set_number(summary, "seconds", host->game->time_s);
    set_count(summary, "ticks", counts->ticks);
    set_count(summary, "late_ticks", counts->late_ticks);
    set_number(summary, "tick_rate", (ticks - 1.0) / real_s);
    set_number(summary, "mean_tick_ms", (double)counts->working_us / LWS_US_PER_MS / ticks);
    set_number(summary, "longest_tick_ms", (double)counts->longest_tick_us / LWS_US_PER_MS);

    set_count(summary, "joins", counts->joins);
    set_count(summary, "most_clients", counts->most_players);
    json_object_set_new(summary, "drops", describe_drops(counts));
    set_count(summary, "refused_requests", counts->refused_requests);
    set_count(summary, "sent_bytes", counts->sent_bytes);
    json_object_set_new(summary, "peak_memory_bytes", json_integer(peak_memory_bytes()));
    return summary;
}
