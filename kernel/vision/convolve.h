/* Runs the networks that training/vision learns. Sums are taken in one fixed order, with no fused
 * multiplication, so every platform gets the same bits. */
#ifndef CONVOLVE_H
#define CONVOLVE_H

#include "core/arena.h"

#ifdef __clang__
#pragma clang fp contract(off)
#endif

enum { LANES = 8, AT_ONCE = 4, MAX_LAYERS = 8, MAX_VALUES = 208 * 208 * 4 };

#ifdef __AVX2__
enum { MOST_GROUPS = 3 };
#else
enum { MOST_GROUPS = 1 }; /* narrower registers cannot hold more */
#endif

#define FOR_EACH_SUM(i, g) \
    _Pragma("GCC unroll 4") for (int i = 0; i < AT_ONCE; i++) \
        _Pragma("GCC unroll 3") for (int g = 0; g < min(groups, MOST_GROUPS); g++)

typedef float floats __attribute__((vector_size(LANES * sizeof(float)), aligned(4)));

typedef struct {
    int32_t high, wide, inputs, outputs, stride, padding;
} layer_shape;

typedef struct {
    int count;
    layer_shape shapes[MAX_LAYERS];
    float *biases[MAX_LAYERS], *weights[MAX_LAYERS];
} network;

/* Rows of places, each with a value for every channel. */
typedef struct {
    float *values;
    int wide, high;
} planes;

/* Unpacks one network, and returns where the next begins. */
static const char *load_network(network *n, arena *a, const char *data) {
    __builtin_memcpy(&n->count, data, 4);
    data += 4;
    for (int i = 0; i < n->count; i++) {
        layer_shape *s = __builtin_memcpy(&n->shapes[i], data, sizeof(layer_shape));
        size_t bytes = s->outputs * sizeof(float),
               size = s->high * s->wide * s->inputs * s->outputs;
        float *scales = __builtin_memcpy(allocate(a, 2 * bytes, 64), data += sizeof *s, 2 * bytes);
        n->biases[i] = scales + s->outputs;
        n->weights[i] = allocate(a, size * sizeof(float), 64);
        data += 2 * bytes;
        for (size_t w = 0; w < size; w++)
            n->weights[i][w] = (int8_t)*data++ * scales[w % s->outputs];
    }
    return data;
}

/* Works on AT_ONCE places of a row together, which share each load of weights, and on `groups` of
 * LANES outputs, which share each load of an input. */
INLINE void convolve_at(float *out, planes in, layer_shape s, const float *biases,
                        const float *weights, int x, int y, int count, int groups) {
    static const float nothing[128];
    for (int lane = 0; lane < s.outputs; lane += LANES * groups) {
        floats sums[AT_ONCE][MOST_GROUPS];
        FOR_EACH_SUM (i, g) sums[i][g] = ((const floats *)(biases + lane))[g];
        const float *w = weights + lane;
        for (int dy = 0; dy < s.high; dy++)
            for (int dx = 0; dx < s.wide; dx++) {
                const float *from[AT_ONCE];
                for (int i = 0; i < AT_ONCE; i++) {
                    unsigned u = (x + i) * s.stride + dx - s.padding, wide = in.wide;
                    unsigned v = y * s.stride + dy - s.padding, high = in.high;
                    from[i] =
                        u < wide && v < high ? in.values + (v * wide + u) * s.inputs : nothing;
                }
                for (int c = 0; c < s.inputs; c++, w += s.outputs)
                    FOR_EACH_SUM (i, g) sums[i][g] += ((const floats *)w)[g] * from[i][c];
            }
        FOR_EACH_SUM (i, g)
            if (i < count) ((floats *)(out + i * s.outputs + lane))[g] = sums[i][g];
    }
}

INLINE void convolve(planes out, planes in, const network *n, int layer, int groups) {
    layer_shape s = n->shapes[layer];
    for (int y = 0; y < out.high; y++)
        for (int x = 0; x < out.wide; x += AT_ONCE)
            convolve_at(out.values + (y * out.wide + x) * s.outputs, in, s, n->biases[layer],
                        n->weights[layer], x, y, out.wide - x, groups);
}

/* The input and `spare` each have room for MAX_VALUES, and both are overwritten. */
static planes run_network(const network *n, planes in, float *spare) {
    for (int i = 0; i < n->count; i++) {
        layer_shape s = n->shapes[i];
        planes out = {spare, (in.wide + 2 * s.padding - s.wide) / s.stride + 1,
                      (in.high + 2 * s.padding - s.high) / s.stride + 1};
        if (MOST_GROUPS > 1 && s.outputs % (3 * LANES) == 0) convolve(out, in, n, i, MOST_GROUPS);
        else if (MOST_GROUPS > 1 && s.outputs % (2 * LANES) == 0) convolve(out, in, n, i, 2);
        else convolve(out, in, n, i, 1);
        int size = i + 1 < n->count ? out.wide * out.high * s.outputs : 0;
        for (int v = 0; v < size; v++) out.values[v] = out.values[v] > 0 ? out.values[v] : 0;
        spare = in.values;
        in = out;
    }
    return in;
}

#endif
