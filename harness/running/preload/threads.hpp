#pragma once

namespace viva::preload {

bool has_one_thread();

/// Calls `work` on the process's first thread, with all others gone. When it returns, they go on where they were.
/// That holds in a forked process too, which would otherwise have just one thread.
void with_threads_frozen(void (*work)());

/// For that `work`. As `fork`, but the new process has this one's parent, and no handler of a library runs.
long fork_as_sibling();

}  // namespace viva::preload
