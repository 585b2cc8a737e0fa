#include "system/descriptor.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/error.hpp"

namespace gamelog {
namespace {

/// Whether a failed call is worth repeating. A descriptor that was handed to us non-blocking is waited for.
bool should_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd waiting{descriptor, event, 0};
  poll(&waiting, 1, -1);
  return true;
}

}  // namespace

Descriptor::~Descriptor() {
  if (descriptor_ >= 0) close(descriptor_);
}

Descriptor Descriptor::in_memory() {
  const int descriptor = memfd_create("gamelog", MFD_CLOEXEC);
  if (descriptor < 0) fail(Code::write_failed, "no temporary file could be made ({})", last_system_error());
  return Descriptor(descriptor);
}

std::string Descriptor::read_from_start() const {
  lseek(descriptor_, 0, SEEK_SET);
  return read_to_end(descriptor_);
}

std::string read_to_end(int descriptor) {
  std::string bytes;
  for (std::string more = read_some(descriptor); !more.empty(); more = read_some(descriptor)) bytes += more;
  return bytes;
}

std::string read_some(int descriptor) {
  std::array<char, 1U << 16U> buffer;
  for (;;) {
    const ssize_t size = read(descriptor, buffer.data(), buffer.size());
    if (size >= 0) return {buffer.data(), static_cast<std::size_t>(size)};
    if (!should_retry(descriptor, POLLIN))
      fail(Code::bad_file, "it cannot be read ({}); check the path", last_system_error());
  }
}

void write_all(int descriptor, std::string_view bytes, const Message& name) {
  while (!bytes.empty()) {
    const ssize_t size = write(descriptor, bytes.data(), bytes.size());
    if (size >= 0) {
      bytes.remove_prefix(size);
    } else if (errno == EPIPE) {
      throw ReaderHasLeft();
    } else if (!should_retry(descriptor, POLLOUT)) {
      fail(Code::write_failed, "{} could not be written ({}); make room, or write elsewhere", name,
           last_system_error());
    }
  }
}

}  // namespace gamelog
