// The only file that knows libarchive.
#include "base/formats/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <clocale>

#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"

namespace viva {
namespace {

const Regex& archive_name() {
  static const Regex name(R"((?is)^(.*?)\.(?:zip|7z|rar|tar|tgz|tbz2|txz|tar\.(?:gz|bz2|xz|zst))$)");
  return name;
}

/// libarchive converts names to the thread's locale, and drops those that do not fit it.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = ::uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { ::uselocale(before_); }

 private:
  locale_t before_;
};

[[noreturn]] void fail_with(archive* failed) {
  const char* cause = ::archive_error_string(failed);
  throw ArchiveError(cause != nullptr ? cause : "it is damaged");
}

}  // namespace

bool is_archive(std::string_view name) { return archive_name().matches(to_valid_utf8(name)); }

std::string archive_stem(std::string_view name) {
  return archive_name().capture(to_valid_utf8(name)).value_or(std::string(name));
}

ArchiveReader::ArchiveReader() : archive_(::archive_read_new(), ::archive_read_free) {
  // Named one by one: some of libarchive's other filters start programs.
  for (const auto enable :
       {::archive_read_support_format_zip, ::archive_read_support_format_7zip, ::archive_read_support_format_tar,
        ::archive_read_support_format_rar, ::archive_read_support_format_rar5, ::archive_read_support_filter_gzip,
        ::archive_read_support_filter_bzip2, ::archive_read_support_filter_xz, ::archive_read_support_filter_zstd}) {
    enable(archive_.get());
  }
}

void ArchiveReader::fail() const { fail_with(archive_.get()); }

ArchiveReader ArchiveReader::of_file(const fs::path& file) {
  ArchiveReader reader;
  if (::archive_read_open_filename(reader.archive_.get(), file.c_str(), 1U << 16U) != ARCHIVE_OK) reader.fail();
  return reader;
}

ArchiveReader ArchiveReader::of_bytes(std::string_view bytes) {
  ArchiveReader reader;
  if (::archive_read_open_memory(reader.archive_.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) reader.fail();
  return reader;
}

std::optional<ArchiveReader::Entry> ArchiveReader::next() {
  const Utf8Locale locale;
  archive_entry* header = nullptr;
  const int status = ::archive_read_next_header(archive_.get(), &header);
  if (status == ARCHIVE_EOF) return std::nullopt;
  if (status < ARCHIVE_WARN) fail();
  const char* raw = ::archive_entry_pathname(header);
  if (raw == nullptr) throw ArchiveError("the name of an entry cannot be read");
  // Windows writes names in its old console code page, and sometimes with backslashes.
  const std::string name =
      replace_all(first_invalid_byte(raw) ? from_code_page(raw, CodePage::dos_850) : raw, "\\", "/");
  Entry entry{.escapes = name.starts_with('/') || name.substr(std::min<std::size_t>(1, name.size()), 2) == ":/"};
  std::vector<std::string> parts;
  for (const std::string_view part : split(name, '/')) {
    entry.escapes |= part == "..";
    if (!part.empty() && part != ".") parts.emplace_back(part);
  }
  entry.path = join(parts, "/");
  const auto type = ::archive_entry_filetype(header);
  if (type != AE_IFREG || ::archive_entry_hardlink(header) != nullptr) entry.kind = Entry::Kind::link_or_device;
  if (type == AE_IFDIR || name.ends_with('/') || parts.empty()) entry.kind = Entry::Kind::folder;
  entry.size = declared_size_ = static_cast<std::uint64_t>(std::max<la_int64_t>(::archive_entry_size(header), 0));
  return entry;
}

std::optional<std::string> ArchiveReader::content(std::uint64_t limit) {
  if (declared_size_ > limit) return std::nullopt;
  std::string bytes;
  std::array<char, 65536> buffer;
  // The declared size may lie.
  while (bytes.size() <= limit) {
    const la_ssize_t count = ::archive_read_data(archive_.get(), buffer.data(), buffer.size());
    if (count == 0) return bytes;
    if (count < 0) fail();
    bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return std::nullopt;
}

ZipWriter::ZipWriter() : archive_(::archive_write_new(), ::archive_write_free) {
  const auto append = [](archive* /*zip*/, void* bytes, const void* data, std::size_t size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  ::archive_write_set_format_zip(archive_.get());
  ::archive_write_set_bytes_in_last_block(archive_.get(), 1);
  if (::archive_write_open(archive_.get(), &bytes_, nullptr, append, nullptr) != ARCHIVE_OK) fail_with(archive_.get());
}

void ZipWriter::add(const std::string& path, std::string_view content, Mode mode) {
  const Utf8Locale locale;
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(::archive_entry_new(), ::archive_entry_free);
  ::archive_entry_set_pathname(header.get(), path.c_str());
  ::archive_entry_set_mode(header.get(), AE_IFREG | (mode == Mode::executable ? 0755 : 0644));
  ::archive_entry_set_size(header.get(), static_cast<la_int64_t>(content.size()));
  if (::archive_write_header(archive_.get(), header.get()) < ARCHIVE_WARN ||
      ::archive_write_data(archive_.get(), content.data(), content.size()) < 0) {
    fail_with(archive_.get());
  }
}

std::string ZipWriter::finish() {
  if (::archive_write_close(archive_.get()) != ARCHIVE_OK) fail_with(archive_.get());
  return std::move(bytes_);
}

}  // namespace viva
