#include "drift.h"

#include "systems/transform/transform.h"

typedef struct Drift {
    double speed;
    uint8_t axis;
} Drift;

static const char *const axes[] = {"x", "y", NULL};

static const Property properties[] = {
    {NUMBER(Drift, speed), .initial = {60}, .doc = "Pixels a second."},
    {CHOICE(Drift, axis, axes), .doc = "The axis to move along."},
    {0},
};

static bool update(double dt) {
    for (Slot slot = 1; slot < drift_kind.pool.end; slot++) {
        const Drift *drift = pool_record(&drift_kind.pool, slot);
        Block block = component_owner(&drift_kind, slot);
        double distance = block_has_flag(block, BLOCK_FLAG_AWAKE) ? drift->speed * dt : 0;
        if (distance != 0 && !transform_translate(block, drift->axis == 0 ? distance : 0,
                                                  drift->axis == 1 ? distance : 0)) {
            return false;
        }
    }
    return true;
}

Kind drift_kind = {.properties = properties, .pool = POOL_OF(Drift), .update = update};

double drift_boost(Self self, double factor) {
    Drift *drift = pool_record(&drift_kind.pool, self);
    drift->speed *= factor;
    return drift->speed;
}
