#include "mudmarch/base/heap.h"

static bool comes_before(HeapEntry a, HeapEntry b)
{
    return a.key < b.key || (a.key == b.key && a.item < b.item);
}

void heap_push(Heap *heap, gint64 key, int item)
{
    if (heap->count == heap->room) {
        heap->room = 2 * heap->room + 16;
        heap->entries = g_renew(HeapEntry, heap->entries, heap->room);
    }
    HeapEntry entry = {key, item};
    int at = heap->count++;
    for (; at > 0 && comes_before(entry, heap->entries[(at - 1) / 2]); at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
}

bool heap_pop(Heap *heap, HeapEntry *least)
{
    if (heap->count == 0)
        return false;
    HeapEntry *entries = heap->entries, last = entries[--heap->count];
    *least = entries[0];
    int at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && comes_before(entries[child + 1], entries[child]);
        if (!comes_before(entries[child], last))
            break;
        entries[at] = entries[child];
    }
    entries[at] = last;
    return true;
}

void heap_clear(Heap *heap)
{
    g_free(heap->entries);
}
