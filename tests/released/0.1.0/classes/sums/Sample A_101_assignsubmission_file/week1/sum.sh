cat greeting.txt
a=-1
while [ "$a" -lt 0 ]; do
  printf 'First: '
  read a || exit 3
done
printf 'Second: '
read b
echo "Sum: $((a + b))"
if [ -n "$1" ]; then echo $((a + b)) > "$1"; fi
