for (var index = (0); index < buttons.length; index++) {
}
