int main(void) {
  bool is_c23 = true;
  return missing; /* compile error */
}
