void set_volume(int channel, double gain);
void soften(int channel)
{
    double gain = 0.25;
    set_volume(gain, channel);
}
