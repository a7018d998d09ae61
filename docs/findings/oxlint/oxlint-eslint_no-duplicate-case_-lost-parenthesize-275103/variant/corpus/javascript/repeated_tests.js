switch (event.code) {
  case (keys).left:
  case keys.left:
}
