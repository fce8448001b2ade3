/* The cheapest way to give each row a column of its own, and how much dearer the next is. */
#ifndef MATCHING_H
#define MATCHING_H

#include "core/cards.h"

enum { MAX_ROWS = 128, NEVER = 1 << 20 };

typedef struct {
    int size, cost[MAX_ROWS][MAX_ROWS], row_of[MAX_ROWS + 1], column_of[MAX_ROWS];
    int detour[MAX_ROWS][MAX_ROWS];
} matching;

/* The Hungarian method: each row in turn is let in along the cheapest chain of exchanges. */
static void match(matching *m) {
    int row_price[MAX_ROWS] = {0}, price[MAX_ROWS + 1] = {0}, size = m->size;
    for (int column = 0; column < size; column++) m->row_of[column] = -1;
    for (int row = 0; row < size; row++) {
        int slack[MAX_ROWS], before[MAX_ROWS], at = size;
        bool reached[MAX_ROWS + 1] = {0};
        for (int column = 0; column < size; column++) slack[column] = INT32_MAX;
        for (m->row_of[at] = row; m->row_of[at] >= 0;) {
            int from = m->row_of[at], next = -1;
            reached[at] = true;
            for (int column = 0; column < size; column++) {
                if (reached[column]) continue;
                int cost = m->cost[from][column] - row_price[from] - price[column];
                if (cost < slack[column]) slack[column] = cost, before[column] = at;
                if (next < 0 || slack[column] < slack[next]) next = column;
            }
            for (int column = 0, least_slack = slack[next]; column <= size; column++) {
                if (!reached[column]) slack[column] -= least_slack;
                else row_price[m->row_of[column]] += least_slack, price[column] -= least_slack;
            }
            at = next;
        }
        for (; at != size; at = before[at]) m->row_of[at] = m->row_of[before[at]];
    }
    for (int column = 0; column < size; column++) m->column_of[m->row_of[column]] = column;
}

/* Afterwards detour[r][r] is the least that giving row r another column would add. */
static void weigh_alternatives(matching *m) {
    for (int row = 0; row < m->size; row++)
        for (int other = 0; other < m->size; other++)
            m->detour[row][other] =
                row == other ? NEVER
                             : m->cost[row][m->column_of[other]] - m->cost[row][m->column_of[row]];
    for (int via = 0; via < m->size; via++)
        for (int row = 0; row < m->size; row++)
            for (int other = 0; other < m->size; other++)
                m->detour[row][other] =
                    min(m->detour[row][other], m->detour[row][via] + m->detour[via][other]);
}

#endif
