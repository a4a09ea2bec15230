import json

least, most = 1, 16
heard = json.loads(input())
while least <= most and not heard["ended"]:
    guess = (least + most) // 2
    print(json.dumps({"type": str(guess)}), flush=True)
    heard = json.loads(input())
    least, most = (guess + 1, most) if "low" in heard["reply"] else (least, guess - 1)
found = "right" in heard["reply"]
print(json.dumps({"verdict": "pass"} if found else {"verdict": "fail", "share": 0.25, "message": "Not found."}))
