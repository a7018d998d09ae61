struct Shape {
};
struct Square : Shape {
};
int process(int count)
{
    Shape *shape = new Square;
    delete (shape);
}
