/* The little arithmetic that reading a picture needs, with no library, and alike everywhere. */
#ifndef ARITHMETIC_H
#define ARITHMETIC_H

#include "core/cards.h"

#ifdef __clang__
#pragma clang fp contract(off)
#endif

#define ENDLESS 1e9f

typedef struct {
    float x, y;
} point;

INLINE float apart(float a, float b) { return a > b ? a - b : b - a; }
INLINE float lesser(float a, float b) { return a < b ? a : b; }
INLINE float greater(float a, float b) { return a > b ? a : b; }
INLINE float within(float value, float low, float high) {
    return lesser(greater(value, low), high);
}
INLINE float squared(float value) { return value * value; }
INLINE int rounded_down(float value) { return (int)value - (value < (int)value); }

/* Of a positive number, to about three places. */
static float logarithm(float value) {
    const float of_two = 0.693147f;
    int doublings = 0;
    for (; value > 1.5f; value /= 2) doublings++;
    for (; value < 0.75f; value *= 2) doublings--;
    float z = (value - 1) / (value + 1);
    return doublings * of_two + 2 * z * (1 + z * z / 3);
}

INLINE point moved(point from, point step, float times) {
    return (point){from.x + step.x * times, from.y + step.y * times};
}

/* The middle value, or 0 if there is none. It sorts them. */
static float median(float *values, int count) {
    for (int i = 1; i < count; i++)
        for (int j = i; j && values[j] < values[j - 1]; j--) {
            float lower = values[j];
            values[j] = values[j - 1];
            values[j - 1] = lower;
        }
    return count ? values[count / 2] : 0;
}

static float greatest(const float *values, int count) {
    float best = values[0];
    for (int i = 1; i < count; i++) best = greater(best, values[i]);
    return best;
}

/* How far the best score leads the next. */
static float lead_of(const float *scores, int count) {
    float best = -ENDLESS, next = -ENDLESS;
    for (int i = 0; i < count; i++)
        next = greater(next, lesser(best, scores[i])), best = greater(best, scores[i]);
    return best - next;
}

#endif
