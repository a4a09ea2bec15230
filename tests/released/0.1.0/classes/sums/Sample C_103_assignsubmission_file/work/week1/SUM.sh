cat greeting.txt
a=-9
while [ "$a" -lt -5 ]; do
  printf 'First: '
  read a || exit 3
done
printf 'Second: '
read b
echo "Sum: $((a + b))"
if [ -n "$1" ]; then echo $((a + b)) > "$1"; fi
