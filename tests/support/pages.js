export const STYLE = `<style>
  :root { color-scheme: light dark }
  body { font: 15px system-ui; margin: 24px }
  label { display: block; margin-top: 12px }
  input { width: 280px; padding: 6px; box-sizing: border-box }
  button { margin-top: 12px }
</style>`;

export function signUp({ field = '', confirm = '', hint = '', after = '' } = {}) {
  return `${STYLE}<title>Shop</title><h1>Create an account</h1>
    <form action="/welcome" method="post">
      <label for="email">Email</label><input id="email" type="email" value="a@example.com">
      <label for="new">Password</label><input id="new" name="password" type="password" required ${field}>
      <div id="hint">${hint}</div>
      <label for="confirm">Confirm password</label><input id="confirm" name="confirm" type="password" required ${confirm}>
      <div><button id="submit">Sign up</button></div>
    </form>${after}`;
}

export function login(field = '') {
  return `<form><h2>Log in</h2>
    <label>Email <input id="user" type="email"></label>
    <label>Password <input id="current" type="password" ${field}></label>
    <a href="/reset">Forgot your password?</a> <button>Log in</button>
  </form>`;
}
