// A form whose two fields share one state object.
import { h, render } from 'preact';
import { useState } from 'preact/hooks';

function Form() {
  const [state, setState] = useState({ new: '', confirm: '' });
  const field = (id, label) =>
    h(
      'label',
      {},
      label,
      h('input', {
        id,
        type: 'password',
        value: state[id],
        onInput: ({ target }) => setState({ ...state, [id]: target.value }),
      }),
    );
  return h('form', {}, h('h1', {}, 'Sign up'), field('new', 'Password'), field('confirm', 'Confirm password'));
}

render(h(Form), document.body.appendChild(document.createElement('div')));
