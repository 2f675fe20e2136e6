"""From a CSV file to a cross-validated Lasso, as a user of pandas and scikit-learn would write it."""

import json
import sys

import pandas as pd
from sklearn.linear_model import LassoCV
from sklearn.preprocessing import StandardScaler

table = pd.read_csv(sys.argv[1])
y = table.pop("y").to_numpy()
scaler = StandardScaler()
x = scaler.fit_transform(table.to_numpy())
# The same span of lambdas as tightfit's grid.
model = LassoCV(cv=10, eps=1e-3 if x.shape[0] > x.shape[1] else 1e-2).fit(x, y)
print(json.dumps({"coefficients": dict(zip(table.columns, model.coef_ / scaler.scale_))}))
