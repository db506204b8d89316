"""Signs a Bubble Arcade token for one of your users. Try it: python3 sign_token.py USER_ID"""

import base64, hmac, json, os, sys, time


def arcade_token(user_id, secret):
    def encode(data):
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    claims = {"sub": str(user_id), "aud": "bubble-arcade", "exp": int(time.time()) + 900}
    body = encode(b'{"alg":"HS256","typ":"JWT"}') + b"." + encode(json.dumps(claims).encode())
    return (body + b"." + encode(hmac.digest(secret.encode(), body, "sha256"))).decode()


if __name__ == "__main__":
    print(arcade_token(sys.argv[1], os.environ["ARCADE_TOKEN_SECRET"]))
