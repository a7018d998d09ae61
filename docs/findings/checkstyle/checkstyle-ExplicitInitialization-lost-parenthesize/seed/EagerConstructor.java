class EagerConstructor {
    private int capacity = 0;
}
