int square(int n) { return n * n; }

void main() {
  IO.readln("? ");
  IO.println(square(Integer.parseInt(IO.readln("Number: "))));
}
