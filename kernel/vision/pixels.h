/* Cuts the networks' input out of a picture, at any size and angle. */
#ifndef PIXELS_H
#define PIXELS_H

#include "vision/convolve.h"

typedef struct {
    const uint8_t *pixels; /* 4 bytes each */
    int wide, high;
} picture;

/* A top left corner in the picture, and the steps from one pixel of the input to the next. */
typedef struct {
    point corner, right, down;
} frame;

typedef float colour __attribute__((vector_size(16)));

enum { MID_GREY = 128, CHANNELS = 3 };

/* Beyond its edges, a picture is black. */
INLINE colour pixel_at(picture p, int x, int y) {
    if (x < 0 || y < 0 || x >= p.wide || y >= p.high) return (colour){0};
    typedef uint8_t bytes __attribute__((vector_size(4), aligned(1)));
    return __builtin_convertvector(((const bytes *)p.pixels)[(size_t)y * p.wide + x], colour);
}

INLINE colour between_pixels(picture p, point at) {
    float u = at.x - 0.5f, v = at.y - 0.5f;
    int x = rounded_down(u), y = rounded_down(v);
    colour upper = pixel_at(p, x, y), lower = pixel_at(p, x, y + 1);
    upper += (pixel_at(p, x + 1, y) - upper) * (u - x);
    lower += (pixel_at(p, x + 1, y + 1) - lower) * (u - x);
    return upper + (lower - upper) * (v - y);
}

INLINE frame shifted(frame f, float across, float down) {
    return (frame){moved(moved(f.corner, f.right, across), f.down, down), f.right, f.down};
}

/* Each pixel of the input is the mean of enough samples to leave out none of the picture's. */
static void cut(picture p, frame f, planes out) {
    const float pixels_a_sample = 1.4f;
    int samples = 1 + (int)(greater(f.right.x, f.down.y) / pixels_a_sample);
    float share = 1.0f / samples;
    for (int y = 0; y < out.high; y++)
        for (int x = 0; x < out.wide; x++) {
            colour sum = {0};
            for (int v = 0; v < samples; v++) {
                point row = moved(f.corner, f.down, y + (v + 0.5f) * share);
                for (int u = 0; u < samples; u++)
                    sum += between_pixels(p, moved(row, f.right, x + (u + 0.5f) * share));
            }
            sum = sum * (share * share / MID_GREY) - 1;
            __builtin_memcpy(out.values + (y * out.wide + x) * CHANNELS, &sum,
                             CHANNELS * sizeof(float));
        }
}

#endif
