#include "systems/physics/contacts.h"

#include "systems/collision/pairs.h"

// Gaps and overlaps up to this count as closed, and are left alone: mending them rocks stacks.
#define SLOP 0.05

// The share of the rest of an overlap that is undone in a sixtieth of a second.
#define CORRECTION 0.2

// A contact that would sink deeper than this in a step is an impact.
#define IMPACT_DEPTH 0.2

enum {
    IMPACT_ROUNDS = 16
};

// What the solver's rounds read, apart from the rest.
typedef struct Contact {
    cpArbiter arbiter;
    struct cpContact points[2];
} Contact;

typedef struct Note {
    ContactPlan plan;
    // At each point, before the solver.
    double closing_speeds[2];
    bool took_impact;
} Note;

static ARRAY(Contact) contacts;
static ARRAY(Note) notes;
// Indices of the impacts, and later of the contacts that rebound.
static ARRAY(uint32_t) impacts;

void contacts_begin_step(void) {
    notes.count = 0;
}

bool contacts_add(const ContactPlan *plan) {
    if (motion_at(plan->motions[0])->m_inv == 0 && motion_at(plan->motions[1])->m_inv == 0) {
        return true;
    }
    motions_link(plan->motions[0], plan->motions[1]);
    return ARRAY_RESERVE(contacts, (size_t)notes.count + 1) &&
           ARRAY_RESERVE(impacts, (size_t)notes.count + 1) &&
           ARRAY_PUSH(notes, ((Note){.plan = *plan}));
}

// Which of the manifold's ends an arbiter's point is.
static int end_of(const Note *note, int point) {
    return note->plan.manifold.gaps[0] < INFINITY ? point : 1;
}

// Returns whether it is an impact.
static bool prepare(Contact *contact, Note *note, double correction) {
    const ContactPlan *plan = &note->plan;
    const Manifold *manifold = &plan->manifold;
    cpArbiter *arbiter = &contact->arbiter;
    cpBody *a = motion_at(plan->motions[0]);
    cpBody *b = motion_at(plan->motions[1]);
    arbiter->body_a = a;
    arbiter->body_b = b;
    arbiter->n = cpvneg(manifold->normal);
    arbiter->u = plan->friction;
    arbiter->state = CP_ARBITER_STATE_NORMAL;
    arbiter->contacts = contact->points;
    arbiter->count = (manifold->gaps[0] < INFINITY) + (manifold->gaps[1] < INFINITY);
    bool is_impact = false;
    for (int i = 0; i < arbiter->count; i++) {
        int end = end_of(note, i);
        const Grip *grip = &pair_at(plan->pair)->grips[end];
        cpVect r1 = cpvsub(manifold->points[end], cpvadd(a->p, manifold->advance));
        cpVect r2 = cpvsub(manifold->points[end], b->p);
        double gap = fabs(manifold->gaps[end]) > SLOP ? manifold->gaps[end] : 0;
        contact->points[i] = (struct cpContact){
            .r1 = r1,
            .r2 = r2,
            .nMass = 1 / k_scalar(a, b, r1, r2, arbiter->n),
            .tMass = 1 / k_scalar(a, b, r1, r2, cpvperp(arbiter->n)),
            .bounce = cpfmax(gap, 0) / motions_dt,
            .bias = (gap > 0 ? -gap : cpfmax(-gap - SLOP, 0) * correction) / motions_dt,
            .jnAcc = grip->normal,
            .jtAcc = grip->tangent,
        };
        note->closing_speeds[i] = -normal_relative_velocity(a, b, r1, r2, arbiter->n);
        is_impact |= note->closing_speeds[i] * motions_dt > cpfmax(gap, 0) + IMPACT_DEPTH;
    }
    return is_impact && !pair_is_pressing(pair_at(plan->pair));
}

void contacts_prepare(void) {
    double correction = 1 - pow(1 - CORRECTION, 60 * motions_dt);
    contacts.count = notes.count;
    impacts.count = 0;
    for (uint32_t i = 0; i < contacts.count; i++) {
        if (prepare(&contacts.items[i], &notes.items[i], correction)) {
            impacts.items[impacts.count++] = i;
        }
    }
}

