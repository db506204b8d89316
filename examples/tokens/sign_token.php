<?php
// Signs a Bubble Arcade token for one of your users. Try it: php sign_token.php USER_ID

function arcade_token(string $userId, string $secret): string
{
    $encode = fn (string $bytes) => rtrim(strtr(base64_encode($bytes), '+/', '-_'), '=');
    $claims = ['sub' => $userId, 'aud' => 'bubble-arcade', 'exp' => time() + 900];
    $body = $encode('{"alg":"HS256","typ":"JWT"}') . '.' . $encode(json_encode($claims, JSON_THROW_ON_ERROR));
    return $body . '.' . $encode(hash_hmac('sha256', $body, $secret, true));
}

echo arcade_token($argv[1], getenv('ARCADE_TOKEN_SECRET') ?: throw new Exception('ARCADE_TOKEN_SECRET is not set')), "\n";
