// The standard library's own operators new and delete, which hand their work on to the two that a program may replace.
// The address sanitizer's operators do not, and would free what a program's own `new` gave out.
#include <cstdlib>
#include <new>

#define DEFAULT __attribute__((weak))
using std::nothrow_t;
using std::size_t;

DEFAULT void *operator new(size_t size) {
    if (void *block = std::malloc(size ? size : 1)) return block;
    throw std::bad_alloc();
}
DEFAULT void *operator new[](size_t size) { return operator new(size); }
DEFAULT void *operator new(size_t size, const nothrow_t &) throw() { return operator new(size); }
DEFAULT void *operator new[](size_t size, const nothrow_t &) throw() { return operator new[](size); }

DEFAULT void operator delete(void *block) throw() { std::free(block); }
DEFAULT void operator delete[](void *block) throw() { operator delete(block); }
DEFAULT void operator delete(void *block, size_t) throw() { operator delete(block); }
DEFAULT void operator delete[](void *block, size_t) throw() { operator delete[](block); }
DEFAULT void operator delete(void *block, const nothrow_t &) throw() { operator delete(block); }
DEFAULT void operator delete[](void *block, const nothrow_t &) throw() { operator delete[](block); }

// Vectors tell the sanitizer how much of their memory is in use, which works only for memory that it gave out.
extern "C" const char *__asan_default_options() { return "detect_container_overflow=0"; }
