missing=()
for need in __NEEDS__; do
  command -v "${need%:*}" >/dev/null || [[ ${need%:*} == /* && -e ${need%:*} ]] || missing+=("${need#*:}")
done
if ((${#missing[@]} > 0)); then
  sudo apt-get update -qq
  offered() { LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'; }
  # Right programs fail under Java 11 or Node 12. Without a tool they are "not graded", which is better than a zero.
  packages=()
  for package in "${missing[@]}"; do
    if [[ $package == default-jdk* ]]; then
      for java in 17 21 25; do
        if [[ -n $(offered "openjdk-$java-jdk-headless") ]]; then package=openjdk-$java-jdk-headless; fi
      done
    elif [[ $package == nodejs ]] && dpkg --compare-versions "$(offered nodejs)" lt 18; then
      echo "This system offers no Node 18 or later, so JavaScript will not be graded. Choose a newer image." >&2
      continue
    fi
    packages+=("$package")
  done
  sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${packages[@]}"
fi
