#include "support/archives.hpp"

#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

std::string output_of(const std::vector<std::string>& command, const std::string& folder = "") {
  const Finished finished = run(command, {.folder = folder, .environment = {"LC_ALL=C.UTF-8"}});
  if (finished.status != 0) throw std::runtime_error(finished.err);
  return finished.out;
}

std::string python_output(const std::string& code, const std::string& folder = "") {
  return output_of({"python3", "-X", "utf8", "-c",
                    "import io, pathlib, sys, tarfile, zipfile\nout = io.BytesIO()\n" + code +
                        "\nsys.stdout.buffer.write(out.getvalue())"},
                   folder);
}

}  // namespace

std::string archive_by(const std::string& python) { return python_output(python); }

std::string zip_of(const FileSet& files) {
  return python_output(
      "with zipfile.ZipFile(out, 'w', zipfile.ZIP_DEFLATED) as z:\n"
      "  for p in sorted(pathlib.Path().rglob('*')): z.write(p)",
      Folder(files).path());
}

std::string archive_of(const FileSet& files, const std::string& format) {
  const Folder content(files);
  const Folder made;
  output_of({"cmake", "-E", "tar", format == "7zip" ? "cf" : "czf", made / "archive", "--format=" + format, "."},
            content.path());
  return made.read("archive");
}

std::string names_in_zip(const std::string& file) {
  return python_output("print(*zipfile.ZipFile('" + file + "').namelist(), sep='\\n')");
}

}  // namespace viva::test
