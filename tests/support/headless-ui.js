// The script of a page, which `headlessUiPages` bundles.
import { Dialog, DialogPanel, Popover, PopoverButton, PopoverPanel } from '@headlessui/react';
import { createElement as h, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Field({ id, label }) {
  const [value, setValue] = useState('');
  const onChange = ({ target }) => setValue(target.value);
  return h(
    'p',
    null,
    h('label', null, label, h('input', { id, type: 'password', autoComplete: 'new-password', value, onChange })),
  );
}

const style = { position: 'fixed', top: 200, left: 20, width: 400, background: 'white' };
const form = h(
  'form',
  null,
  h('h2', null, 'Create your account'),
  h(Field, { id: 'new', label: 'Password' }),
  h(Field, { id: 'confirm', label: 'Confirm password' }),
  h('button', { type: 'submit' }, 'Sign up'),
);

function InDialog() {
  const [open, setOpen] = useState(false);
  return [
    h('button', { key: 'open', id: 'open', type: 'button', onClick: () => setOpen(true) }, 'Open'),
    h(Dialog, { key: 'dialog', open, onClose: setOpen }, h(DialogPanel, { style }, form)),
  ];
}

function InPopover() {
  return h(Popover, null, h(PopoverButton, { id: 'open' }, 'Open'), h(PopoverPanel, { style, focus: true }, form));
}

const app = document.querySelector('#app');
createRoot(app).render(h(app.dataset.kind === 'dialog' ? InDialog : InPopover));
