subdir('model')
subdir('render')
subdir('cli')
subdir('app')
