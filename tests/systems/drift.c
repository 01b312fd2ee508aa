#include "drift.h"

#include "base/error.h"
#include "systems/transform/transform.h"
#include "systems/world/saved.h"

typedef struct Drift {
    double speed;
    List *label;
    List *tags;
    List *stops;
    List *trail;
    BlockRef leader;
    int32_t steps;
    uint8_t axis;
} Drift;

static const char *const axes[] = {"x", "y", NULL};

static bool check_label(Slot slot) {
    const Drift *drift = pool_record(&drift_kind.pool, slot);
    return list_text(drift->label)[0] || error_set("a label can't be empty");
}

static const Property properties[] = {
    {NUMBER(Drift, speed), .initial = {60}, .doc = "Pixels a second."},
    {CHOICE(Drift, axis, axes), .doc = "The axis to move along."},
    {STRING(Drift, label), .initial_text = "adrift", .on_write = check_label, .doc = "Its name."},
    {STRINGS(Drift, tags), .doc = "Any words."},
    {NUMBERS(Drift, stops), .doc = "Any numbers."},
    {COLORS(Drift, trail), .doc = "Any colours."},
    {BLOCK_REF(Drift, leader), .doc = "Any block."},
    {INTEGER(Drift, steps), .is_read_only = true, .doc = "How many steps it has had."},
    {0},
};

static bool update(double dt) {
    for (Slot slot = 1; slot < drift_kind.pool.end; slot++) {
        Drift *drift = pool_record(&drift_kind.pool, slot);
        Block block = component_owner(&drift_kind, slot);
        if (!block_has_flag(block, BLOCK_FLAG_AWAKE)) {
            continue;
        }
        drift->steps++;
        double distance = drift->speed * dt;
        if (!transform_translate(block, drift->axis == 0 ? distance : 0,
                                 drift->axis == 1 ? distance : 0)) {
            return false;
        }
    }
    return true;
}

// Version 1 called the label `name`, and kept a `pace` in pixels a step.
static bool migrate(int from_version) {
    double pace;
    if (from_version < 2 && saved_get_number("pace", &pace) &&
        !saved_set_number("speed", pace * 60)) {
        return false;
    }
    saved_remove("pace");
    return saved_rename("name", "label");
}

Kind drift_kind = {.properties = properties,
                   .pool = POOL_OF(Drift),
                   .update = update,
                   .on_add = check_label,
                   .version = 2,
                   .migrate = migrate};

double drift_boost(Self self, double factor) {
    Drift *drift = pool_record(&drift_kind.pool, self);
    drift->speed *= factor;
    return drift->speed;
}

double drift_sum(const double *numbers, size_t numbers_count) {
    double sum = 0;
    for (size_t i = 0; i < numbers_count; i++) {
        sum += numbers[i];
    }
    return sum;
}
