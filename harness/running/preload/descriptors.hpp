#pragma once

namespace viva::preload {

/// A forked process shares what its descriptors stand for, such as a pipe's content or a file's position. This gives
/// it its own, in the same state. It leaves out the standard streams, and gives false for a kind that it cannot renew.
bool renew_descriptors();

}  // namespace viva::preload
