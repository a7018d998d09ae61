void set_volume(int channel, double gain);
void soften(int channel)
{
    typedef double Alias4;
    Alias4 gain = 0.25;
    set_volume(gain, channel);
}
