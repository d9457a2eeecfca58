/* A priority queue of numbered things. Equal keys come out by number, so ties fall the same way
 * whatever went in first. Start one with `Heap heap = {0}`. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    gint64 key;
    int item;
} HeapEntry;

typedef struct {
    HeapEntry *entries;
    int count, room;
} Heap;

void heap_push(Heap *heap, gint64 key, int item);

/* Takes out the least. False if it is empty. */
bool heap_pop(Heap *heap, HeapEntry *least);

void heap_clear(Heap *heap);
