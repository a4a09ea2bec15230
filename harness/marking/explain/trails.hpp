#pragma once

#include <optional>
#include <vector>

#include "base/model/finding.hpp"
#include "marking/explain/marked_reply.hpp"
#include "marking/explain/own_code.hpp"

namespace viva {

/// Which lines led to the finding, from the marks in the reply that went wrong.
Trail trail_to(const Finding& finding, const MarkedReply& reply, const OwnCode& code);

/// The byte of the reply at which the finding's fault shows, if it lies at one.
std::optional<std::size_t> wrong_byte(const Finding& finding, const std::string& reply);

/// Whether the line that printed the wrong byte is itself the fault: the reply has the right values, and differs only
/// in the spacing, letter case, punctuation or wording that this line gives them.
bool is_a_misprint(const Finding& finding, const MarkedReply& reply, const OwnCode& code);

}  // namespace viva
