# Juego de los palitos
# Authors: Sample Student K and Sample Student L


def pedir(mensaje, minimo, maximo):
    # repite la pregunta hasta que el valor sea válido
    while True:
        try:
            valor = int(input(mensaje))
        except ValueError:
            print("Eso no es un número.")
            continue
        if minimo <= valor <= maximo:
            return valor
        print(f"Valor inválido: debe estar entre {minimo} y {maximo}.")


print("¡Bienvenidos al juego de los palitos!")
print("Pierde quien toma el último palito.")
palitos = pedir("¿Con cuántos palitos quieren jugar? ", 10, 100)
jugador = 1

while palitos > 0:
    print(f"\nQuedan {palitos} palitos en la mesa.")
    palitos -= pedir(f"Jugador {jugador}, ¿cuántos palitos tomas? ", 1, min(3, palitos))
    # cambio de turno
    jugador = 2 if jugador == 1 else 1

print(f"\n¡Gana el jugador {jugador}!")
