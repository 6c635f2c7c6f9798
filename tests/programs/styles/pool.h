// Operators new and delete with a free list for each small size, and an allocator for containers on top of them.
#include <cstdlib>
static void *spare[4096];
void *operator new(std::size_t size) {
    std::size_t kind = (size + 15) / 16, *block;
    if (kind < 4096 && spare[kind]) block = (std::size_t *)spare[kind], spare[kind] = (void *)block[1];
    else block = (std::size_t *)std::malloc(16 * kind + 16);
    return *block = kind, block + 2;
}
void operator delete(void *address) noexcept {
    if (!address) return;
    std::size_t *block = (std::size_t *)address - 2;
    if (*block < 4096) block[1] = (std::size_t)spare[*block], spare[*block] = block;
    else std::free(block);
}
template <class T> struct Pooled {
    typedef T value_type;
    Pooled() {}
    template <class U> Pooled(Pooled<U>) {}
    T *allocate(std::size_t count) { return (T *)operator new(count * sizeof(T)); }
    void deallocate(T *address, std::size_t) { operator delete(address); }
    bool operator==(Pooled) const { return true; }
    bool operator!=(Pooled) const { return false; }
};
