pila = int(input("¿Cuántos palillos? "))
while pila > 0:
    print("Queda 1 palillo" if pila == 1 else f"Quedan {pila} palillos")
    toma = int(input("¿Cuántos tomas (1-3)? "))
    if not 1 <= toma <= min(3, pila):
        continue
    pila -= toma
    if pila == 0:
        print("Has perdido")
    else:
        toma = max(1, (pila - 1) % 4)
        print("La máquina toma", toma)
        pila -= toma
        if pila == 0:
            print("Has ganado")
input()
