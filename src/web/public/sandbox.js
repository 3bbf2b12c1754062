// A sandboxed frame has no origin, so it may load neither modules nor workers. The one file needs none.
if (origin === 'null' && location.protocol !== 'file:') location.replace(`solit.html${location.hash}`);
