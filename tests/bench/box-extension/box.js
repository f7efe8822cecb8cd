const box = Object.assign(document.createElement('div'), { popover: 'manual', textContent: 'A box' });
document.documentElement.append(box);
box.showPopover();
box.getBoundingClientRect();
