#pragma once

namespace viva {

/// The user whom programs run as: Viva's own, or `nobody` when that is root.
class Account {
 public:
  explicit Account(bool drop_root);

  bool is_root() const;
  /// Makes a file or folder that Viva created the account's own.
  void give(const char* path) const;
  /// For the child before exec: takes on the account and gives up every capability, for good.
  bool become() const;

  /// While one lives, this thread opens files as the account. That is also what lets a root without
  /// CAP_SYS_PTRACE see what the account's processes are blocked on.
  class FileAccess {
   public:
    explicit FileAccess(const Account& account);
    FileAccess(const FileAccess&) = delete;
    FileAccess& operator=(const FileAccess&) = delete;
    ~FileAccess();

   private:
    bool switched_;
  };

 private:
  bool is_nobody_ = false;
};

}  // namespace viva
