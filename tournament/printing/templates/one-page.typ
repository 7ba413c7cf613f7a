// Fills the rest of the page with `body`, in the first of these sizes of type at which it fits.
#let rest-of-page(sizes, body) = block(width: 100%, height: 1fr, layout(room => {
  let fits(size) = measure(text(size, body), width: room.width).height <= room.height
  text(sizes.find(size => size == sizes.last() or fits(size)), body)
}))