void contacts_solve_impacts(void) {
    for (int round = 0; round < IMPACT_ROUNDS; round++) {
        for (uint32_t i = 0; i < impacts.count; i++) {
            cpArbiterApplyImpulse(&contacts.items[impacts.items[i]].arbiter);
        }
    }
}

static void forget_impulses(Contact *contact) {
    for (int i = 0; i < contact->arbiter.count; i++) {
        contact->points[i].jnAcc = 0;
        contact->points[i].jtAcc = 0;
    }
}

void contacts_absorb_impacts(void) {
    contacts_solve_impacts();
    for (uint32_t i = 0; i < impacts.count; i++) {
        Contact *contact = &contacts.items[impacts.items[i]];
        for (int point = 0; point < contact->arbiter.count; point++) {
            notes.items[impacts.items[i]].took_impact |= contact->points[point].jnAcc > 0;
        }
        forget_impulses(contact);
    }
}

void contacts_apply_last_impulses(void) {
    for (uint32_t i = 0; i < contacts.count; i++) {
        cpArbiterApplyCachedImpulse(&contacts.items[i].arbiter, 1);
    }
}

void contacts_solve(void) {
    for (uint32_t i = 0; i < contacts.count; i++) {
        cpArbiterApplyImpulse(&contacts.items[i].arbiter);
    }
}

static bool begin_event(const Note *note, int point_count) {
    const Manifold *manifold = &note->plan.manifold;
    Slot slot = note->plan.pair;
    const Pair *pair = pair_at(slot);
    Slot collider = pair->colliders[0];
    if (pair->piece) {
        slot = pair_get(collider, &(Obstacle){.block = pair->blocks[1].block}, 0);
    }
    if (slot && !pair_at(slot)->is_touching) {
        int last = point_count - 1;
        cpVect point =
            cpvlerp(manifold->points[end_of(note, 0)], manifold->points[end_of(note, last)], 0.5);
        double speed = cpfmax(cpfmax(note->closing_speeds[0], note->closing_speeds[last]), 0);
        pair_begin(slot, collider, (Touch){point, manifold->normal, speed});
    }
    return slot != 0;
}

// Sets the speed at which each point should part. What gravity alone brings does not bounce, or
// nothing would come to rest.
static bool aim_bounce(Contact *contact, const Note *note) {
    double slowest = 2.5 * cpvlength(motions_gravity) * motions_dt;
    const cpArbiter *arbiter = &contact->arbiter;
    bool bounces = false;
    for (int i = 0; i < arbiter->count; i++) {
        struct cpContact *point = &contact->points[i];
        // From the gap at the start of the step to what is left at its end.
        point->bounce += normal_relative_velocity(arbiter->body_a, arbiter->body_b, point->r1,
                                                  point->r2, arbiter->n);
        point->bounce = cpfmax(point->bounce, 0);
        bool is_closed = point->jnAcc > 0 || point->bounce * motions_dt <= SLOP;
        if (is_closed && note->closing_speeds[i] > slowest) {
            point->bounce = -note->plan.bounce * note->closing_speeds[i];
            bounces = true;
        }
    }
    return bounces;
}

bool contacts_finish(void) {
    impacts.count = 0;
    for (uint32_t i = 0; i < contacts.count; i++) {
        Contact *contact = &contacts.items[i];
        const Note *note = &notes.items[i];
        Pair *pair = pair_at(note->plan.pair);
        pair_loosen(pair);
        for (int point = 0; point < contact->arbiter.count; point++) {
            pair->grips[end_of(note, point)] =
                (Grip){within(contact->points[point].jnAcc, KEPT_IMPULSE_LIMIT),
                       within(contact->points[point].jtAcc, KEPT_IMPULSE_LIMIT)};
        }
        double gap = manifold_gap(&note->plan.manifold);
        bool has_closed = pair_is_pressing(pair) || note->took_impact || gap <= SLOP;
        // What arrives at a surface stops or rebounds in this step, not in the next.
        bool has_arrived = note->took_impact || gap > PLACEMENT_MARGIN;
        if (has_closed && (has_arrived || note->plan.bounce > 0) && aim_bounce(contact, note)) {
            impacts.items[impacts.count++] = i;
            pair_loosen(pair);
        }
        if (has_closed && !pair->is_touching && !begin_event(note, contact->arbiter.count)) {
            return false;
        }
    }
    return true;
}
