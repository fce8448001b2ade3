/* Lists of keys that grow a page at a time, and give their pages back for other lists to use. */
#ifndef LISTS_H
#define LISTS_H

#include "core/arena.h"
#include "core/position.h"

enum { PAGE_KEYS = 21 }; /* 512 bytes */

typedef struct page {
    key keys[PAGE_KEYS];
    struct page *next;
} page;

typedef struct {
    arena *arena;
    page *spare;
} page_pool;

typedef struct {
    page *first, *last;
    uint32_t length, room; /* room is left in the last page */
} key_list;

/* Goes through a list, which may grow meanwhile. */
typedef struct {
    const key_list *list;
    const page *page;
    uint32_t done, left; /* left in this page */
} reader;

/* Returns where the key now lies, or NULL when out of memory. */
INLINE const key *list_append(key_list *list, page_pool *pool, key k) {
    if (!list->room) {
        page *fresh = pool->spare;
        if (fresh) pool->spare = fresh->next;
        else if (!(fresh = allocate_shared(pool->arena, sizeof(page)))) return NULL;
        *(list->last ? &list->last->next : &list->first) = fresh;
        list->last = fresh;
        list->room = PAGE_KEYS;
    }
    list->length++;
    key *place = &list->last->keys[PAGE_KEYS - list->room--];
    *place = k;
    return place;
}

INLINE void list_clear(key_list *list, page_pool *pool) {
    if (!list->last) return;
    list->last->next = pool->spare;
    pool->spare = list->first;
    *list = (key_list){0};
}

INLINE bool can_read(const reader *r) { return r->list && r->done < r->list->length; }

INLINE const key *read_key(reader *r) {
    if (!r->left) {
        r->page = r->page ? r->page->next : r->list->first;
        r->left = PAGE_KEYS;
    }
    r->done++;
    return &r->page->keys[PAGE_KEYS - r->left--];
}

#endif
