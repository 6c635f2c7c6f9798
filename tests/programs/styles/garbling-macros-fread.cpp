// Macros for everything, 64-bit `int`, and its own buffers for input and output.
#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
#define int long long
#define rep(i, a, b) for (int i = (a), i##_ = (b); i < i##_; ++i)
#define gc() (p1 == p2 && (p2 = (p1 = ib) + fread(ib, 1, 1 << 16, stdin), p1 == p2) ? EOF : *p1++)
#define DIV(d, m, r) { r = 0; rep(_, 0, L) r = r * 10 + d[_], d[_] = r / (m), r %= (m); }
#define rot(a, b, c, d) { int t = a; a = b, b = c, c = d, d = t; }
using namespace std;
const int N = 9e4 + 5, P = 1e5;
char ib[1 << 16], *p1 = ib, *p2 = ib, ob[N * 6], *op = ob;
int L, D[105], Q[105], A[N], W[N], X[N], T[N], C[N], S[N << 1], R[N], V[N], F[N], G[N];
inline int ch() { int c; while (isspace(c = gc())); return c; }
inline int rd() { int x = ch() ^ 48, c; while (isdigit(c = gc())) x = (x << 3) + (x << 1) + (c ^ 48); return x; }
void wr(int x) { if (x > 9) wr(x / 10); *op++ = x % 10 | 48; }
signed main() {
    int r = rd(), c = rd(), e;
    for (int x = ch(); isdigit(x); x = gc()) D[L++] = x ^ 48;
    DIV(D, (r - 1) * (c - 1), e)
    iota(A, A + r * c, 0), memset(F, -1, sizeof F);
    rep(i, 0, r - 1) rep(j, 0, c - 1) {
        int *a = A + i * c + j, x = ch();
        ++W[*a], X[*a] += e-- > 0;
        if (x == 'R') rot(a[0], a[c], a[c + 1], a[1])
        if (x == 'L') rot(a[0], a[1], a[c + 1], a[c])
    }
    rep(i, 0, r * c) T[A[i]] = i;
    rep(s, 0, r * c) if (!V[s]) {
        int n = 0;
        for (int u = s; !V[u]++; u = T[u]) C[n++] = u;
        rep(k, 0, n << 1) S[k + 1] = S[k] + W[C[k % n]];
        if (!~F[n]) { memcpy(Q, D, sizeof D); DIV(Q, n, F[n]) DIV(Q, P, G[n]) }
        rep(k, 0, n) R[C[k]] = (G[n] * S[n] + S[k + F[n]] - S[k] + X[C[(k + F[n]) % n]]) % P;
    }
    rep(i, 0, r * c) wr(R[i]), *op++ = '\n';
    return fwrite(ob, 1, op - ob, stdout), 0;
}
