s=int(input("number of sticks: "))
while s<10 or s>100:
  s=int(input("no. number of sticks: "))
while s>0:
  print("sticks =",s)
  a=int(input("player one: "))
  if a>=1 and a<=3 and a<=s:
    s=s-a
  else:
    print("you cant do that")
  if s==0:
    print("player two wins")
    break
  print("sticks =",s)
  b=int(input("player two: "))
  if b>=1 and b<=3 and b<=s:
    s=s-b
  else:
    print("you cant do that")
  if s==0:
    print("player one wins")
