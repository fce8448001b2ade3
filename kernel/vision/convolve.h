/* Runs the networks that training/vision learns. Sums are taken in one fixed order, with no fused
 * multiplication, so every platform gets the same bits. */
#ifndef CONVOLVE_H
#define CONVOLVE_H

#include "core/arena.h"
#include "vision/arithmetic.h"

enum { LANES = 8, AT_ONCE = 4, MAX_LAYERS = 12, MAX_CHANNELS = 256, ALIGNMENT = 64 };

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
    int32_t inputs, outputs, side, stride, padding, dilation, is_pooled;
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
    __builtin_memcpy(&n->count, data, sizeof(int32_t));
    data += sizeof(int32_t);
    for (int i = 0; i < n->count; i++) {
        layer_shape *s = __builtin_memcpy(&n->shapes[i], data, sizeof(layer_shape));
        data += sizeof *s;
        size_t scales_and_biases = 2 * s->outputs * sizeof(float);
        size_t size = s->side * s->side * s->inputs * s->outputs;
        float *scales = allocate(a, scales_and_biases, ALIGNMENT);
        __builtin_memcpy(scales, data, scales_and_biases);
        data += scales_and_biases;
        n->biases[i] = scales + s->outputs;
        n->weights[i] = allocate(a, size * sizeof(float), ALIGNMENT);
        for (size_t w = 0; w < size; w++)
            n->weights[i][w] = (int8_t)*data++ * scales[w % s->outputs];
    }
    return data;
}

/* Works on AT_ONCE places of a row together, which share each load of weights, and on `groups` of
 * LANES outputs, which share each load of an input. */
INLINE void convolve_at(float *out, planes in, layer_shape s, const float *biases,
                        const float *weights, int x, int y, int count, int groups) {
    static const float nothing[MAX_CHANNELS];
    for (int lane = 0; lane < s.outputs; lane += LANES * groups) {
        floats sums[AT_ONCE][MOST_GROUPS];
        FOR_EACH_SUM (i, g) sums[i][g] = ((const floats *)(biases + lane))[g];
        const float *w = weights + lane;
        for (int dy = 0; dy < s.side; dy++)
            for (int dx = 0; dx < s.side; dx++) {
                const float *from[AT_ONCE];
                for (int i = 0; i < AT_ONCE; i++) {
                    unsigned u = (x + i) * s.stride + dx * s.dilation - s.padding, wide = in.wide;
                    unsigned v = y * s.stride + dy * s.dilation - s.padding, high = in.high;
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

INLINE int places_after(int places, layer_shape s) {
    return (places + 2 * s.padding - (s.side - 1) * s.dilation - 1) / s.stride + 1;
}

/* Leaves one place, with each channel's greatest value. */
static planes pooled(planes p, int channels) {
    for (int v = channels; v < p.wide * p.high * channels; v++)
        p.values[v % channels] = greater(p.values[v % channels], p.values[v]);
    return (planes){p.values, 1, 1};
}

/* The input and `spare` each have room for any layer's output, and both are overwritten. */
static planes run_network(const network *n, planes in, float *spare) {
    for (int i = 0; i < n->count; i++) {
        layer_shape s = n->shapes[i];
        planes out = {spare, places_after(in.wide, s), places_after(in.high, s)};
        if (MOST_GROUPS > 1 && s.outputs % (3 * LANES) == 0) convolve(out, in, n, i, MOST_GROUPS);
        else if (MOST_GROUPS > 1 && s.outputs % (2 * LANES) == 0) convolve(out, in, n, i, 2);
        else convolve(out, in, n, i, 1);
        int size = i + 1 < n->count ? out.wide * out.high * s.outputs : 0;
        for (int v = 0; v < size; v++) out.values[v] = out.values[v] > 0 ? out.values[v] : 0;
        spare = in.values;
        in = s.is_pooled ? pooled(out, s.outputs) : out;
    }
    return in;
}

#endif
