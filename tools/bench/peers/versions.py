import platform

import clarabel
import cvxpy
import numpy
import pandas
import sklearn
import threadpoolctl


def get_versions():
    blas = next(pool for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas")
    return (
        f"Python {platform.python_version()} with scikit-learn {sklearn.__version__}, CVXPY {cvxpy.__version__}, "
        f"Clarabel {clarabel.__version__}, pandas {pandas.__version__} and NumPy {numpy.__version__}, "
        f"on {blas['internal_api']} {blas['version']} ({blas.get('architecture', 'default')} kernels)"
    )
