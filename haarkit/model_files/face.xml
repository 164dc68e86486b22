<?xml version="1.0"?>
<!--
haarkit's frontal face cascade.
Trained on MTFL (Zhang, Luo, Loy and Tang) and Caltech Web Faces (Fink and Fergus), against SUN scenes and the
negatives of Naotoshi Seo's haartraining tutorial. Those data are for research use, so haarkit's licence does not
cover this file.
-->
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType>
<featureType>HAAR</featureType>
<height>20</height>
<width>20</width>
<stageParams><maxWeakCount>2000</maxWeakCount></stageParams>
<featureParams><maxCatCount>0</maxCatCount><featSize>1</featSize></featureParams>
<stageNum>10</stageNum>
<stages>
<_><maxWeakCount>3</maxWeakCount><stageThreshold>-0.9974</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>6</maxWeakCount><stageThreshold>-0.44840002</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_>
<_><internalNodes>0 -1 3 -0.05753</internalNodes><leafValues>0.5876 -0.3964</leafValues></_>
<_><internalNodes>0 -1 4 -0.08176</internalNodes><leafValues>0.5915 -0.2955</leafValues></_>
<_><internalNodes>0 -1 5 0.03207</internalNodes><leafValues>0.224 -0.6893</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>12</maxWeakCount><stageThreshold>-0.40725002</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_>
<_><internalNodes>0 -1 3 -0.05753</internalNodes><leafValues>0.5876 -0.3964</leafValues></_>
<_><internalNodes>0 -1 4 -0.08176</internalNodes><leafValues>0.5915 -0.2955</leafValues></_>
<_><internalNodes>0 -1 5 0.03207</internalNodes><leafValues>0.224 -0.6893</leafValues></_>
<_><internalNodes>0 -1 6 0.05014</internalNodes><leafValues>-0.2646 0.4723</leafValues></_>
<_><internalNodes>0 -1 7 0.02573</internalNodes><leafValues>-0.594 0.1969</leafValues></_>
<_><internalNodes>0 -1 8 0.09189</internalNodes><leafValues>0.1496 -0.5826</leafValues></_>
<_><internalNodes>0 -1 9 -0.00766</internalNodes><leafValues>0.3778 -0.2739</leafValues></_>
<_><internalNodes>0 -1 10 -0.00565</internalNodes><leafValues>0.4739 -0.172</leafValues></_>
<_><internalNodes>0 -1 11 0.04318</internalNodes><leafValues>0.116 -0.6355</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>25</maxWeakCount><stageThreshold>-0.29785004</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_>
<_><internalNodes>0 -1 3 -0.05753</internalNodes><leafValues>0.5876 -0.3964</leafValues></_>
<_><internalNodes>0 -1 4 -0.08176</internalNodes><leafValues>0.5915 -0.2955</leafValues></_>
<_><internalNodes>0 -1 5 0.03207</internalNodes><leafValues>0.224 -0.6893</leafValues></_>
<_><internalNodes>0 -1 6 0.05014</internalNodes><leafValues>-0.2646 0.4723</leafValues></_>
<_><internalNodes>0 -1 7 0.02573</internalNodes><leafValues>-0.594 0.1969</leafValues></_>
<_><internalNodes>0 -1 8 0.09189</internalNodes><leafValues>0.1496 -0.5826</leafValues></_>
<_><internalNodes>0 -1 9 -0.00766</internalNodes><leafValues>0.3778 -0.2739</leafValues></_>
<_><internalNodes>0 -1 10 -0.00565</internalNodes><leafValues>0.4739 -0.172</leafValues></_>
<_><internalNodes>0 -1 11 0.04318</internalNodes><leafValues>0.116 -0.6355</leafValues></_>
<_><internalNodes>0 -1 12 0.04312</internalNodes><leafValues>0.1364 -0.5608</leafValues></_>
<_><internalNodes>0 -1 13 0.00504</internalNodes><leafValues>-0.1472 0.4532</leafValues></_>
<_><internalNodes>0 -1 14 0.53641</internalNodes><leafValues>-0.1287 0.4497</leafValues></_>
<_><internalNodes>0 -1 15 0.09732</internalNodes><leafValues>0.0876 -0.6195</leafValues></_>
<_><internalNodes>0 -1 16 -0.00192</internalNodes><leafValues>0.1375 -0.3848</leafValues></_>
<_><internalNodes>0 -1 17 0.00974</internalNodes><leafValues>-0.3646 0.1579</leafValues></_>
<_><internalNodes>0 -1 18 0.10135</internalNodes><leafValues>0.0811 -0.6428</leafValues></_>
<_><internalNodes>0 -1 19 -0.00949</internalNodes><leafValues>0.3239 -0.1449</leafValues></_>
<_><internalNodes>0 -1 20 -0.05856</internalNodes><leafValues>-0.4995 0.0852</leafValues></_>
<_><internalNodes>0 -1 21 0.00497</internalNodes><leafValues>-0.0975 0.4127</leafValues></_>
<_><internalNodes>0 -1 22 0.00333</internalNodes><leafValues>0.1101 -0.3783</leafValues></_>
<_><internalNodes>0 -1 23 0.05368</internalNodes><leafValues>0.0574 -0.6379</leafValues></_>
<_><internalNodes>0 -1 24 0.10049</internalNodes><leafValues>0.0598 -0.4843</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>50</maxWeakCount><stageThreshold>0.19974993</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_>
<_><internalNodes>0 -1 3 -0.05753</internalNodes><leafValues>0.5876 -0.3964</leafValues></_>
<_><internalNodes>0 -1 4 -0.08176</internalNodes><leafValues>0.5915 -0.2955</leafValues></_>
<_><internalNodes>0 -1 5 0.03207</internalNodes><leafValues>0.224 -0.6893</leafValues></_>
<_><internalNodes>0 -1 6 0.05014</internalNodes><leafValues>-0.2646 0.4723</leafValues></_>
<_><internalNodes>0 -1 7 0.02573</internalNodes><leafValues>-0.594 0.1969</leafValues></_>
<_><internalNodes>0 -1 8 0.09189</internalNodes><leafValues>0.1496 -0.5826</leafValues></_>
<_><internalNodes>0 -1 9 -0.00766</internalNodes><leafValues>0.3778 -0.2739</leafValues></_>
<_><internalNodes>0 -1 10 -0.00565</internalNodes><leafValues>0.4739 -0.172</leafValues></_>
<_><internalNodes>0 -1 11 0.04318</internalNodes><leafValues>0.116 -0.6355</leafValues></_>
<_><internalNodes>0 -1 12 0.04312</internalNodes><leafValues>0.1364 -0.5608</leafValues></_>
<_><internalNodes>0 -1 13 0.00504</internalNodes><leafValues>-0.1472 0.4532</leafValues></_>
<_><internalNodes>0 -1 14 0.53641</internalNodes><leafValues>-0.1287 0.4497</leafValues></_>
<_><internalNodes>0 -1 15 0.09732</internalNodes><leafValues>0.0876 -0.6195</leafValues></_>
<_><internalNodes>0 -1 16 -0.00192</internalNodes><leafValues>0.1375 -0.3848</leafValues></_>
<_><internalNodes>0 -1 17 0.00974</internalNodes><leafValues>-0.3646 0.1579</leafValues></_>
<_><internalNodes>0 -1 18 0.10135</internalNodes><leafValues>0.0811 -0.6428</leafValues></_>
<_><internalNodes>0 -1 19 -0.00949</internalNodes><leafValues>0.3239 -0.1449</leafValues></_>
<_><internalNodes>0 -1 20 -0.05856</internalNodes><leafValues>-0.4995 0.0852</leafValues></_>
<_><internalNodes>0 -1 21 0.00497</internalNodes><leafValues>-0.0975 0.4127</leafValues></_>
<_><internalNodes>0 -1 22 0.00333</internalNodes><leafValues>0.1101 -0.3783</leafValues></_>
<_><internalNodes>0 -1 23 0.05368</internalNodes><leafValues>0.0574 -0.6379</leafValues></_>
<_><internalNodes>0 -1 24 0.10049</internalNodes><leafValues>0.0598 -0.4843</leafValues></_>
<_><internalNodes>1 2 25 0.00912 0 -2 26 -0.00772 -1 -3 27 0.00919</internalNodes><leafValues>-0.1681 -0.1543 0.0552 -0.3084</leafValues></_>
<_><internalNodes>1 2 28 -0.00473 0 -2 29 0.0101 -1 -3 30 0.01114</internalNodes><leafValues>-0.1552 0.0497 -0.3044 -0.2137</leafValues></_>
<_><internalNodes>1 2 31 0.01236 0 -2 32 -0.01242 -1 -3 33 -0.01077</internalNodes><leafValues>-0.2198 -0.291 0.0475 -0.1525</leafValues></_>
<_><internalNodes>1 2 34 -0.01169 0 -2 35 -0.02689 -1 -3 36 0.01334</internalNodes><leafValues>-0.0107 0.0395 -0.2875 -0.2306</leafValues></_>
<_><internalNodes>1 2 37 -0.01309 0 -2 38 0.03146 -1 -3 39 -0.00626</internalNodes><leafValues>-0.2123 -0.2055 0.1049 0.0485</leafValues></_>
<_><internalNodes>1 2 40 -0.03568 0 -2 41 -0.01505 -1 -3 42 -0.00571</internalNodes><leafValues>-0.0376 0.1226 0.2536 -0.0824</leafValues></_>
<_><internalNodes>1 2 43 -0.03616 0 -2 44 -0.01535 -1 -3 45 -0.00436</internalNodes><leafValues>-0.3436 -0.2022 -0.1577 0.0404</leafValues></_>
<_><internalNodes>1 2 46 -0.00406 0 -2 47 -0.00937 -1 -3 48 -0.0043</internalNodes><leafValues>-0.2144 0.0848 0.1538 -0.0926</leafValues></_>
<_><internalNodes>1 2 49 -0.00406 0 -2 50 0.09207 -1 -3 51 0.05301</internalNodes><leafValues>-0.2391 0.0414 0.0171 -0.2199</leafValues></_>
<_><internalNodes>1 2 52 0.00638 0 -2 53 -0.07822 -1 -3 54 0.02451</internalNodes><leafValues>-0.1885 -0.144 0.0422 -0.3292</leafValues></_>
<_><internalNodes>1 2 55 -0.03366 0 -2 56 -0.0101 -1 -3 57 0.00125</internalNodes><leafValues>0.294 -0.0697 0.1247 0.0584</leafValues></_>
<_><internalNodes>1 2 58 -0.04752 0 -2 59 -0.20792 -1 -3 60 0.00485</internalNodes><leafValues>-0.0955 0.0368 -0.3221 -0.1647</leafValues></_>
<_><internalNodes>1 2 61 -0.00406 0 -2 62 -0.09134 -1 -3 63 0.00223</internalNodes><leafValues>-0.0867 -0.1243 0.2021 0.0333</leafValues></_>
<_><internalNodes>1 2 64 -0.00607 0 -2 65 0.02853 -1 -3 66 -0.00546</internalNodes><leafValues>-0.2138 -0.1593 0.0085 0.0384</leafValues></_>
<_><internalNodes>1 2 67 -0.01651 0 -2 68 -0.03757 -1 -3 69 -0.0079</internalNodes><leafValues>-0.3216 -0.229 -0.1515 0.0298</leafValues></_>
<_><internalNodes>1 2 70 0.01541 0 -2 71 0.00211 -1 -3 72 0.00546</internalNodes><leafValues>-0.0436 -0.2512 0.093 -0.0634</leafValues></_>
<_><internalNodes>1 2 73 0.00986 0 -2 74 0.00528 -1 -3 75 -0.02359</internalNodes><leafValues>-0.1015 -0.1484 0.0447 0.1639</leafValues></_>
<_><internalNodes>1 2 76 -0.15164 0 -2 77 -0.03061 -1 -3 78 -0.06027</internalNodes><leafValues>-0.181 0.0822 0.2491 -0.0589</leafValues></_>
<_><internalNodes>1 2 79 -0.23453 0 -2 80 0.04459 -1 -3 81 -0.00449</internalNodes><leafValues>0.2409 0.1093 -0.1247 -0.047</leafValues></_>
<_><internalNodes>1 2 82 0.01102 0 -2 83 -0.02524 -1 -3 84 0.01639</internalNodes><leafValues>-0.192 -0.1494 0.0355 -0.3181</leafValues></_>
<_><internalNodes>1 2 85 -0.02371 0 -2 86 -0.01279 -1 -3 87 0.00424</internalNodes><leafValues>0.1197 0.0307 -0.2315 -0.2152</leafValues></_>
<_><internalNodes>1 2 88 -0.00693 0 -2 89 0.02652 -1 -3 90 -0.00259</internalNodes><leafValues>0.1452 0.0454 -0.2272 -0.0903</leafValues></_>
<_><internalNodes>1 2 91 -0.01584 0 -2 92 0.02011 -1 -3 93 -0.03445</internalNodes><leafValues>-0.2414 -0.1553 0.0411 0.0374</leafValues></_>
<_><internalNodes>1 2 94 0.02383 0 -2 95 -0.00125 -1 -3 96 0.10269</internalNodes><leafValues>0.0947 -0.2049 -0.0317 0.1163</leafValues></_>
<_><internalNodes>1 2 97 -0.01315 0 -2 98 0.04379 -1 -3 99 -0.01218</internalNodes><leafValues>-0.188 -0.1212 0.1029 0.0388</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>100</maxWeakCount><stageThreshold>0.6949</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_>
<_><internalNodes>0 -1 3 -0.05753</internalNodes><leafValues>0.5876 -0.3964</leafValues></_>
<_><internalNodes>0 -1 4 -0.08176</internalNodes><leafValues>0.5915 -0.2955</leafValues></_>
<_><internalNodes>0 -1 5 0.03207</internalNodes><leafValues>0.224 -0.6893</leafValues></_>
<_><internalNodes>0 -1 6 0.05014</internalNodes><leafValues>-0.2646 0.4723</leafValues></_>
<_><internalNodes>0 -1 7 0.02573</internalNodes><leafValues>-0.594 0.1969</leafValues></_>
<_><internalNodes>0 -1 8 0.09189</internalNodes><leafValues>0.1496 -0.5826</leafValues></_>
<_><internalNodes>0 -1 9 -0.00766</internalNodes><leafValues>0.3778 -0.2739</leafValues></_>
<_><internalNodes>0 -1 10 -0.00565</internalNodes><leafValues>0.4739 -0.172</leafValues></_>
<_><internalNodes>0 -1 11 0.04318</internalNodes><leafValues>0.116 -0.6355</leafValues></_>
<_><internalNodes>0 -1 12 0.04312</internalNodes><leafValues>0.1364 -0.5608</leafValues></_>
<_><internalNodes>0 -1 13 0.00504</internalNodes><leafValues>-0.1472 0.4532</leafValues></_>
<_><internalNodes>0 -1 14 0.53641</internalNodes><leafValues>-0.1287 0.4497</leafValues></_>
<_><internalNodes>0 -1 15 0.09732</internalNodes><leafValues>0.0876 -0.6195</leafValues></_>
<_><internalNodes>0 -1 16 -0.00192</internalNodes><leafValues>0.1375 -0.3848</leafValues></_>
<_><internalNodes>0 -1 17 0.00974</internalNodes><leafValues>-0.3646 0.1579</leafValues></_>
<_><internalNodes>0 -1 18 0.10135</internalNodes><leafValues>0.0811 -0.6428</leafValues></_>
<_><internalNodes>0 -1 19 -0.00949</internalNodes><leafValues>0.3239 -0.1449</leafValues></_>
<_><internalNodes>0 -1 20 -0.05856</internalNodes><leafValues>-0.4995 0.0852</leafValues></_>
<_><internalNodes>0 -1 21 0.00497</internalNodes><leafValues>-0.0975 0.4127</leafValues></_>
<_><internalNodes>0 -1 22 0.00333</internalNodes><leafValues>0.1101 -0.3783</leafValues></_>
<_><internalNodes>0 -1 23 0.05368</internalNodes><leafValues>0.0574 -0.6379</leafValues></_>
<_><internalNodes>0 -1 24 0.10049</internalNodes><leafValues>0.0598 -0.4843</leafValues></_>
<_><internalNodes>1 2 25 0.00912 0 -2 26 -0.00772 -1 -3 27 0.00919</internalNodes><leafValues>-0.1681 -0.1543 0.0552 -0.3084</leafValues></_>
<_><internalNodes>1 2 28 -0.00473 0 -2 29 0.0101 -1 -3 30 0.01114</internalNodes><leafValues>-0.1552 0.0497 -0.3044 -0.2137</leafValues></_>
<_><internalNodes>1 2 31 0.01236 0 -2 32 -0.01242 -1 -3 33 -0.01077</internalNodes><leafValues>-0.2198 -0.291 0.0475 -0.1525</leafValues></_>
<_><internalNodes>1 2 34 -0.01169 0 -2 35 -0.02689 -1 -3 36 0.01334</internalNodes><leafValues>-0.0107 0.0395 -0.2875 -0.2306</leafValues></_>
<_><internalNodes>1 2 37 -0.01309 0 -2 38 0.03146 -1 -3 39 -0.00626</internalNodes><leafValues>-0.2123 -0.2055 0.1049 0.0485</leafValues></_>
<_><internalNodes>1 2 40 -0.03568 0 -2 41 -0.01505 -1 -3 42 -0.00571</internalNodes><leafValues>-0.0376 0.1226 0.2536 -0.0824</leafValues></_>
<_><internalNodes>1 2 43 -0.03616 0 -2 44 -0.01535 -1 -3 45 -0.00436</internalNodes><leafValues>-0.3436 -0.2022 -0.1577 0.0404</leafValues></_>
<_><internalNodes>1 2 46 -0.00406 0 -2 47 -0.00937 -1 -3 48 -0.0043</internalNodes><leafValues>-0.2144 0.0848 0.1538 -0.0926</leafValues></_>
<_><internalNodes>1 2 49 -0.00406 0 -2 50 0.09207 -1 -3 51 0.05301</internalNodes><leafValues>-0.2391 0.0414 0.0171 -0.2199</leafValues></_>
<_><internalNodes>1 2 52 0.00638 0 -2 53 -0.07822 -1 -3 54 0.02451</internalNodes><leafValues>-0.1885 -0.144 0.0422 -0.3292</leafValues></_>
<_><internalNodes>1 2 55 -0.03366 0 -2 56 -0.0101 -1 -3 57 0.00125</internalNodes><leafValues>0.294 -0.0697 0.1247 0.0584</leafValues></_>
<_><internalNodes>1 2 58 -0.04752 0 -2 59 -0.20792 -1 -3 60 0.00485</internalNodes><leafValues>-0.0955 0.0368 -0.3221 -0.1647</leafValues></_>
<_><internalNodes>1 2 61 -0.00406 0 -2 62 -0.09134 -1 -3 63 0.00223</internalNodes><leafValues>-0.0867 -0.1243 0.2021 0.0333</leafValues></_>
<_><internalNodes>1 2 64 -0.00607 0 -2 65 0.02853 -1 -3 66 -0.00546</internalNodes><leafValues>-0.2138 -0.1593 0.0085 0.0384</leafValues></_>
<_><internalNodes>1 2 67 -0.01651 0 -2 68 -0.03757 -1 -3 69 -0.0079</internalNodes><leafValues>-0.3216 -0.229 -0.1515 0.0298</leafValues></_>
<_><internalNodes>1 2 70 0.01541 0 -2 71 0.00211 -1 -3 72 0.00546</internalNodes><leafValues>-0.0436 -0.2512 0.093 -0.0634</leafValues></_>
<_><internalNodes>1 2 73 0.00986 0 -2 74 0.00528 -1 -3 75 -0.02359</internalNodes><leafValues>-0.1015 -0.1484 0.0447 0.1639</leafValues></_>
<_><internalNodes>1 2 76 -0.15164 0 -2 77 -0.03061 -1 -3 78 -0.06027</internalNodes><leafValues>-0.181 0.0822 0.2491 -0.0589</leafValues></_>
<_><internalNodes>1 2 79 -0.23453 0 -2 80 0.04459 -1 -3 81 -0.00449</internalNodes><leafValues>0.2409 0.1093 -0.1247 -0.047</leafValues></_>
<_><internalNodes>1 2 82 0.01102 0 -2 83 -0.02524 -1 -3 84 0.01639</internalNodes><leafValues>-0.192 -0.1494 0.0355 -0.3181</leafValues></_>
<_><internalNodes>1 2 85 -0.02371 0 -2 86 -0.01279 -1 -3 87 0.00424</internalNodes><leafValues>0.1197 0.0307 -0.2315 -0.2152</leafValues></_>
<_><internalNodes>1 2 88 -0.00693 0 -2 89 0.02652 -1 -3 90 -0.00259</internalNodes><leafValues>0.1452 0.0454 -0.2272 -0.0903</leafValues></_>
<_><internalNodes>1 2 91 -0.01584 0 -2 92 0.02011 -1 -3 93 -0.03445</internalNodes><leafValues>-0.2414 -0.1553 0.0411 0.0374</leafValues></_>
<_><internalNodes>1 2 94 0.02383 0 -2 95 -0.00125 -1 -3 96 0.10269</internalNodes><leafValues>0.0947 -0.2049 -0.0317 0.1163</leafValues></_>
<_><internalNodes>1 2 97 -0.01315 0 -2 98 0.04379 -1 -3 99 -0.01218</internalNodes><leafValues>-0.188 -0.1212 0.1029 0.0388</leafValues></_>
<_><internalNodes>1 2 100 0.02878 0 -2 101 -0.04031 -1 -3 102 -0.27963</internalNodes><leafValues>-0.144 0.1537 0.0387 -0.2831</leafValues></_>
<_><internalNodes>1 2 103 0.02487 0 -2 104 0.00558 -1 -3 105 0.00375</internalNodes><leafValues>-0.0571 -0.2655 0.0638 0.045</leafValues></_>
<_><internalNodes>1 2 106 0.00485 0 -2 107 -0.00314 -1 -3 108 0.1376</internalNodes><leafValues>-0.1126 -0.1892 0.0475 -0.0009</leafValues></_>
<_><internalNodes>1 2 109 -0.00742 0 -2 110 0.04141 -1 -3 111 0.0051</internalNodes><leafValues>-0.2207 0.0326 0.1106 -0.1579</leafValues></_>
<_><internalNodes>1 2 112 0.00217 0 -2 113 -0.00546 -1 -3 114 0.00418</internalNodes><leafValues>0.0906 0.1137 -0.0862 -0.0902</leafValues></_>
<_><internalNodes>1 2 115 0.00723 0 -2 116 0.00815 -1 -3 117 0.02335</internalNodes><leafValues>0.0481 -0.1241 -0.1308 0.1566</leafValues></_>
<_><internalNodes>1 2 118 0.01541 0 -2 119 0.09183 -1 -3 120 0.03549</internalNodes><leafValues>0.0316 -0.2088 -0.1817 0.0489</leafValues></_>
<_><internalNodes>1 2 121 0.00601 0 -2 122 0.01205 -1 -3 123 -0.01389</internalNodes><leafValues>0.0291 -0.3034 -0.1942 -0.1542</leafValues></_>
<_><internalNodes>1 2 124 -0.01486 0 -2 125 0.03397 -1 -3 126 -0.00296</internalNodes><leafValues>-0.1959 0.0725 0.1105 -0.0407</leafValues></_>
<_><internalNodes>1 2 127 -0.00772 0 -2 128 0.02328 -1 -3 129 0.00266</internalNodes><leafValues>-0.1873 -0.0098 0.1642 0.1174</leafValues></_>
<_><internalNodes>1 2 130 0.00314 0 -2 131 0.00565 -1 -3 132 -0.01389</internalNodes><leafValues>-0.0145 0.0301 0.1041 -0.1516</leafValues></_>
<_><internalNodes>1 2 133 -0.0087 0 -2 134 -0.1066 -1 -3 135 0.01163</internalNodes><leafValues>-0.2873 0.0363 -0.1114 -0.1328</leafValues></_>
<_><internalNodes>1 2 136 -0.01767 0 -2 137 0.0397 -1 -3 138 0.01401</internalNodes><leafValues>0.0347 -0.0809 0.2432 0.0338</leafValues></_>
<_><internalNodes>1 2 139 0.02261 0 -2 140 -0.04947 -1 -3 141 0.06442</internalNodes><leafValues>-0.1753 -0.2186 0.0293 0.0463</leafValues></_>
<_><internalNodes>1 2 142 -0.00986 0 -2 143 -0.05161 -1 -3 144 0.00327</internalNodes><leafValues>-0.1011 0.0425 -0.2482 -0.1096</leafValues></_>
<_><internalNodes>1 2 145 -0.0054 0 -2 146 -0.09109 -1 -3 147 -0.00827</internalNodes><leafValues>0.1298 0.0989 -0.1926 -0.0168</leafValues></_>
<_><internalNodes>1 2 148 -0.00558 0 -2 149 -0.0054 -1 -3 150 -0.03018</internalNodes><leafValues>-0.2961 -0.1487 -0.1209 0.0286</leafValues></_>
<_><internalNodes>1 2 151 -0.02872 0 -2 152 0.00369 -1 -3 153 0.02341</internalNodes><leafValues>-0.1875 -0.0017 0.0216 0.1787</leafValues></_>
<_><internalNodes>1 2 154 0.12985 0 -2 155 0.09689 -1 -3 156 -0.01413</internalNodes><leafValues>0.0333 0.0945 -0.1278 -0.2044</leafValues></_>
<_><internalNodes>1 2 157 -0.00174 0 -2 158 -0.0325 -1 -3 159 0.00253</internalNodes><leafValues>0.0006 -0.0247 -0.166 0.0871</leafValues></_>
<_><internalNodes>1 2 160 0.00394 0 -2 161 -0.00223 -1 -3 162 -0.02817</internalNodes><leafValues>0.0526 -0.1054 -0.0921 0.1055</leafValues></_>
<_><internalNodes>1 2 163 0.04483 0 -2 164 -0.06442 -1 -3 165 -0.11099</internalNodes><leafValues>-0.1388 0.1744 0.0277 -0.2174</leafValues></_>
<_><internalNodes>1 2 166 -0.00174 0 -2 167 -0.09354 -1 -3 168 0.16745</internalNodes><leafValues>-0.0611 0.0254 -0.2058 -0.2068</leafValues></_>
<_><internalNodes>1 2 169 -0.0029 0 -2 170 0.01297 -1 -3 171 0.01157</internalNodes><leafValues>0.1114 -0.0673 -0.1969 0.057</leafValues></_>
<_><internalNodes>1 2 172 0.10129 0 -2 173 0.00064 -1 -3 174 -0.11832</internalNodes><leafValues>-0.0991 -0.1054 0.0161 0.2532</leafValues></_>
<_><internalNodes>1 2 175 0.00827 0 -2 176 -0.00674 -1 -3 177 0.05423</internalNodes><leafValues>-0.1343 -0.2391 0.0295 0.0166</leafValues></_>
<_><internalNodes>1 2 178 0.01297 0 -2 179 0.004 -1 -3 180 0.05551</internalNodes><leafValues>0.0215 -0.2561 -0.1717 -0.0932</leafValues></_>
<_><internalNodes>1 2 181 0.00577 0 -2 182 0.0051 -1 -3 183 -0.02585</internalNodes><leafValues>-0.0842 -0.0261 0.051 0.13</leafValues></_>
<_><internalNodes>1 2 184 0.01163 0 -2 185 -0.06088 -1 -3 186 -0.02835</internalNodes><leafValues>0.1309 -0.0285 -0.0034 -0.1937</leafValues></_>
<_><internalNodes>1 2 187 0.00644 0 -2 188 0.00278 -1 -3 189 0.03842</internalNodes><leafValues>0.0288 -0.1369 -0.1369 -0.304</leafValues></_>
<_><internalNodes>1 2 190 0.02298 0 -2 191 -0.00638 -1 -3 192 -0.01053</internalNodes><leafValues>-0.1084 -0.1367 0.0269 -0.2766</leafValues></_>
<_><internalNodes>1 2 193 0.00504 0 -2 194 -0.00424 -1 -3 195 -0.0347</internalNodes><leafValues>0.0646 -0.1327 -0.0754 0.117</leafValues></_>
<_><internalNodes>1 2 196 -0.00296 0 -2 197 0.02457 -1 -3 198 0.01523</internalNodes><leafValues>-0.153 -0.0035 0.104 0.1157</leafValues></_>
<_><internalNodes>1 2 199 0.00302 0 -2 200 -0.00735 -1 -3 201 0.00552</internalNodes><leafValues>0.0234 0.1382 -0.072 -0.1012</leafValues></_>
<_><internalNodes>1 2 202 -0.05582 0 -2 203 -0.03189 -1 -3 204 0.00754</internalNodes><leafValues>0.0457 0.0243 -0.2174 -0.1463</leafValues></_>
<_><internalNodes>1 2 205 0.00858 0 -2 206 -0.00436 -1 -3 207 -0.01273</internalNodes><leafValues>0.129 -0.0113 -0.0087 -0.1715</leafValues></_>
<_><internalNodes>1 2 208 0.00528 0 -2 209 0.0032 -1 -3 210 -0.01315</internalNodes><leafValues>-0.0767 -0.1132 0.0577 0.1267</leafValues></_>
<_><internalNodes>1 2 211 -0.01456 0 -2 212 -0.04355 -1 -3 213 -0.00906</internalNodes><leafValues>0.0724 0.1204 -0.1955 -0.0032</leafValues></_>
<_><internalNodes>1 2 214 0.00687 0 -2 215 0.03745 -1 -3 216 -0.07651</internalNodes><leafValues>0.0258 0.2034 -0.1602 -0.1948</leafValues></_>
<_><internalNodes>1 2 217 0.04672 0 -2 218 -0.12943 -1 -3 219 0.05594</internalNodes><leafValues>-0.1754 -0.217 0.0226 0.0094</leafValues></_>
<_><internalNodes>1 2 220 0.29703 0 -2 221 0.03702 -1 -3 222 0.17966</internalNodes><leafValues>-0.0076 -0.1893 0.1185 0.0545</leafValues></_>
<_><internalNodes>1 2 223 -0.12625 0 -2 224 -0.03854 -1 -3 225 -0.00504</internalNodes><leafValues>0.0402 -0.1168 -0.1811 0.0312</leafValues></_>
<_><internalNodes>1 2 226 0.02493 0 -2 227 -0.00986 -1 -3 228 0.00882</internalNodes><leafValues>0.1078 -0.001 -0.0063 -0.1725</leafValues></_>
<_><internalNodes>1 2 229 -0.01834 0 -2 230 0.02701 -1 -3 231 0.0206</internalNodes><leafValues>-0.0059 0.0298 -0.1774 -0.0946</leafValues></_>
<_><internalNodes>1 2 232 0.00558 0 -2 233 -0.00095 -1 -3 234 0.0134</internalNodes><leafValues>0.0334 0.0972 -0.1063 -0.1059</leafValues></_>
<_><internalNodes>1 2 235 0.00351 0 -2 236 -0.02438 -1 -3 237 0.08554</internalNodes><leafValues>0.086 -0.1086 -0.0174 0.0781</leafValues></_>
<_><internalNodes>1 2 238 -0.00369 0 -2 239 0.02151 -1 -3 240 -0.00705</internalNodes><leafValues>-0.1648 -0.1265 0.0399 0.0251</leafValues></_>
<_><internalNodes>1 2 241 0.21335 0 -2 242 0.0549 -1 -3 243 0.09879</internalNodes><leafValues>-0.0011 -0.2028 0.1746 0.0461</leafValues></_>
<_><internalNodes>1 2 244 -0.01089 0 -2 245 0.07498 -1 -3 246 -0.01767</internalNodes><leafValues>-0.1621 -0.1546 0.1222 0.023</leafValues></_>
<_><internalNodes>1 2 247 0.07034 0 -2 248 -0.00845 -1 -3 249 0.03238</internalNodes><leafValues>0.0879 -0.1583 -0.0192 -0.3068</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>200</maxWeakCount><stageThreshold>1.10145</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_>
<_><internalNodes>0 -1 3 -0.05753</internalNodes><leafValues>0.5876 -0.3964</leafValues></_>
<_><internalNodes>0 -1 4 -0.08176</internalNodes><leafValues>0.5915 -0.2955</leafValues></_>
<_><internalNodes>0 -1 5 0.03207</internalNodes><leafValues>0.224 -0.6893</leafValues></_>
<_><internalNodes>0 -1 6 0.05014</internalNodes><leafValues>-0.2646 0.4723</leafValues></_>
<_><internalNodes>0 -1 7 0.02573</internalNodes><leafValues>-0.594 0.1969</leafValues></_>
<_><internalNodes>0 -1 8 0.09189</internalNodes><leafValues>0.1496 -0.5826</leafValues></_>
<_><internalNodes>0 -1 9 -0.00766</internalNodes><leafValues>0.3778 -0.2739</leafValues></_>
<_><internalNodes>0 -1 10 -0.00565</internalNodes><leafValues>0.4739 -0.172</leafValues></_>
<_><internalNodes>0 -1 11 0.04318</internalNodes><leafValues>0.116 -0.6355</leafValues></_>
<_><internalNodes>0 -1 12 0.04312</internalNodes><leafValues>0.1364 -0.5608</leafValues></_>
<_><internalNodes>0 -1 13 0.00504</internalNodes><leafValues>-0.1472 0.4532</leafValues></_>
<_><internalNodes>0 -1 14 0.53641</internalNodes><leafValues>-0.1287 0.4497</leafValues></_>
<_><internalNodes>0 -1 15 0.09732</internalNodes><leafValues>0.0876 -0.6195</leafValues></_>
<_><internalNodes>0 -1 16 -0.00192</internalNodes><leafValues>0.1375 -0.3848</leafValues></_>
<_><internalNodes>0 -1 17 0.00974</internalNodes><leafValues>-0.3646 0.1579</leafValues></_>
<_><internalNodes>0 -1 18 0.10135</internalNodes><leafValues>0.0811 -0.6428</leafValues></_>
<_><internalNodes>0 -1 19 -0.00949</internalNodes><leafValues>0.3239 -0.1449</leafValues></_>
<_><internalNodes>0 -1 20 -0.05856</internalNodes><leafValues>-0.4995 0.0852</leafValues></_>
<_><internalNodes>0 -1 21 0.00497</internalNodes><leafValues>-0.0975 0.4127</leafValues></_>
<_><internalNodes>0 -1 22 0.00333</internalNodes><leafValues>0.1101 -0.3783</leafValues></_>
<_><internalNodes>0 -1 23 0.05368</internalNodes><leafValues>0.0574 -0.6379</leafValues></_>
<_><internalNodes>0 -1 24 0.10049</internalNodes><leafValues>0.0598 -0.4843</leafValues></_>
<_><internalNodes>1 2 25 0.00912 0 -2 26 -0.00772 -1 -3 27 0.00919</internalNodes><leafValues>-0.1681 -0.1543 0.0552 -0.3084</leafValues></_>
<_><internalNodes>1 2 28 -0.00473 0 -2 29 0.0101 -1 -3 30 0.01114</internalNodes><leafValues>-0.1552 0.0497 -0.3044 -0.2137</leafValues></_>
<_><internalNodes>1 2 31 0.01236 0 -2 32 -0.01242 -1 -3 33 -0.01077</internalNodes><leafValues>-0.2198 -0.291 0.0475 -0.1525</leafValues></_>
<_><internalNodes>1 2 34 -0.01169 0 -2 35 -0.02689 -1 -3 36 0.01334</internalNodes><leafValues>-0.0107 0.0395 -0.2875 -0.2306</leafValues></_>
<_><internalNodes>1 2 37 -0.01309 0 -2 38 0.03146 -1 -3 39 -0.00626</internalNodes><leafValues>-0.2123 -0.2055 0.1049 0.0485</leafValues></_>
<_><internalNodes>1 2 40 -0.03568 0 -2 41 -0.01505 -1 -3 42 -0.00571</internalNodes><leafValues>-0.0376 0.1226 0.2536 -0.0824</leafValues></_>
<_><internalNodes>1 2 43 -0.03616 0 -2 44 -0.01535 -1 -3 45 -0.00436</internalNodes><leafValues>-0.3436 -0.2022 -0.1577 0.0404</leafValues></_>
<_><internalNodes>1 2 46 -0.00406 0 -2 47 -0.00937 -1 -3 48 -0.0043</internalNodes><leafValues>-0.2144 0.0848 0.1538 -0.0926</leafValues></_>
<_><internalNodes>1 2 49 -0.00406 0 -2 50 0.09207 -1 -3 51 0.05301</internalNodes><leafValues>-0.2391 0.0414 0.0171 -0.2199</leafValues></_>
<_><internalNodes>1 2 52 0.00638 0 -2 53 -0.07822 -1 -3 54 0.02451</internalNodes><leafValues>-0.1885 -0.144 0.0422 -0.3292</leafValues></_>
<_><internalNodes>1 2 55 -0.03366 0 -2 56 -0.0101 -1 -3 57 0.00125</internalNodes><leafValues>0.294 -0.0697 0.1247 0.0584</leafValues></_>
<_><internalNodes>1 2 58 -0.04752 0 -2 59 -0.20792 -1 -3 60 0.00485</internalNodes><leafValues>-0.0955 0.0368 -0.3221 -0.1647</leafValues></_>
<_><internalNodes>1 2 61 -0.00406 0 -2 62 -0.09134 -1 -3 63 0.00223</internalNodes><leafValues>-0.0867 -0.1243 0.2021 0.0333</leafValues></_>
<_><internalNodes>1 2 64 -0.00607 0 -2 65 0.02853 -1 -3 66 -0.00546</internalNodes><leafValues>-0.2138 -0.1593 0.0085 0.0384</leafValues></_>
<_><internalNodes>1 2 67 -0.01651 0 -2 68 -0.03757 -1 -3 69 -0.0079</internalNodes><leafValues>-0.3216 -0.229 -0.1515 0.0298</leafValues></_>
<_><internalNodes>1 2 70 0.01541 0 -2 71 0.00211 -1 -3 72 0.00546</internalNodes><leafValues>-0.0436 -0.2512 0.093 -0.0634</leafValues></_>
<_><internalNodes>1 2 73 0.00986 0 -2 74 0.00528 -1 -3 75 -0.02359</internalNodes><leafValues>-0.1015 -0.1484 0.0447 0.1639</leafValues></_>
<_><internalNodes>1 2 76 -0.15164 0 -2 77 -0.03061 -1 -3 78 -0.06027</internalNodes><leafValues>-0.181 0.0822 0.2491 -0.0589</leafValues></_>
<_><internalNodes>1 2 79 -0.23453 0 -2 80 0.04459 -1 -3 81 -0.00449</internalNodes><leafValues>0.2409 0.1093 -0.1247 -0.047</leafValues></_>
<_><internalNodes>1 2 82 0.01102 0 -2 83 -0.02524 -1 -3 84 0.01639</internalNodes><leafValues>-0.192 -0.1494 0.0355 -0.3181</leafValues></_>
<_><internalNodes>1 2 85 -0.02371 0 -2 86 -0.01279 -1 -3 87 0.00424</internalNodes><leafValues>0.1197 0.0307 -0.2315 -0.2152</leafValues></_>
<_><internalNodes>1 2 88 -0.00693 0 -2 89 0.02652 -1 -3 90 -0.00259</internalNodes><leafValues>0.1452 0.0454 -0.2272 -0.0903</leafValues></_>
<_><internalNodes>1 2 91 -0.01584 0 -2 92 0.02011 -1 -3 93 -0.03445</internalNodes><leafValues>-0.2414 -0.1553 0.0411 0.0374</leafValues></_>
<_><internalNodes>1 2 94 0.02383 0 -2 95 -0.00125 -1 -3 96 0.10269</internalNodes><leafValues>0.0947 -0.2049 -0.0317 0.1163</leafValues></_>
<_><internalNodes>1 2 97 -0.01315 0 -2 98 0.04379 -1 -3 99 -0.01218</internalNodes><leafValues>-0.188 -0.1212 0.1029 0.0388</leafValues></_>
<_><internalNodes>1 2 100 0.02878 0 -2 101 -0.04031 -1 -3 102 -0.27963</internalNodes><leafValues>-0.144 0.1537 0.0387 -0.2831</leafValues></_>
<_><internalNodes>1 2 103 0.02487 0 -2 104 0.00558 -1 -3 105 0.00375</internalNodes><leafValues>-0.0571 -0.2655 0.0638 0.045</leafValues></_>
<_><internalNodes>1 2 106 0.00485 0 -2 107 -0.00314 -1 -3 108 0.1376</internalNodes><leafValues>-0.1126 -0.1892 0.0475 -0.0009</leafValues></_>
<_><internalNodes>1 2 109 -0.00742 0 -2 110 0.04141 -1 -3 111 0.0051</internalNodes><leafValues>-0.2207 0.0326 0.1106 -0.1579</leafValues></_>
<_><internalNodes>1 2 112 0.00217 0 -2 113 -0.00546 -1 -3 114 0.00418</internalNodes><leafValues>0.0906 0.1137 -0.0862 -0.0902</leafValues></_>
<_><internalNodes>1 2 115 0.00723 0 -2 116 0.00815 -1 -3 117 0.02335</internalNodes><leafValues>0.0481 -0.1241 -0.1308 0.1566</leafValues></_>
<_><internalNodes>1 2 118 0.01541 0 -2 119 0.09183 -1 -3 120 0.03549</internalNodes><leafValues>0.0316 -0.2088 -0.1817 0.0489</leafValues></_>
<_><internalNodes>1 2 121 0.00601 0 -2 122 0.01205 -1 -3 123 -0.01389</internalNodes><leafValues>0.0291 -0.3034 -0.1942 -0.1542</leafValues></_>
<_><internalNodes>1 2 124 -0.01486 0 -2 125 0.03397 -1 -3 126 -0.00296</internalNodes><leafValues>-0.1959 0.0725 0.1105 -0.0407</leafValues></_>
<_><internalNodes>1 2 127 -0.00772 0 -2 128 0.02328 -1 -3 129 0.00266</internalNodes><leafValues>-0.1873 -0.0098 0.1642 0.1174</leafValues></_>
<_><internalNodes>1 2 130 0.00314 0 -2 131 0.00565 -1 -3 132 -0.01389</internalNodes><leafValues>-0.0145 0.0301 0.1041 -0.1516</leafValues></_>
<_><internalNodes>1 2 133 -0.0087 0 -2 134 -0.1066 -1 -3 135 0.01163</internalNodes><leafValues>-0.2873 0.0363 -0.1114 -0.1328</leafValues></_>
<_><internalNodes>1 2 136 -0.01767 0 -2 137 0.0397 -1 -3 138 0.01401</internalNodes><leafValues>0.0347 -0.0809 0.2432 0.0338</leafValues></_>
<_><internalNodes>1 2 139 0.02261 0 -2 140 -0.04947 -1 -3 141 0.06442</internalNodes><leafValues>-0.1753 -0.2186 0.0293 0.0463</leafValues></_>
<_><internalNodes>1 2 142 -0.00986 0 -2 143 -0.05161 -1 -3 144 0.00327</internalNodes><leafValues>-0.1011 0.0425 -0.2482 -0.1096</leafValues></_>
<_><internalNodes>1 2 145 -0.0054 0 -2 146 -0.09109 -1 -3 147 -0.00827</internalNodes><leafValues>0.1298 0.0989 -0.1926 -0.0168</leafValues></_>
<_><internalNodes>1 2 148 -0.00558 0 -2 149 -0.0054 -1 -3 150 -0.03018</internalNodes><leafValues>-0.2961 -0.1487 -0.1209 0.0286</leafValues></_>
<_><internalNodes>1 2 151 -0.02872 0 -2 152 0.00369 -1 -3 153 0.02341</internalNodes><leafValues>-0.1875 -0.0017 0.0216 0.1787</leafValues></_>
<_><internalNodes>1 2 154 0.12985 0 -2 155 0.09689 -1 -3 156 -0.01413</internalNodes><leafValues>0.0333 0.0945 -0.1278 -0.2044</leafValues></_>
<_><internalNodes>1 2 157 -0.00174 0 -2 158 -0.0325 -1 -3 159 0.00253</internalNodes><leafValues>0.0006 -0.0247 -0.166 0.0871</leafValues></_>
<_><internalNodes>1 2 160 0.00394 0 -2 161 -0.00223 -1 -3 162 -0.02817</internalNodes><leafValues>0.0526 -0.1054 -0.0921 0.1055</leafValues></_>
<_><internalNodes>1 2 163 0.04483 0 -2 164 -0.06442 -1 -3 165 -0.11099</internalNodes><leafValues>-0.1388 0.1744 0.0277 -0.2174</leafValues></_>
<_><internalNodes>1 2 166 -0.00174 0 -2 167 -0.09354 -1 -3 168 0.16745</internalNodes><leafValues>-0.0611 0.0254 -0.2058 -0.2068</leafValues></_>
<_><internalNodes>1 2 169 -0.0029 0 -2 170 0.01297 -1 -3 171 0.01157</internalNodes><leafValues>0.1114 -0.0673 -0.1969 0.057</leafValues></_>
<_><internalNodes>1 2 172 0.10129 0 -2 173 0.00064 -1 -3 174 -0.11832</internalNodes><leafValues>-0.0991 -0.1054 0.0161 0.2532</leafValues></_>
<_><internalNodes>1 2 175 0.00827 0 -2 176 -0.00674 -1 -3 177 0.05423</internalNodes><leafValues>-0.1343 -0.2391 0.0295 0.0166</leafValues></_>
<_><internalNodes>1 2 178 0.01297 0 -2 179 0.004 -1 -3 180 0.05551</internalNodes><leafValues>0.0215 -0.2561 -0.1717 -0.0932</leafValues></_>
<_><internalNodes>1 2 181 0.00577 0 -2 182 0.0051 -1 -3 183 -0.02585</internalNodes><leafValues>-0.0842 -0.0261 0.051 0.13</leafValues></_>
<_><internalNodes>1 2 184 0.01163 0 -2 185 -0.06088 -1 -3 186 -0.02835</internalNodes><leafValues>0.1309 -0.0285 -0.0034 -0.1937</leafValues></_>
<_><internalNodes>1 2 187 0.00644 0 -2 188 0.00278 -1 -3 189 0.03842</internalNodes><leafValues>0.0288 -0.1369 -0.1369 -0.304</leafValues></_>
<_><internalNodes>1 2 190 0.02298 0 -2 191 -0.00638 -1 -3 192 -0.01053</internalNodes><leafValues>-0.1084 -0.1367 0.0269 -0.2766</leafValues></_>
<_><internalNodes>1 2 193 0.00504 0 -2 194 -0.00424 -1 -3 195 -0.0347</internalNodes><leafValues>0.0646 -0.1327 -0.0754 0.117</leafValues></_>
<_><internalNodes>1 2 196 -0.00296 0 -2 197 0.02457 -1 -3 198 0.01523</internalNodes><leafValues>-0.153 -0.0035 0.104 0.1157</leafValues></_>
<_><internalNodes>1 2 199 0.00302 0 -2 200 -0.00735 -1 -3 201 0.00552</internalNodes><leafValues>0.0234 0.1382 -0.072 -0.1012</leafValues></_>
<_><internalNodes>1 2 202 -0.05582 0 -2 203 -0.03189 -1 -3 204 0.00754</internalNodes><leafValues>0.0457 0.0243 -0.2174 -0.1463</leafValues></_>
<_><internalNodes>1 2 205 0.00858 0 -2 206 -0.00436 -1 -3 207 -0.01273</internalNodes><leafValues>0.129 -0.0113 -0.0087 -0.1715</leafValues></_>
<_><internalNodes>1 2 208 0.00528 0 -2 209 0.0032 -1 -3 210 -0.01315</internalNodes><leafValues>-0.0767 -0.1132 0.0577 0.1267</leafValues></_>
<_><internalNodes>1 2 211 -0.01456 0 -2 212 -0.04355 -1 -3 213 -0.00906</internalNodes><leafValues>0.0724 0.1204 -0.1955 -0.0032</leafValues></_>
<_><internalNodes>1 2 214 0.00687 0 -2 215 0.03745 -1 -3 216 -0.07651</internalNodes><leafValues>0.0258 0.2034 -0.1602 -0.1948</leafValues></_>
<_><internalNodes>1 2 217 0.04672 0 -2 218 -0.12943 -1 -3 219 0.05594</internalNodes><leafValues>-0.1754 -0.217 0.0226 0.0094</leafValues></_>
<_><internalNodes>1 2 220 0.29703 0 -2 221 0.03702 -1 -3 222 0.17966</internalNodes><leafValues>-0.0076 -0.1893 0.1185 0.0545</leafValues></_>
<_><internalNodes>1 2 223 -0.12625 0 -2 224 -0.03854 -1 -3 225 -0.00504</internalNodes><leafValues>0.0402 -0.1168 -0.1811 0.0312</leafValues></_>
<_><internalNodes>1 2 226 0.02493 0 -2 227 -0.00986 -1 -3 228 0.00882</internalNodes><leafValues>0.1078 -0.001 -0.0063 -0.1725</leafValues></_>
<_><internalNodes>1 2 229 -0.01834 0 -2 230 0.02701 -1 -3 231 0.0206</internalNodes><leafValues>-0.0059 0.0298 -0.1774 -0.0946</leafValues></_>
<_><internalNodes>1 2 232 0.00558 0 -2 233 -0.00095 -1 -3 234 0.0134</internalNodes><leafValues>0.0334 0.0972 -0.1063 -0.1059</leafValues></_>
<_><internalNodes>1 2 235 0.00351 0 -2 236 -0.02438 -1 -3 237 0.08554</internalNodes><leafValues>0.086 -0.1086 -0.0174 0.0781</leafValues></_>
<_><internalNodes>1 2 238 -0.00369 0 -2 239 0.02151 -1 -3 240 -0.00705</internalNodes><leafValues>-0.1648 -0.1265 0.0399 0.0251</leafValues></_>
<_><internalNodes>1 2 241 0.21335 0 -2 242 0.0549 -1 -3 243 0.09879</internalNodes><leafValues>-0.0011 -0.2028 0.1746 0.0461</leafValues></_>
<_><internalNodes>1 2 244 -0.01089 0 -2 245 0.07498 -1 -3 246 -0.01767</internalNodes><leafValues>-0.1621 -0.1546 0.1222 0.023</leafValues></_>
<_><internalNodes>1 2 247 0.07034 0 -2 248 -0.00845 -1 -3 249 0.03238</internalNodes><leafValues>0.0879 -0.1583 -0.0192 -0.3068</leafValues></_>
<_><internalNodes>1 2 250 0.00247 0 -2 251 -0.18674 -1 -3 252 -0.01089</internalNodes><leafValues>0.1525 -0.0853 -0.0427 0.122</leafValues></_>
<_><internalNodes>1 2 253 -0.00107 0 -2 254 -0.01175 -1 -3 255 -0.0018</internalNodes><leafValues>-0.0859 0.0308 0.0512 -0.1006</leafValues></_>
<_><internalNodes>1 2 256 0.01804 0 -2 257 -0.00424 -1 -3 258 0.05179</internalNodes><leafValues>-0.1143 -0.1431 0.0249 -0.3047</leafValues></_>
<_><internalNodes>1 2 259 -0.01596 0 -2 260 0.00534 -1 -3 261 0.00266</internalNodes><leafValues>-0.1145 0.0344 0.1233 -0.0763</leafValues></_>
<_><internalNodes>1 2 262 -0.00357 0 -2 263 -0.00204 -1 -3 264 0.00406</internalNodes><leafValues>0.1192 -0.0535 -0.0418 0.0866</leafValues></_>
<_><internalNodes>1 2 265 0.00589 0 -2 266 0.00925 -1 -3 267 -0.02646</internalNodes><leafValues>0.021 0.0247 -0.1455 -0.2065</leafValues></_>
<_><internalNodes>1 2 268 0.01602 0 -2 269 -0.00272 -1 -3 270 0.00504</internalNodes><leafValues>0.0739 -0.1864 -0.0302 0.1392</leafValues></_>
<_><internalNodes>1 2 271 -0.00308 0 -2 272 0.03586 -1 -3 273 -0.01419</internalNodes><leafValues>-0.2036 -0.1275 -0.0125 0.0237</leafValues></_>
<_><internalNodes>1 2 274 0.00778 0 -2 275 -0.01987 -1 -3 276 -0.0029</internalNodes><leafValues>0.117 -0.1103 -0.0377 0.1049</leafValues></_>
<_><internalNodes>1 2 277 -0.00381 0 -2 278 -0.00461 -1 -3 279 -0.00174</internalNodes><leafValues>-0.0898 -0.1196 0.114 0.009</leafValues></_>
<_><internalNodes>1 2 280 0.07358 0 -2 281 -0.121 -1 -3 282 -0.01462</internalNodes><leafValues>0.093 -0.1055 -0.0265 0.1985</leafValues></_>
<_><internalNodes>1 2 283 -0.02939 0 -2 284 -0.07272 -1 -3 285 0.01016</internalNodes><leafValues>0.1402 0.0241 -0.1735 -0.1244</leafValues></_>
<_><internalNodes>1 2 286 0.00479 0 -2 287 0.08871 -1 -3 288 0.03494</internalNodes><leafValues>-0.0027 -0.1447 0.1177 0.0664</leafValues></_>
<_><internalNodes>1 2 289 0.004 0 -2 290 -0.18832 -1 -3 291 0.08548</internalNodes><leafValues>-0.1275 -0.161 0.0253 -0.0065</leafValues></_>
<_><internalNodes>1 2 292 0.00345 0 -2 293 0.01602 -1 -3 294 -0.02676</internalNodes><leafValues>-0.0165 -0.084 -0.2089 0.0775</leafValues></_>
<_><internalNodes>1 2 295 -0.00296 0 -2 296 -0.00723 -1 -3 297 -0.00375</internalNodes><leafValues>-0.1451 0.0429 0.0929 -0.0543</leafValues></_>
<_><internalNodes>1 2 298 -0.00461 0 -2 299 -0.0112 -1 -3 300 -0.01755</internalNodes><leafValues>-0.2761 -0.1263 -0.1097 0.0239</leafValues></_>
<_><internalNodes>1 2 301 -0.0079 0 -2 302 -0.01901 -1 -3 303 -0.00204</internalNodes><leafValues>-0.0089 0.0677 -0.1829 -0.0124</leafValues></_>
<_><internalNodes>1 2 304 0.02573 0 -2 305 -0.01578 -1 -3 306 0.15073</internalNodes><leafValues>-0.1669 0.0517 -0.0079 0.2028</leafValues></_>
<_><internalNodes>1 2 307 0.00693 0 -2 308 0.01498 -1 -3 309 -0.00497</internalNodes><leafValues>0.0 -0.0212 0.1311 -0.1428</leafValues></_>
<_><internalNodes>1 2 310 0.00888 0 -2 311 -0.00369 -1 -3 312 0.02017</internalNodes><leafValues>-0.1051 -0.1193 0.0229 -0.2452</leafValues></_>
<_><internalNodes>1 2 313 -0.00046 0 -2 314 -0.01144 -1 -3 315 0.02219</internalNodes><leafValues>-0.0778 0.0437 0.0697 -0.0869</leafValues></_>
<_><internalNodes>1 2 316 0.0087 0 -2 317 0.00504 -1 -3 318 -0.00259</internalNodes><leafValues>-0.0633 0.1715 0.0391 -0.021</leafValues></_>
<_><internalNodes>1 2 319 0.00223 0 -2 320 0.00089 -1 -3 321 0.01694</internalNodes><leafValues>-0.0214 -0.1057 0.0637 0.0901</leafValues></_>
<_><internalNodes>1 2 322 -0.01016 0 -2 323 0.043 -1 -3 324 -0.04837</internalNodes><leafValues>0.0201 0.0892 0.1805 -0.0523</leafValues></_>
<_><internalNodes>1 2 325 0.02133 0 -2 326 -0.0043 -1 -3 327 0.03244</internalNodes><leafValues>0.061 -0.1614 -0.019 0.0666</leafValues></_>
<_><internalNodes>1 2 328 0.01627 0 -2 329 0.00961 -1 -3 330 0.03525</internalNodes><leafValues>-0.0075 -0.1303 0.0739 0.0609</leafValues></_>
<_><internalNodes>1 2 331 0.0704 0 -2 332 -0.27029 -1 -3 333 -0.00266</internalNodes><leafValues>-0.1678 0.2108 0.0033 -0.0337</leafValues></_>
<_><internalNodes>1 2 334 -0.01431 0 -2 335 -0.03036 -1 -3 336 -0.00851</internalNodes><leafValues>-0.0837 0.0305 0.1386 -0.067</leafValues></_>
<_><internalNodes>1 2 337 -0.10422 0 -2 338 -0.0145 -1 -3 339 0.01077</internalNodes><leafValues>0.2181 0.0008 0.0429 -0.1358</leafValues></_>
<_><internalNodes>1 2 340 -0.0065 0 -2 341 -0.06607 -1 -3 342 -0.00607</internalNodes><leafValues>0.0804 0.0355 -0.1636 -0.0469</leafValues></_>
<_><internalNodes>1 2 343 0.00388 0 -2 344 -0.00204 -1 -3 345 0.0076</internalNodes><leafValues>0.0785 0.0782 -0.0651 -0.0716</leafValues></_>
<_><internalNodes>1 2 346 0.01804 0 -2 347 0.00351 -1 -3 348 0.07297</internalNodes><leafValues>0.0341 -0.1586 -0.0753 0.1146</leafValues></_>
<_><internalNodes>1 2 349 -0.00394 0 -2 350 -0.0015 -1 -3 351 0.06387</internalNodes><leafValues>0.082 -0.0446 -0.0321 0.1217</leafValues></_>
<_><internalNodes>1 2 352 -0.02042 0 -2 353 0.03543 -1 -3 354 -0.08743</internalNodes><leafValues>-0.1674 -0.1846 0.0115 0.0152</leafValues></_>
<_><internalNodes>1 2 355 0.01016 0 -2 356 -0.01187 -1 -3 357 0.09354</internalNodes><leafValues>-0.0831 -0.1395 0.0219 0.2107</leafValues></_>
<_><internalNodes>1 2 358 0.10184 0 -2 359 -0.00406 -1 -3 360 -0.15414</internalNodes><leafValues>0.1219 0.2436 -0.0249 0.0307</leafValues></_>
<_><internalNodes>1 2 361 0.07883 0 -2 362 -0.00192 -1 -3 363 -0.03189</internalNodes><leafValues>0.0387 0.0799 -0.0361 -0.1825</leafValues></_>
<_><internalNodes>1 2 364 -0.10934 0 -2 365 -0.11526 -1 -3 366 0.06619</internalNodes><leafValues>0.0512 0.022 -0.215 -0.1252</leafValues></_>
<_><internalNodes>1 2 367 -0.00272 0 -2 368 -0.01407 -1 -3 369 0.01083</internalNodes><leafValues>0.0337 0.0304 -0.1214 -0.0926</leafValues></_>
<_><internalNodes>1 2 370 -0.02652 0 -2 371 0.00455 -1 -3 372 -0.00204</internalNodes><leafValues>-0.0828 -0.1051 -0.2306 0.0169</leafValues></_>
<_><internalNodes>1 2 373 0.00235 0 -2 374 0.0079 -1 -3 375 0.00943</internalNodes><leafValues>-0.0677 0.0852 0.0552 -0.0785</leafValues></_>
<_><internalNodes>1 2 376 0.01346 0 -2 377 0.00491 -1 -3 378 0.00607</internalNodes><leafValues>0.0223 -0.1272 -0.1085 0.1331</leafValues></_>
<_><internalNodes>1 2 379 0.00577 0 -2 380 -0.00461 -1 -3 381 -0.02548</internalNodes><leafValues>-0.0791 -0.0867 0.0181 0.0912</leafValues></_>
<_><internalNodes>1 2 382 0.02756 0 -2 383 -0.00656 -1 -3 384 -0.07114</internalNodes><leafValues>-0.0935 0.1489 0.0263 -0.1306</leafValues></_>
<_><internalNodes>1 2 385 0.00998 0 -2 386 0.00412 -1 -3 387 0.02481</internalNodes><leafValues>-0.0197 -0.1009 0.0649 -0.2922</leafValues></_>
<_><internalNodes>1 2 388 0.00064 0 -2 389 -0.02274 -1 -3 390 -0.00278</internalNodes><leafValues>0.225 0.0446 0.0384 -0.0321</leafValues></_>
<_><internalNodes>1 2 391 0.00131 0 -2 392 -0.00461 -1 -3 393 -0.01547</internalNodes><leafValues>0.0283 -0.1184 -0.0523 0.0609</leafValues></_>
<_><internalNodes>1 2 394 0.00223 0 -2 395 -0.00351 -1 -3 396 -0.00595</internalNodes><leafValues>0.0643 -0.0804 -0.0474 0.0942</leafValues></_>
<_><internalNodes>1 2 397 0.01614 0 -2 398 -0.00064 -1 -3 399 0.03665</internalNodes><leafValues>-0.0521 -0.1158 0.0362 0.0942</leafValues></_>
<_><internalNodes>1 2 400 -0.00345 0 -2 401 0.00351 -1 -3 402 0.00394</internalNodes><leafValues>-0.184 0.0238 -0.0424 -0.0889</leafValues></_>
<_><internalNodes>1 2 403 0.00363 0 -2 404 -0.00107 -1 -3 405 0.1022</internalNodes><leafValues>-0.0471 -0.1114 0.0338 0.0477</leafValues></_>
<_><internalNodes>1 2 406 0.00253 0 -2 407 0.00864 -1 -3 408 0.04318</internalNodes><leafValues>0.004 -0.1286 0.1464 0.109</leafValues></_>
<_><internalNodes>1 2 409 -0.00253 0 -2 410 -0.10367 -1 -3 411 0.00485</internalNodes><leafValues>0.1988 0.0256 -0.0991 -0.0646</leafValues></_>
<_><internalNodes>1 2 412 0.00552 0 -2 413 -0.0137 -1 -3 414 -0.06277</internalNodes><leafValues>0.1351 0.0885 0.0009 -0.1273</leafValues></_>
<_><internalNodes>1 2 415 -0.00717 0 -2 416 -0.02805 -1 -3 417 -0.00021</internalNodes><leafValues>0.1051 0.0315 -0.1818 -0.0348</leafValues></_>
<_><internalNodes>1 2 418 -0.00485 0 -2 419 -0.0831 -1 -3 420 -0.01688</internalNodes><leafValues>0.1671 -0.1089 0.0226 0.0116</leafValues></_>
<_><internalNodes>1 2 421 -0.00546 0 -2 422 -0.00156 -1 -3 423 0.0015</internalNodes><leafValues>-0.0746 -0.0592 0.0887 0.0552</leafValues></_>
<_><internalNodes>1 2 424 -0.06168 0 -2 425 0.0137 -1 -3 426 0.00656</internalNodes><leafValues>-0.0054 -0.0348 0.1581 0.0429</leafValues></_>
<_><internalNodes>1 2 427 -0.00577 0 -2 428 -0.00198 -1 -3 429 -0.00192</internalNodes><leafValues>-0.0392 0.0745 -0.2345 -0.0149</leafValues></_>
<_><internalNodes>1 2 430 -0.00369 0 -2 431 -0.00784 -1 -3 432 0.00052</internalNodes><leafValues>-0.0928 -0.0512 0.0788 0.0123</leafValues></_>
<_><internalNodes>1 2 433 0.06839 0 -2 434 -0.00546 -1 -3 435 0.02255</internalNodes><leafValues>-0.1061 0.0176 0.0026 0.175</leafValues></_>
<_><internalNodes>1 2 436 -0.01126 0 -2 437 0.10001 -1 -3 438 0.03812</internalNodes><leafValues>-0.1931 0.0264 0.1634 -0.0518</leafValues></_>
<_><internalNodes>1 2 439 0.02054 0 -2 440 -0.00131 -1 -3 441 -0.01486</internalNodes><leafValues>-0.0982 0.2124 0.0051 0.0466</leafValues></_>
<_><internalNodes>1 2 442 0.01291 0 -2 443 0.01529 -1 -3 444 0.03891</internalNodes><leafValues>0.0215 -0.1341 -0.1084 0.03</leafValues></_>
<_><internalNodes>1 2 445 0.02359 0 -2 446 -0.01413 -1 -3 447 0.00125</internalNodes><leafValues>0.1749 -0.1898 0.0002 0.0058</leafValues></_>
<_><internalNodes>1 2 448 0.00626 0 -2 449 -0.01492 -1 -3 450 -0.13748</internalNodes><leafValues>0.0856 -0.1335 -0.03 0.0885</leafValues></_>
<_><internalNodes>1 2 451 0.01358 0 -2 452 -0.02548 -1 -3 453 -0.0004</internalNodes><leafValues>0.0869 -0.0293 -0.033 0.1333</leafValues></_>
<_><internalNodes>1 2 454 -0.01254 0 -2 455 0.01431 -1 -3 456 -0.01425</internalNodes><leafValues>0.0983 0.047 -0.0434 -0.045</leafValues></_>
<_><internalNodes>1 2 457 0.00534 0 -2 458 0.00931 -1 -3 459 0.00723</internalNodes><leafValues>-0.0023 -0.1511 0.1189 0.0689</leafValues></_>
<_><internalNodes>1 2 460 -0.03842 0 -2 461 -0.01407 -1 -3 462 -0.00046</internalNodes><leafValues>0.1976 -0.0336 -0.0926 0.033</leafValues></_>
<_><internalNodes>1 2 463 0.01627 0 -2 464 0.01785 -1 -3 465 0.01688</internalNodes><leafValues>0.0187 -0.1431 -0.1229 0.1489</leafValues></_>
<_><internalNodes>1 2 466 -0.00351 0 -2 467 0.00064 -1 -3 468 -0.00082</internalNodes><leafValues>-0.0198 -0.068 0.0932 0.0142</leafValues></_>
<_><internalNodes>1 2 469 -0.01041 0 -2 470 0.01199 -1 -3 471 -0.00369</internalNodes><leafValues>-0.1305 0.0644 0.0523 -0.0126</leafValues></_>
<_><internalNodes>1 2 472 0.00687 0 -2 473 -0.05801 -1 -3 474 0.0162</internalNodes><leafValues>-0.1169 -0.099 0.0216 0.1424</leafValues></_>
<_><internalNodes>1 2 475 0.00076 0 -2 476 -0.00125 -1 -3 477 -0.01755</internalNodes><leafValues>-0.0799 0.058 0.0449 -0.0789</leafValues></_>
<_><internalNodes>1 2 478 -0.00632 0 -2 479 -0.00858 -1 -3 480 -0.00204</internalNodes><leafValues>0.0586 0.0561 -0.1338 -0.0157</leafValues></_>
<_><internalNodes>1 2 481 0.00211 0 -2 482 -0.00607 -1 -3 483 0.03537</internalNodes><leafValues>0.0278 0.0797 -0.0531 -0.1236</leafValues></_>
<_><internalNodes>1 2 484 0.00601 0 -2 485 0.00156 -1 -3 486 0.03867</internalNodes><leafValues>0.0259 -0.0934 -0.0721 0.101</leafValues></_>
<_><internalNodes>1 2 487 0.00778 0 -2 488 -0.00082 -1 -3 489 -0.10416</internalNodes><leafValues>-0.043 0.177 0.0277 -0.1637</leafValues></_>
<_><internalNodes>1 2 490 -0.00449 0 -2 491 -0.02744 -1 -3 492 0.00626</internalNodes><leafValues>0.0553 -0.0085 -0.1541 0.078</leafValues></_>
<_><internalNodes>1 2 493 -0.01175 0 -2 494 0.01144 -1 -3 495 -0.00156</internalNodes><leafValues>-0.1527 0.0398 0.0075 -0.0318</leafValues></_>
<_><internalNodes>1 2 496 0.02274 0 -2 497 0.00082 -1 -3 498 -0.02878</internalNodes><leafValues>0.0211 -0.2721 -0.054 -0.084</leafValues></_>
<_><internalNodes>1 2 499 -0.00266 0 -2 500 0.01389 -1 -3 501 -0.004</internalNodes><leafValues>0.0818 0.0343 -0.0595 -0.0638</leafValues></_>
<_><internalNodes>1 2 502 -0.01395 0 -2 503 0.01108 -1 -3 504 -0.0007</internalNodes><leafValues>0.0352 0.0178 0.1887 -0.0498</leafValues></_>
<_><internalNodes>1 2 505 0.1113 0 -2 506 -0.00687 -1 -3 507 -0.00565</internalNodes><leafValues>-0.0665 0.0239 0.0221 -0.2364</leafValues></_>
<_><internalNodes>1 2 508 0.061 0 -2 509 -0.01895 -1 -3 510 0.01004</internalNodes><leafValues>0.1326 -0.1577 0.0007 0.0131</leafValues></_>
<_><internalNodes>1 2 511 0.02628 0 -2 512 -0.00729 -1 -3 513 -0.00174</internalNodes><leafValues>0.0419 -0.0392 -0.0347 0.1174</leafValues></_>
<_><internalNodes>1 2 514 0.01553 0 -2 515 -0.02292 -1 -3 516 0.01193</internalNodes><leafValues>-0.0523 -0.1881 0.0213 0.0104</leafValues></_>
<_><internalNodes>1 2 517 0.00607 0 -2 518 -0.02536 -1 -3 519 -0.00101</internalNodes><leafValues>0.0638 0.0959 -0.0412 -0.0107</leafValues></_>
<_><internalNodes>1 2 520 -0.00241 0 -2 521 -0.00601 -1 -3 522 0.00388</internalNodes><leafValues>0.1078 -0.0134 -0.1104 0.0654</leafValues></_>
<_><internalNodes>1 2 523 -0.12265 0 -2 524 0.03714 -1 -3 525 0.14621</internalNodes><leafValues>-0.1932 0.0327 0.0081 -0.038</leafValues></_>
<_><internalNodes>1 2 526 0.05466 0 -2 527 0.00388 -1 -3 528 0.01419</internalNodes><leafValues>0.0174 -0.2224 -0.0882 -0.0397</leafValues></_>
<_><internalNodes>1 2 529 -0.077 0 -2 530 0.00577 -1 -3 531 -0.07162</internalNodes><leafValues>-0.0692 -0.1029 -0.2577 0.0175</leafValues></_>
<_><internalNodes>1 2 532 0.00217 0 -2 533 -0.00803 -1 -3 534 -0.00406</internalNodes><leafValues>-0.0564 0.0411 0.0342 -0.0788</leafValues></_>
<_><internalNodes>1 2 535 -0.00424 0 -2 536 0.04837 -1 -3 537 0.03915</internalNodes><leafValues>0.0271 0.0302 -0.0935 -0.0683</leafValues></_>
<_><internalNodes>1 2 538 -0.00095 0 -2 539 -0.10483 -1 -3 540 0.043</internalNodes><leafValues>0.0718 0.0327 -0.0709 -0.0897</leafValues></_>
<_><internalNodes>1 2 541 -0.04233 0 -2 542 -0.0253 -1 -3 543 0.0173</internalNodes><leafValues>0.0863 0.0136 -0.2462 -0.0823</leafValues></_>
<_><internalNodes>1 2 544 -0.00705 0 -2 545 -0.00504 -1 -3 546 0.00253</internalNodes><leafValues>0.2464 0.0086 0.0228 -0.0803</leafValues></_>
<_><internalNodes>1 2 547 0.02762 0 -2 548 0.05319 -1 -3 549 0.01614</internalNodes><leafValues>0.0269 -0.1116 -0.0937 0.1643</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>400</maxWeakCount><stageThreshold>1.6474999</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_>
<_><internalNodes>0 -1 3 -0.05753</internalNodes><leafValues>0.5876 -0.3964</leafValues></_>
<_><internalNodes>0 -1 4 -0.08176</internalNodes><leafValues>0.5915 -0.2955</leafValues></_>
<_><internalNodes>0 -1 5 0.03207</internalNodes><leafValues>0.224 -0.6893</leafValues></_>
<_><internalNodes>0 -1 6 0.05014</internalNodes><leafValues>-0.2646 0.4723</leafValues></_>
<_><internalNodes>0 -1 7 0.02573</internalNodes><leafValues>-0.594 0.1969</leafValues></_>
<_><internalNodes>0 -1 8 0.09189</internalNodes><leafValues>0.1496 -0.5826</leafValues></_>
<_><internalNodes>0 -1 9 -0.00766</internalNodes><leafValues>0.3778 -0.2739</leafValues></_>
<_><internalNodes>0 -1 10 -0.00565</internalNodes><leafValues>0.4739 -0.172</leafValues></_>
<_><internalNodes>0 -1 11 0.04318</internalNodes><leafValues>0.116 -0.6355</leafValues></_>
<_><internalNodes>0 -1 12 0.04312</internalNodes><leafValues>0.1364 -0.5608</leafValues></_>
<_><internalNodes>0 -1 13 0.00504</internalNodes><leafValues>-0.1472 0.4532</leafValues></_>
<_><internalNodes>0 -1 14 0.53641</internalNodes><leafValues>-0.1287 0.4497</leafValues></_>
<_><internalNodes>0 -1 15 0.09732</internalNodes><leafValues>0.0876 -0.6195</leafValues></_>
<_><internalNodes>0 -1 16 -0.00192</internalNodes><leafValues>0.1375 -0.3848</leafValues></_>
<_><internalNodes>0 -1 17 0.00974</internalNodes><leafValues>-0.3646 0.1579</leafValues></_>
<_><internalNodes>0 -1 18 0.10135</internalNodes><leafValues>0.0811 -0.6428</leafValues></_>
<_><internalNodes>0 -1 19 -0.00949</internalNodes><leafValues>0.3239 -0.1449</leafValues></_>
<_><internalNodes>0 -1 20 -0.05856</internalNodes><leafValues>-0.4995 0.0852</leafValues></_>
<_><internalNodes>0 -1 21 0.00497</internalNodes><leafValues>-0.0975 0.4127</leafValues></_>
<_><internalNodes>0 -1 22 0.00333</internalNodes><leafValues>0.1101 -0.3783</leafValues></_>
<_><internalNodes>0 -1 23 0.05368</internalNodes><leafValues>0.0574 -0.6379</leafValues></_>
<_><internalNodes>0 -1 24 0.10049</internalNodes><leafValues>0.0598 -0.4843</leafValues></_>
<_><internalNodes>1 2 25 0.00912 0 -2 26 -0.00772 -1 -3 27 0.00919</internalNodes><leafValues>-0.1681 -0.1543 0.0552 -0.3084</leafValues></_>
<_><internalNodes>1 2 28 -0.00473 0 -2 29 0.0101 -1 -3 30 0.01114</internalNodes><leafValues>-0.1552 0.0497 -0.3044 -0.2137</leafValues></_>
<_><internalNodes>1 2 31 0.01236 0 -2 32 -0.01242 -1 -3 33 -0.01077</internalNodes><leafValues>-0.2198 -0.291 0.0475 -0.1525</leafValues></_>
<_><internalNodes>1 2 34 -0.01169 0 -2 35 -0.02689 -1 -3 36 0.01334</internalNodes><leafValues>-0.0107 0.0395 -0.2875 -0.2306</leafValues></_>
<_><internalNodes>1 2 37 -0.01309 0 -2 38 0.03146 -1 -3 39 -0.00626</internalNodes><leafValues>-0.2123 -0.2055 0.1049 0.0485</leafValues></_>
<_><internalNodes>1 2 40 -0.03568 0 -2 41 -0.01505 -1 -3 42 -0.00571</internalNodes><leafValues>-0.0376 0.1226 0.2536 -0.0824</leafValues></_>
<_><internalNodes>1 2 43 -0.03616 0 -2 44 -0.01535 -1 -3 45 -0.00436</internalNodes><leafValues>-0.3436 -0.2022 -0.1577 0.0404</leafValues></_>
<_><internalNodes>1 2 46 -0.00406 0 -2 47 -0.00937 -1 -3 48 -0.0043</internalNodes><leafValues>-0.2144 0.0848 0.1538 -0.0926</leafValues></_>
<_><internalNodes>1 2 49 -0.00406 0 -2 50 0.09207 -1 -3 51 0.05301</internalNodes><leafValues>-0.2391 0.0414 0.0171 -0.2199</leafValues></_>
<_><internalNodes>1 2 52 0.00638 0 -2 53 -0.07822 -1 -3 54 0.02451</internalNodes><leafValues>-0.1885 -0.144 0.0422 -0.3292</leafValues></_>
<_><internalNodes>1 2 55 -0.03366 0 -2 56 -0.0101 -1 -3 57 0.00125</internalNodes><leafValues>0.294 -0.0697 0.1247 0.0584</leafValues></_>
<_><internalNodes>1 2 58 -0.04752 0 -2 59 -0.20792 -1 -3 60 0.00485</internalNodes><leafValues>-0.0955 0.0368 -0.3221 -0.1647</leafValues></_>
<_><internalNodes>1 2 61 -0.00406 0 -2 62 -0.09134 -1 -3 63 0.00223</internalNodes><leafValues>-0.0867 -0.1243 0.2021 0.0333</leafValues></_>
<_><internalNodes>1 2 64 -0.00607 0 -2 65 0.02853 -1 -3 66 -0.00546</internalNodes><leafValues>-0.2138 -0.1593 0.0085 0.0384</leafValues></_>
<_><internalNodes>1 2 67 -0.01651 0 -2 68 -0.03757 -1 -3 69 -0.0079</internalNodes><leafValues>-0.3216 -0.229 -0.1515 0.0298</leafValues></_>
<_><internalNodes>1 2 70 0.01541 0 -2 71 0.00211 -1 -3 72 0.00546</internalNodes><leafValues>-0.0436 -0.2512 0.093 -0.0634</leafValues></_>
<_><internalNodes>1 2 73 0.00986 0 -2 74 0.00528 -1 -3 75 -0.02359</internalNodes><leafValues>-0.1015 -0.1484 0.0447 0.1639</leafValues></_>
<_><internalNodes>1 2 76 -0.15164 0 -2 77 -0.03061 -1 -3 78 -0.06027</internalNodes><leafValues>-0.181 0.0822 0.2491 -0.0589</leafValues></_>
<_><internalNodes>1 2 79 -0.23453 0 -2 80 0.04459 -1 -3 81 -0.00449</internalNodes><leafValues>0.2409 0.1093 -0.1247 -0.047</leafValues></_>
<_><internalNodes>1 2 82 0.01102 0 -2 83 -0.02524 -1 -3 84 0.01639</internalNodes><leafValues>-0.192 -0.1494 0.0355 -0.3181</leafValues></_>
<_><internalNodes>1 2 85 -0.02371 0 -2 86 -0.01279 -1 -3 87 0.00424</internalNodes><leafValues>0.1197 0.0307 -0.2315 -0.2152</leafValues></_>
<_><internalNodes>1 2 88 -0.00693 0 -2 89 0.02652 -1 -3 90 -0.00259</internalNodes><leafValues>0.1452 0.0454 -0.2272 -0.0903</leafValues></_>
<_><internalNodes>1 2 91 -0.01584 0 -2 92 0.02011 -1 -3 93 -0.03445</internalNodes><leafValues>-0.2414 -0.1553 0.0411 0.0374</leafValues></_>
<_><internalNodes>1 2 94 0.02383 0 -2 95 -0.00125 -1 -3 96 0.10269</internalNodes><leafValues>0.0947 -0.2049 -0.0317 0.1163</leafValues></_>
<_><internalNodes>1 2 97 -0.01315 0 -2 98 0.04379 -1 -3 99 -0.01218</internalNodes><leafValues>-0.188 -0.1212 0.1029 0.0388</leafValues></_>
<_><internalNodes>1 2 100 0.02878 0 -2 101 -0.04031 -1 -3 102 -0.27963</internalNodes><leafValues>-0.144 0.1537 0.0387 -0.2831</leafValues></_>
<_><internalNodes>1 2 103 0.02487 0 -2 104 0.00558 -1 -3 105 0.00375</internalNodes><leafValues>-0.0571 -0.2655 0.0638 0.045</leafValues></_>
<_><internalNodes>1 2 106 0.00485 0 -2 107 -0.00314 -1 -3 108 0.1376</internalNodes><leafValues>-0.1126 -0.1892 0.0475 -0.0009</leafValues></_>
<_><internalNodes>1 2 109 -0.00742 0 -2 110 0.04141 -1 -3 111 0.0051</internalNodes><leafValues>-0.2207 0.0326 0.1106 -0.1579</leafValues></_>
<_><internalNodes>1 2 112 0.00217 0 -2 113 -0.00546 -1 -3 114 0.00418</internalNodes><leafValues>0.0906 0.1137 -0.0862 -0.0902</leafValues></_>
<_><internalNodes>1 2 115 0.00723 0 -2 116 0.00815 -1 -3 117 0.02335</internalNodes><leafValues>0.0481 -0.1241 -0.1308 0.1566</leafValues></_>
<_><internalNodes>1 2 118 0.01541 0 -2 119 0.09183 -1 -3 120 0.03549</internalNodes><leafValues>0.0316 -0.2088 -0.1817 0.0489</leafValues></_>
<_><internalNodes>1 2 121 0.00601 0 -2 122 0.01205 -1 -3 123 -0.01389</internalNodes><leafValues>0.0291 -0.3034 -0.1942 -0.1542</leafValues></_>
<_><internalNodes>1 2 124 -0.01486 0 -2 125 0.03397 -1 -3 126 -0.00296</internalNodes><leafValues>-0.1959 0.0725 0.1105 -0.0407</leafValues></_>
<_><internalNodes>1 2 127 -0.00772 0 -2 128 0.02328 -1 -3 129 0.00266</internalNodes><leafValues>-0.1873 -0.0098 0.1642 0.1174</leafValues></_>
<_><internalNodes>1 2 130 0.00314 0 -2 131 0.00565 -1 -3 132 -0.01389</internalNodes><leafValues>-0.0145 0.0301 0.1041 -0.1516</leafValues></_>
<_><internalNodes>1 2 133 -0.0087 0 -2 134 -0.1066 -1 -3 135 0.01163</internalNodes><leafValues>-0.2873 0.0363 -0.1114 -0.1328</leafValues></_>
<_><internalNodes>1 2 136 -0.01767 0 -2 137 0.0397 -1 -3 138 0.01401</internalNodes><leafValues>0.0347 -0.0809 0.2432 0.0338</leafValues></_>
<_><internalNodes>1 2 139 0.02261 0 -2 140 -0.04947 -1 -3 141 0.06442</internalNodes><leafValues>-0.1753 -0.2186 0.0293 0.0463</leafValues></_>
<_><internalNodes>1 2 142 -0.00986 0 -2 143 -0.05161 -1 -3 144 0.00327</internalNodes><leafValues>-0.1011 0.0425 -0.2482 -0.1096</leafValues></_>
<_><internalNodes>1 2 145 -0.0054 0 -2 146 -0.09109 -1 -3 147 -0.00827</internalNodes><leafValues>0.1298 0.0989 -0.1926 -0.0168</leafValues></_>
<_><internalNodes>1 2 148 -0.00558 0 -2 149 -0.0054 -1 -3 150 -0.03018</internalNodes><leafValues>-0.2961 -0.1487 -0.1209 0.0286</leafValues></_>
<_><internalNodes>1 2 151 -0.02872 0 -2 152 0.00369 -1 -3 153 0.02341</internalNodes><leafValues>-0.1875 -0.0017 0.0216 0.1787</leafValues></_>
<_><internalNodes>1 2 154 0.12985 0 -2 155 0.09689 -1 -3 156 -0.01413</internalNodes><leafValues>0.0333 0.0945 -0.1278 -0.2044</leafValues></_>
<_><internalNodes>1 2 157 -0.00174 0 -2 158 -0.0325 -1 -3 159 0.00253</internalNodes><leafValues>0.0006 -0.0247 -0.166 0.0871</leafValues></_>
<_><internalNodes>1 2 160 0.00394 0 -2 161 -0.00223 -1 -3 162 -0.02817</internalNodes><leafValues>0.0526 -0.1054 -0.0921 0.1055</leafValues></_>
<_><internalNodes>1 2 163 0.04483 0 -2 164 -0.06442 -1 -3 165 -0.11099</internalNodes><leafValues>-0.1388 0.1744 0.0277 -0.2174</leafValues></_>
<_><internalNodes>1 2 166 -0.00174 0 -2 167 -0.09354 -1 -3 168 0.16745</internalNodes><leafValues>-0.0611 0.0254 -0.2058 -0.2068</leafValues></_>
<_><internalNodes>1 2 169 -0.0029 0 -2 170 0.01297 -1 -3 171 0.01157</internalNodes><leafValues>0.1114 -0.0673 -0.1969 0.057</leafValues></_>
<_><internalNodes>1 2 172 0.10129 0 -2 173 0.00064 -1 -3 174 -0.11832</internalNodes><leafValues>-0.0991 -0.1054 0.0161 0.2532</leafValues></_>
<_><internalNodes>1 2 175 0.00827 0 -2 176 -0.00674 -1 -3 177 0.05423</internalNodes><leafValues>-0.1343 -0.2391 0.0295 0.0166</leafValues></_>
<_><internalNodes>1 2 178 0.01297 0 -2 179 0.004 -1 -3 180 0.05551</internalNodes><leafValues>0.0215 -0.2561 -0.1717 -0.0932</leafValues></_>
<_><internalNodes>1 2 181 0.00577 0 -2 182 0.0051 -1 -3 183 -0.02585</internalNodes><leafValues>-0.0842 -0.0261 0.051 0.13</leafValues></_>
<_><internalNodes>1 2 184 0.01163 0 -2 185 -0.06088 -1 -3 186 -0.02835</internalNodes><leafValues>0.1309 -0.0285 -0.0034 -0.1937</leafValues></_>
<_><internalNodes>1 2 187 0.00644 0 -2 188 0.00278 -1 -3 189 0.03842</internalNodes><leafValues>0.0288 -0.1369 -0.1369 -0.304</leafValues></_>
<_><internalNodes>1 2 190 0.02298 0 -2 191 -0.00638 -1 -3 192 -0.01053</internalNodes><leafValues>-0.1084 -0.1367 0.0269 -0.2766</leafValues></_>
<_><internalNodes>1 2 193 0.00504 0 -2 194 -0.00424 -1 -3 195 -0.0347</internalNodes><leafValues>0.0646 -0.1327 -0.0754 0.117</leafValues></_>
<_><internalNodes>1 2 196 -0.00296 0 -2 197 0.02457 -1 -3 198 0.01523</internalNodes><leafValues>-0.153 -0.0035 0.104 0.1157</leafValues></_>
<_><internalNodes>1 2 199 0.00302 0 -2 200 -0.00735 -1 -3 201 0.00552</internalNodes><leafValues>0.0234 0.1382 -0.072 -0.1012</leafValues></_>
<_><internalNodes>1 2 202 -0.05582 0 -2 203 -0.03189 -1 -3 204 0.00754</internalNodes><leafValues>0.0457 0.0243 -0.2174 -0.1463</leafValues></_>
<_><internalNodes>1 2 205 0.00858 0 -2 206 -0.00436 -1 -3 207 -0.01273</internalNodes><leafValues>0.129 -0.0113 -0.0087 -0.1715</leafValues></_>
<_><internalNodes>1 2 208 0.00528 0 -2 209 0.0032 -1 -3 210 -0.01315</internalNodes><leafValues>-0.0767 -0.1132 0.0577 0.1267</leafValues></_>
<_><internalNodes>1 2 211 -0.01456 0 -2 212 -0.04355 -1 -3 213 -0.00906</internalNodes><leafValues>0.0724 0.1204 -0.1955 -0.0032</leafValues></_>
<_><internalNodes>1 2 214 0.00687 0 -2 215 0.03745 -1 -3 216 -0.07651</internalNodes><leafValues>0.0258 0.2034 -0.1602 -0.1948</leafValues></_>
<_><internalNodes>1 2 217 0.04672 0 -2 218 -0.12943 -1 -3 219 0.05594</internalNodes><leafValues>-0.1754 -0.217 0.0226 0.0094</leafValues></_>
<_><internalNodes>1 2 220 0.29703 0 -2 221 0.03702 -1 -3 222 0.17966</internalNodes><leafValues>-0.0076 -0.1893 0.1185 0.0545</leafValues></_>
<_><internalNodes>1 2 223 -0.12625 0 -2 224 -0.03854 -1 -3 225 -0.00504</internalNodes><leafValues>0.0402 -0.1168 -0.1811 0.0312</leafValues></_>
<_><internalNodes>1 2 226 0.02493 0 -2 227 -0.00986 -1 -3 228 0.00882</internalNodes><leafValues>0.1078 -0.001 -0.0063 -0.1725</leafValues></_>
<_><internalNodes>1 2 229 -0.01834 0 -2 230 0.02701 -1 -3 231 0.0206</internalNodes><leafValues>-0.0059 0.0298 -0.1774 -0.0946</leafValues></_>
<_><internalNodes>1 2 232 0.00558 0 -2 233 -0.00095 -1 -3 234 0.0134</internalNodes><leafValues>0.0334 0.0972 -0.1063 -0.1059</leafValues></_>
<_><internalNodes>1 2 235 0.00351 0 -2 236 -0.02438 -1 -3 237 0.08554</internalNodes><leafValues>0.086 -0.1086 -0.0174 0.0781</leafValues></_>
<_><internalNodes>1 2 238 -0.00369 0 -2 239 0.02151 -1 -3 240 -0.00705</internalNodes><leafValues>-0.1648 -0.1265 0.0399 0.0251</leafValues></_>
<_><internalNodes>1 2 241 0.21335 0 -2 242 0.0549 -1 -3 243 0.09879</internalNodes><leafValues>-0.0011 -0.2028 0.1746 0.0461</leafValues></_>
<_><internalNodes>1 2 244 -0.01089 0 -2 245 0.07498 -1 -3 246 -0.01767</internalNodes><leafValues>-0.1621 -0.1546 0.1222 0.023</leafValues></_>
<_><internalNodes>1 2 247 0.07034 0 -2 248 -0.00845 -1 -3 249 0.03238</internalNodes><leafValues>0.0879 -0.1583 -0.0192 -0.3068</leafValues></_>
<_><internalNodes>1 2 250 0.00247 0 -2 251 -0.18674 -1 -3 252 -0.01089</internalNodes><leafValues>0.1525 -0.0853 -0.0427 0.122</leafValues></_>
<_><internalNodes>1 2 253 -0.00107 0 -2 254 -0.01175 -1 -3 255 -0.0018</internalNodes><leafValues>-0.0859 0.0308 0.0512 -0.1006</leafValues></_>
<_><internalNodes>1 2 256 0.01804 0 -2 257 -0.00424 -1 -3 258 0.05179</internalNodes><leafValues>-0.1143 -0.1431 0.0249 -0.3047</leafValues></_>
<_><internalNodes>1 2 259 -0.01596 0 -2 260 0.00534 -1 -3 261 0.00266</internalNodes><leafValues>-0.1145 0.0344 0.1233 -0.0763</leafValues></_>
<_><internalNodes>1 2 262 -0.00357 0 -2 263 -0.00204 -1 -3 264 0.00406</internalNodes><leafValues>0.1192 -0.0535 -0.0418 0.0866</leafValues></_>
<_><internalNodes>1 2 265 0.00589 0 -2 266 0.00925 -1 -3 267 -0.02646</internalNodes><leafValues>0.021 0.0247 -0.1455 -0.2065</leafValues></_>
<_><internalNodes>1 2 268 0.01602 0 -2 269 -0.00272 -1 -3 270 0.00504</internalNodes><leafValues>0.0739 -0.1864 -0.0302 0.1392</leafValues></_>
<_><internalNodes>1 2 271 -0.00308 0 -2 272 0.03586 -1 -3 273 -0.01419</internalNodes><leafValues>-0.2036 -0.1275 -0.0125 0.0237</leafValues></_>
<_><internalNodes>1 2 274 0.00778 0 -2 275 -0.01987 -1 -3 276 -0.0029</internalNodes><leafValues>0.117 -0.1103 -0.0377 0.1049</leafValues></_>
<_><internalNodes>1 2 277 -0.00381 0 -2 278 -0.00461 -1 -3 279 -0.00174</internalNodes><leafValues>-0.0898 -0.1196 0.114 0.009</leafValues></_>
<_><internalNodes>1 2 280 0.07358 0 -2 281 -0.121 -1 -3 282 -0.01462</internalNodes><leafValues>0.093 -0.1055 -0.0265 0.1985</leafValues></_>
<_><internalNodes>1 2 283 -0.02939 0 -2 284 -0.07272 -1 -3 285 0.01016</internalNodes><leafValues>0.1402 0.0241 -0.1735 -0.1244</leafValues></_>
<_><internalNodes>1 2 286 0.00479 0 -2 287 0.08871 -1 -3 288 0.03494</internalNodes><leafValues>-0.0027 -0.1447 0.1177 0.0664</leafValues></_>
<_><internalNodes>1 2 289 0.004 0 -2 290 -0.18832 -1 -3 291 0.08548</internalNodes><leafValues>-0.1275 -0.161 0.0253 -0.0065</leafValues></_>
<_><internalNodes>1 2 292 0.00345 0 -2 293 0.01602 -1 -3 294 -0.02676</internalNodes><leafValues>-0.0165 -0.084 -0.2089 0.0775</leafValues></_>
<_><internalNodes>1 2 295 -0.00296 0 -2 296 -0.00723 -1 -3 297 -0.00375</internalNodes><leafValues>-0.1451 0.0429 0.0929 -0.0543</leafValues></_>
<_><internalNodes>1 2 298 -0.00461 0 -2 299 -0.0112 -1 -3 300 -0.01755</internalNodes><leafValues>-0.2761 -0.1263 -0.1097 0.0239</leafValues></_>
<_><internalNodes>1 2 301 -0.0079 0 -2 302 -0.01901 -1 -3 303 -0.00204</internalNodes><leafValues>-0.0089 0.0677 -0.1829 -0.0124</leafValues></_>
<_><internalNodes>1 2 304 0.02573 0 -2 305 -0.01578 -1 -3 306 0.15073</internalNodes><leafValues>-0.1669 0.0517 -0.0079 0.2028</leafValues></_>
<_><internalNodes>1 2 307 0.00693 0 -2 308 0.01498 -1 -3 309 -0.00497</internalNodes><leafValues>0.0 -0.0212 0.1311 -0.1428</leafValues></_>
<_><internalNodes>1 2 310 0.00888 0 -2 311 -0.00369 -1 -3 312 0.02017</internalNodes><leafValues>-0.1051 -0.1193 0.0229 -0.2452</leafValues></_>
<_><internalNodes>1 2 313 -0.00046 0 -2 314 -0.01144 -1 -3 315 0.02219</internalNodes><leafValues>-0.0778 0.0437 0.0697 -0.0869</leafValues></_>
<_><internalNodes>1 2 316 0.0087 0 -2 317 0.00504 -1 -3 318 -0.00259</internalNodes><leafValues>-0.0633 0.1715 0.0391 -0.021</leafValues></_>
<_><internalNodes>1 2 319 0.00223 0 -2 320 0.00089 -1 -3 321 0.01694</internalNodes><leafValues>-0.0214 -0.1057 0.0637 0.0901</leafValues></_>
<_><internalNodes>1 2 322 -0.01016 0 -2 323 0.043 -1 -3 324 -0.04837</internalNodes><leafValues>0.0201 0.0892 0.1805 -0.0523</leafValues></_>
<_><internalNodes>1 2 325 0.02133 0 -2 326 -0.0043 -1 -3 327 0.03244</internalNodes><leafValues>0.061 -0.1614 -0.019 0.0666</leafValues></_>
<_><internalNodes>1 2 328 0.01627 0 -2 329 0.00961 -1 -3 330 0.03525</internalNodes><leafValues>-0.0075 -0.1303 0.0739 0.0609</leafValues></_>
<_><internalNodes>1 2 331 0.0704 0 -2 332 -0.27029 -1 -3 333 -0.00266</internalNodes><leafValues>-0.1678 0.2108 0.0033 -0.0337</leafValues></_>
<_><internalNodes>1 2 334 -0.01431 0 -2 335 -0.03036 -1 -3 336 -0.00851</internalNodes><leafValues>-0.0837 0.0305 0.1386 -0.067</leafValues></_>
<_><internalNodes>1 2 337 -0.10422 0 -2 338 -0.0145 -1 -3 339 0.01077</internalNodes><leafValues>0.2181 0.0008 0.0429 -0.1358</leafValues></_>
<_><internalNodes>1 2 340 -0.0065 0 -2 341 -0.06607 -1 -3 342 -0.00607</internalNodes><leafValues>0.0804 0.0355 -0.1636 -0.0469</leafValues></_>
<_><internalNodes>1 2 343 0.00388 0 -2 344 -0.00204 -1 -3 345 0.0076</internalNodes><leafValues>0.0785 0.0782 -0.0651 -0.0716</leafValues></_>
<_><internalNodes>1 2 346 0.01804 0 -2 347 0.00351 -1 -3 348 0.07297</internalNodes><leafValues>0.0341 -0.1586 -0.0753 0.1146</leafValues></_>
<_><internalNodes>1 2 349 -0.00394 0 -2 350 -0.0015 -1 -3 351 0.06387</internalNodes><leafValues>0.082 -0.0446 -0.0321 0.1217</leafValues></_>
<_><internalNodes>1 2 352 -0.02042 0 -2 353 0.03543 -1 -3 354 -0.08743</internalNodes><leafValues>-0.1674 -0.1846 0.0115 0.0152</leafValues></_>
<_><internalNodes>1 2 355 0.01016 0 -2 356 -0.01187 -1 -3 357 0.09354</internalNodes><leafValues>-0.0831 -0.1395 0.0219 0.2107</leafValues></_>
<_><internalNodes>1 2 358 0.10184 0 -2 359 -0.00406 -1 -3 360 -0.15414</internalNodes><leafValues>0.1219 0.2436 -0.0249 0.0307</leafValues></_>
<_><internalNodes>1 2 361 0.07883 0 -2 362 -0.00192 -1 -3 363 -0.03189</internalNodes><leafValues>0.0387 0.0799 -0.0361 -0.1825</leafValues></_>
<_><internalNodes>1 2 364 -0.10934 0 -2 365 -0.11526 -1 -3 366 0.06619</internalNodes><leafValues>0.0512 0.022 -0.215 -0.1252</leafValues></_>
<_><internalNodes>1 2 367 -0.00272 0 -2 368 -0.01407 -1 -3 369 0.01083</internalNodes><leafValues>0.0337 0.0304 -0.1214 -0.0926</leafValues></_>
<_><internalNodes>1 2 370 -0.02652 0 -2 371 0.00455 -1 -3 372 -0.00204</internalNodes><leafValues>-0.0828 -0.1051 -0.2306 0.0169</leafValues></_>
<_><internalNodes>1 2 373 0.00235 0 -2 374 0.0079 -1 -3 375 0.00943</internalNodes><leafValues>-0.0677 0.0852 0.0552 -0.0785</leafValues></_>
<_><internalNodes>1 2 376 0.01346 0 -2 377 0.00491 -1 -3 378 0.00607</internalNodes><leafValues>0.0223 -0.1272 -0.1085 0.1331</leafValues></_>
<_><internalNodes>1 2 379 0.00577 0 -2 380 -0.00461 -1 -3 381 -0.02548</internalNodes><leafValues>-0.0791 -0.0867 0.0181 0.0912</leafValues></_>
<_><internalNodes>1 2 382 0.02756 0 -2 383 -0.00656 -1 -3 384 -0.07114</internalNodes><leafValues>-0.0935 0.1489 0.0263 -0.1306</leafValues></_>
<_><internalNodes>1 2 385 0.00998 0 -2 386 0.00412 -1 -3 387 0.02481</internalNodes><leafValues>-0.0197 -0.1009 0.0649 -0.2922</leafValues></_>
<_><internalNodes>1 2 388 0.00064 0 -2 389 -0.02274 -1 -3 390 -0.00278</internalNodes><leafValues>0.225 0.0446 0.0384 -0.0321</leafValues></_>
<_><internalNodes>1 2 391 0.00131 0 -2 392 -0.00461 -1 -3 393 -0.01547</internalNodes><leafValues>0.0283 -0.1184 -0.0523 0.0609</leafValues></_>
<_><internalNodes>1 2 394 0.00223 0 -2 395 -0.00351 -1 -3 396 -0.00595</internalNodes><leafValues>0.0643 -0.0804 -0.0474 0.0942</leafValues></_>
<_><internalNodes>1 2 397 0.01614 0 -2 398 -0.00064 -1 -3 399 0.03665</internalNodes><leafValues>-0.0521 -0.1158 0.0362 0.0942</leafValues></_>
<_><internalNodes>1 2 400 -0.00345 0 -2 401 0.00351 -1 -3 402 0.00394</internalNodes><leafValues>-0.184 0.0238 -0.0424 -0.0889</leafValues></_>
<_><internalNodes>1 2 403 0.00363 0 -2 404 -0.00107 -1 -3 405 0.1022</internalNodes><leafValues>-0.0471 -0.1114 0.0338 0.0477</leafValues></_>
<_><internalNodes>1 2 406 0.00253 0 -2 407 0.00864 -1 -3 408 0.04318</internalNodes><leafValues>0.004 -0.1286 0.1464 0.109</leafValues></_>
<_><internalNodes>1 2 409 -0.00253 0 -2 410 -0.10367 -1 -3 411 0.00485</internalNodes><leafValues>0.1988 0.0256 -0.0991 -0.0646</leafValues></_>
<_><internalNodes>1 2 412 0.00552 0 -2 413 -0.0137 -1 -3 414 -0.06277</internalNodes><leafValues>0.1351 0.0885 0.0009 -0.1273</leafValues></_>
<_><internalNodes>1 2 415 -0.00717 0 -2 416 -0.02805 -1 -3 417 -0.00021</internalNodes><leafValues>0.1051 0.0315 -0.1818 -0.0348</leafValues></_>
<_><internalNodes>1 2 418 -0.00485 0 -2 419 -0.0831 -1 -3 420 -0.01688</internalNodes><leafValues>0.1671 -0.1089 0.0226 0.0116</leafValues></_>
<_><internalNodes>1 2 421 -0.00546 0 -2 422 -0.00156 -1 -3 423 0.0015</internalNodes><leafValues>-0.0746 -0.0592 0.0887 0.0552</leafValues></_>
<_><internalNodes>1 2 424 -0.06168 0 -2 425 0.0137 -1 -3 426 0.00656</internalNodes><leafValues>-0.0054 -0.0348 0.1581 0.0429</leafValues></_>
<_><internalNodes>1 2 427 -0.00577 0 -2 428 -0.00198 -1 -3 429 -0.00192</internalNodes><leafValues>-0.0392 0.0745 -0.2345 -0.0149</leafValues></_>
<_><internalNodes>1 2 430 -0.00369 0 -2 431 -0.00784 -1 -3 432 0.00052</internalNodes><leafValues>-0.0928 -0.0512 0.0788 0.0123</leafValues></_>
<_><internalNodes>1 2 433 0.06839 0 -2 434 -0.00546 -1 -3 435 0.02255</internalNodes><leafValues>-0.1061 0.0176 0.0026 0.175</leafValues></_>
<_><internalNodes>1 2 436 -0.01126 0 -2 437 0.10001 -1 -3 438 0.03812</internalNodes><leafValues>-0.1931 0.0264 0.1634 -0.0518</leafValues></_>
<_><internalNodes>1 2 439 0.02054 0 -2 440 -0.00131 -1 -3 441 -0.01486</internalNodes><leafValues>-0.0982 0.2124 0.0051 0.0466</leafValues></_>
<_><internalNodes>1 2 442 0.01291 0 -2 443 0.01529 -1 -3 444 0.03891</internalNodes><leafValues>0.0215 -0.1341 -0.1084 0.03</leafValues></_>
<_><internalNodes>1 2 445 0.02359 0 -2 446 -0.01413 -1 -3 447 0.00125</internalNodes><leafValues>0.1749 -0.1898 0.0002 0.0058</leafValues></_>
<_><internalNodes>1 2 448 0.00626 0 -2 449 -0.01492 -1 -3 450 -0.13748</internalNodes><leafValues>0.0856 -0.1335 -0.03 0.0885</leafValues></_>
<_><internalNodes>1 2 451 0.01358 0 -2 452 -0.02548 -1 -3 453 -0.0004</internalNodes><leafValues>0.0869 -0.0293 -0.033 0.1333</leafValues></_>
<_><internalNodes>1 2 454 -0.01254 0 -2 455 0.01431 -1 -3 456 -0.01425</internalNodes><leafValues>0.0983 0.047 -0.0434 -0.045</leafValues></_>
<_><internalNodes>1 2 457 0.00534 0 -2 458 0.00931 -1 -3 459 0.00723</internalNodes><leafValues>-0.0023 -0.1511 0.1189 0.0689</leafValues></_>
<_><internalNodes>1 2 460 -0.03842 0 -2 461 -0.01407 -1 -3 462 -0.00046</internalNodes><leafValues>0.1976 -0.0336 -0.0926 0.033</leafValues></_>
<_><internalNodes>1 2 463 0.01627 0 -2 464 0.01785 -1 -3 465 0.01688</internalNodes><leafValues>0.0187 -0.1431 -0.1229 0.1489</leafValues></_>
<_><internalNodes>1 2 466 -0.00351 0 -2 467 0.00064 -1 -3 468 -0.00082</internalNodes><leafValues>-0.0198 -0.068 0.0932 0.0142</leafValues></_>
<_><internalNodes>1 2 469 -0.01041 0 -2 470 0.01199 -1 -3 471 -0.00369</internalNodes><leafValues>-0.1305 0.0644 0.0523 -0.0126</leafValues></_>
<_><internalNodes>1 2 472 0.00687 0 -2 473 -0.05801 -1 -3 474 0.0162</internalNodes><leafValues>-0.1169 -0.099 0.0216 0.1424</leafValues></_>
<_><internalNodes>1 2 475 0.00076 0 -2 476 -0.00125 -1 -3 477 -0.01755</internalNodes><leafValues>-0.0799 0.058 0.0449 -0.0789</leafValues></_>
<_><internalNodes>1 2 478 -0.00632 0 -2 479 -0.00858 -1 -3 480 -0.00204</internalNodes><leafValues>0.0586 0.0561 -0.1338 -0.0157</leafValues></_>
<_><internalNodes>1 2 481 0.00211 0 -2 482 -0.00607 -1 -3 483 0.03537</internalNodes><leafValues>0.0278 0.0797 -0.0531 -0.1236</leafValues></_>
<_><internalNodes>1 2 484 0.00601 0 -2 485 0.00156 -1 -3 486 0.03867</internalNodes><leafValues>0.0259 -0.0934 -0.0721 0.101</leafValues></_>
<_><internalNodes>1 2 487 0.00778 0 -2 488 -0.00082 -1 -3 489 -0.10416</internalNodes><leafValues>-0.043 0.177 0.0277 -0.1637</leafValues></_>
<_><internalNodes>1 2 490 -0.00449 0 -2 491 -0.02744 -1 -3 492 0.00626</internalNodes><leafValues>0.0553 -0.0085 -0.1541 0.078</leafValues></_>
<_><internalNodes>1 2 493 -0.01175 0 -2 494 0.01144 -1 -3 495 -0.00156</internalNodes><leafValues>-0.1527 0.0398 0.0075 -0.0318</leafValues></_>
<_><internalNodes>1 2 496 0.02274 0 -2 497 0.00082 -1 -3 498 -0.02878</internalNodes><leafValues>0.0211 -0.2721 -0.054 -0.084</leafValues></_>
<_><internalNodes>1 2 499 -0.00266 0 -2 500 0.01389 -1 -3 501 -0.004</internalNodes><leafValues>0.0818 0.0343 -0.0595 -0.0638</leafValues></_>
<_><internalNodes>1 2 502 -0.01395 0 -2 503 0.01108 -1 -3 504 -0.0007</internalNodes><leafValues>0.0352 0.0178 0.1887 -0.0498</leafValues></_>
<_><internalNodes>1 2 505 0.1113 0 -2 506 -0.00687 -1 -3 507 -0.00565</internalNodes><leafValues>-0.0665 0.0239 0.0221 -0.2364</leafValues></_>
<_><internalNodes>1 2 508 0.061 0 -2 509 -0.01895 -1 -3 510 0.01004</internalNodes><leafValues>0.1326 -0.1577 0.0007 0.0131</leafValues></_>
<_><internalNodes>1 2 511 0.02628 0 -2 512 -0.00729 -1 -3 513 -0.00174</internalNodes><leafValues>0.0419 -0.0392 -0.0347 0.1174</leafValues></_>
<_><internalNodes>1 2 514 0.01553 0 -2 515 -0.02292 -1 -3 516 0.01193</internalNodes><leafValues>-0.0523 -0.1881 0.0213 0.0104</leafValues></_>
<_><internalNodes>1 2 517 0.00607 0 -2 518 -0.02536 -1 -3 519 -0.00101</internalNodes><leafValues>0.0638 0.0959 -0.0412 -0.0107</leafValues></_>
<_><internalNodes>1 2 520 -0.00241 0 -2 521 -0.00601 -1 -3 522 0.00388</internalNodes><leafValues>0.1078 -0.0134 -0.1104 0.0654</leafValues></_>
<_><internalNodes>1 2 523 -0.12265 0 -2 524 0.03714 -1 -3 525 0.14621</internalNodes><leafValues>-0.1932 0.0327 0.0081 -0.038</leafValues></_>
<_><internalNodes>1 2 526 0.05466 0 -2 527 0.00388 -1 -3 528 0.01419</internalNodes><leafValues>0.0174 -0.2224 -0.0882 -0.0397</leafValues></_>
<_><internalNodes>1 2 529 -0.077 0 -2 530 0.00577 -1 -3 531 -0.07162</internalNodes><leafValues>-0.0692 -0.1029 -0.2577 0.0175</leafValues></_>
<_><internalNodes>1 2 532 0.00217 0 -2 533 -0.00803 -1 -3 534 -0.00406</internalNodes><leafValues>-0.0564 0.0411 0.0342 -0.0788</leafValues></_>
<_><internalNodes>1 2 535 -0.00424 0 -2 536 0.04837 -1 -3 537 0.03915</internalNodes><leafValues>0.0271 0.0302 -0.0935 -0.0683</leafValues></_>
<_><internalNodes>1 2 538 -0.00095 0 -2 539 -0.10483 -1 -3 540 0.043</internalNodes><leafValues>0.0718 0.0327 -0.0709 -0.0897</leafValues></_>
<_><internalNodes>1 2 541 -0.04233 0 -2 542 -0.0253 -1 -3 543 0.0173</internalNodes><leafValues>0.0863 0.0136 -0.2462 -0.0823</leafValues></_>
<_><internalNodes>1 2 544 -0.00705 0 -2 545 -0.00504 -1 -3 546 0.00253</internalNodes><leafValues>0.2464 0.0086 0.0228 -0.0803</leafValues></_>
<_><internalNodes>1 2 547 0.02762 0 -2 548 0.05319 -1 -3 549 0.01614</internalNodes><leafValues>0.0269 -0.1116 -0.0937 0.1643</leafValues></_>
<_><internalNodes>1 2 550 -0.33371 0 -2 551 -0.01218 -1 -3 552 -0.08835</internalNodes><leafValues>0.1632 -0.0321 -0.0067 0.0861</leafValues></_>
<_><internalNodes>1 2 553 -0.09109 0 -2 554 -0.2023 -1 -3 555 0.01205</internalNodes><leafValues>0.0713 -0.017 -0.0363 0.1187</leafValues></_>
<_><internalNodes>1 2 556 -0.01059 0 -2 557 -0.0466 -1 -3 558 0.00064</internalNodes><leafValues>0.0627 0.0298 -0.0686 -0.0491</leafValues></_>
<_><internalNodes>1 2 559 -0.00082 0 -2 560 0.07339 -1 -3 561 0.04837</internalNodes><leafValues>0.0361 0.0217 -0.0587 -0.1089</leafValues></_>
<_><internalNodes>1 2 562 -0.00662 0 -2 563 0.00046 -1 -3 564 0.09958</internalNodes><leafValues>-0.0022 0.0029 0.1438 -0.0838</leafValues></_>
<_><internalNodes>1 2 565 -0.00681 0 -2 566 -0.00967 -1 -3 567 -0.00015</internalNodes><leafValues>0.1592 -0.0604 0.0282 0.0079</leafValues></_>
<_><internalNodes>1 2 568 0.0054 0 -2 569 -0.00229 -1 -3 570 0.01181</internalNodes><leafValues>0.0377 -0.0734 -0.028 0.0437</leafValues></_>
<_><internalNodes>1 2 571 0.00272 0 -2 572 -0.01102 -1 -3 573 -0.00058</internalNodes><leafValues>0.0091 -0.0484 -0.0913 0.0598</leafValues></_>
<_><internalNodes>1 2 574 -0.00467 0 -2 575 0.01785 -1 -3 576 0.0018</internalNodes><leafValues>0.0956 -0.0415 -0.0581 0.0417</leafValues></_>
<_><internalNodes>1 2 577 -0.00131 0 -2 578 0.0278 -1 -3 579 -0.00259</internalNodes><leafValues>-0.0816 0.0524 0.1621 -0.0095</leafValues></_>
<_><internalNodes>1 2 580 -0.01022 0 -2 581 -0.01205 -1 -3 582 0.00491</internalNodes><leafValues>0.0206 0.0126 -0.1579 -0.1144</leafValues></_>
<_><internalNodes>1 2 583 -0.00357 0 -2 584 0.03824 -1 -3 585 -0.00479</internalNodes><leafValues>-0.1127 0.0667 0.097 -0.0096</leafValues></_>
<_><internalNodes>1 2 586 -0.00797 0 -2 587 -0.15414 -1 -3 588 -0.00186</internalNodes><leafValues>0.1653 0.0409 0.0314 -0.0293</leafValues></_>
<_><internalNodes>1 2 589 0.0134 0 -2 590 -0.04758 -1 -3 591 -0.0065</internalNodes><leafValues>0.0724 -0.109 -0.0372 0.0699</leafValues></_>
<_><internalNodes>1 2 592 -0.00699 0 -2 593 -0.00296 -1 -3 594 -0.01218</internalNodes><leafValues>-0.0499 0.0767 0.0957 -0.025</leafValues></_>
<_><internalNodes>1 2 595 -0.01047 0 -2 596 0.01889 -1 -3 597 0.02823</internalNodes><leafValues>-0.1627 -0.0009 0.1004 0.0858</leafValues></_>
<_><internalNodes>1 2 598 0.06149 0 -2 599 0.00497 -1 -3 600 -0.01059</internalNodes><leafValues>-0.0051 0.0351 0.0761 -0.1698</leafValues></_>
<_><internalNodes>1 2 601 0.00601 0 -2 602 -0.00235 -1 -3 603 -0.01352</internalNodes><leafValues>0.0504 -0.1546 -0.0413 0.0693</leafValues></_>
<_><internalNodes>1 2 604 -0.0029 0 -2 605 0.01071 -1 -3 606 0.00217</internalNodes><leafValues>-0.1245 -0.0173 0.1595 0.0446</leafValues></_>
<_><internalNodes>1 2 607 0.01962 0 -2 608 0.00333 -1 -3 609 -0.02005</internalNodes><leafValues>0.05 0.1026 -0.0323 -0.0839</leafValues></_>
<_><internalNodes>1 2 610 0.00314 0 -2 611 -0.00674 -1 -3 612 0.01205</internalNodes><leafValues>-0.109 -0.1017 0.0187 0.053</leafValues></_>
<_><internalNodes>1 2 613 -0.00345 0 -2 614 -0.31155 -1 -3 615 -0.00137</internalNodes><leafValues>0.0975 -0.0623 -0.1168 0.0225</leafValues></_>
<_><internalNodes>1 2 616 0.00443 0 -2 617 -0.0007 -1 -3 618 0.00491</internalNodes><leafValues>-0.0276 -0.1329 0.0348 0.0133</leafValues></_>
<_><internalNodes>1 2 619 -0.03171 0 -2 620 0.00638 -1 -3 621 -0.01907</internalNodes><leafValues>0.1038 0.059 -0.1452 -0.0203</leafValues></_>
<_><internalNodes>1 2 622 0.02573 0 -2 623 0.00443 -1 -3 624 -0.05386</internalNodes><leafValues>0.0195 0.0532 -0.061 -0.1572</leafValues></_>
<_><internalNodes>1 2 625 -0.00577 0 -2 626 -0.02573 -1 -3 627 0.00436</internalNodes><leafValues>0.0878 -0.0171 -0.0891 0.042</leafValues></_>
<_><internalNodes>1 2 628 0.00388 0 -2 629 0.00247 -1 -3 630 0.00711</internalNodes><leafValues>-0.0581 0.0667 0.035 -0.03</leafValues></_>
<_><internalNodes>1 2 631 0.01004 0 -2 632 0.02048 -1 -3 633 0.00192</internalNodes><leafValues>0.0169 -0.1067 -0.1061 0.0541</leafValues></_>
<_><internalNodes>1 2 634 0.00699 0 -2 635 -0.00784 -1 -3 636 -0.03116</internalNodes><leafValues>0.0506 0.1467 -0.0087 -0.1688</leafValues></_>
<_><internalNodes>1 2 637 0.00516 0 -2 638 0.00461 -1 -3 639 0.66299</internalNodes><leafValues>0.0133 -0.1849 -0.0783 0.1484</leafValues></_>
<_><internalNodes>1 2 640 0.00375 0 -2 641 0.01785 -1 -3 642 -0.0206</internalNodes><leafValues>0.0058 0.1742 -0.0596 0.0336</leafValues></_>
<_><internalNodes>1 2 643 0.00259 0 -2 644 0.00766 -1 -3 645 -0.02792</internalNodes><leafValues>0.0007 0.0949 0.0893 -0.0798</leafValues></_>
<_><internalNodes>1 2 646 0.01248 0 -2 647 0.00168 -1 -3 648 -0.02023</internalNodes><leafValues>0.0206 0.0492 -0.0508 -0.2219</leafValues></_>
<_><internalNodes>1 2 649 0.02335 0 -2 650 -0.01157 -1 -3 651 -0.0087</internalNodes><leafValues>-0.1665 0.1771 -0.0031 0.0419</leafValues></_>
<_><internalNodes>1 2 652 0.02109 0 -2 653 -0.01285 -1 -3 654 0.00491</internalNodes><leafValues>0.0481 0.1062 -0.0427 -0.0404</leafValues></_>
<_><internalNodes>1 2 655 0.01541 0 -2 656 -0.00192 -1 -3 657 0.0043</internalNodes><leafValues>0.035 0.0995 -0.0265 -0.0726</leafValues></_>
<_><internalNodes>1 2 658 0.0032 0 -2 659 0.00497 -1 -3 660 0.00931</internalNodes><leafValues>0.0019 -0.0476 0.1055 -0.1859</leafValues></_>
<_><internalNodes>1 2 661 0.01126 0 -2 662 0.0004 -1 -3 663 -0.01126</internalNodes><leafValues>-0.0214 0.0527 0.0493 -0.1329</leafValues></_>
<_><internalNodes>1 2 664 -0.00247 0 -2 665 -0.00528 -1 -3 666 0.00772</internalNodes><leafValues>-0.1336 -0.0012 0.0777 -0.0962</leafValues></_>
<_><internalNodes>1 2 667 0.08475 0 -2 668 -0.01004 -1 -3 669 0.0433</internalNodes><leafValues>-0.0598 -0.1201 0.0198 0.1374</leafValues></_>
<_><internalNodes>1 2 670 0.056 0 -2 671 0.00729 -1 -3 672 0.04001</internalNodes><leafValues>-0.0899 -0.0065 0.0098 0.1298</leafValues></_>
<_><internalNodes>1 2 673 0.00058 0 -2 674 0.00974 -1 -3 675 -0.0007</internalNodes><leafValues>-0.0147 0.0719 -0.1056 -0.0067</leafValues></_>
<_><internalNodes>1 2 676 0.00089 0 -2 677 -0.01077 -1 -3 678 0.004</internalNodes><leafValues>-0.0338 -0.0231 0.0297 -0.1338</leafValues></_>
<_><internalNodes>1 2 679 -0.0159 0 -2 680 0.00558 -1 -3 681 0.01535</internalNodes><leafValues>-0.1471 -0.0022 0.0139 0.093</leafValues></_>
<_><internalNodes>1 2 682 -0.00119 0 -2 683 -0.01505 -1 -3 684 0.00278</internalNodes><leafValues>0.026 -0.0196 -0.0939 0.0504</leafValues></_>
<_><internalNodes>1 2 685 -0.46585 0 -2 686 0.06009 -1 -3 687 0.00192</internalNodes><leafValues>-0.1424 -0.0146 0.1205 0.0613</leafValues></_>
<_><internalNodes>1 2 688 0.00589 0 -2 689 -0.04068 -1 -3 690 0.02029</internalNodes><leafValues>0.071 -0.0949 -0.001 0.107</leafValues></_>
<_><internalNodes>1 2 691 0.00168 0 -2 692 0.00467 -1 -3 693 -0.00113</internalNodes><leafValues>0.0005 -0.056 -0.1069 0.0464</leafValues></_>
<_><internalNodes>1 2 694 0.00357 0 -2 695 0.00381 -1 -3 696 -0.07394</internalNodes><leafValues>-0.0089 0.047 0.054 -0.1434</leafValues></_>
<_><internalNodes>1 2 697 0.00241 0 -2 698 -0.00638 -1 -3 699 0.00314</internalNodes><leafValues>0.0279 0.0609 -0.0431 -0.0479</leafValues></_>
<_><internalNodes>1 2 700 -0.01535 0 -2 701 0.01328 -1 -3 702 -0.25443</internalNodes><leafValues>-0.1079 -0.1093 0.0666 0.0151</leafValues></_>
<_><internalNodes>1 2 703 -0.07523 0 -2 704 0.02963 -1 -3 705 -0.00046</internalNodes><leafValues>0.0509 0.0105 0.2477 -0.0463</leafValues></_>
<_><internalNodes>1 2 706 0.00565 0 -2 707 -0.03165 -1 -3 708 -0.0054</internalNodes><leafValues>0.0744 0.1078 -1e-04 -0.1091</leafValues></_>
<_><internalNodes>1 2 709 0.0347 0 -2 710 -0.00613 -1 -3 711 -0.01419</internalNodes><leafValues>-0.0823 -0.228 0.0125 -0.0311</leafValues></_>
<_><internalNodes>1 2 712 0.01309 0 -2 713 -0.00125 -1 -3 714 -0.22165</internalNodes><leafValues>0.0471 0.111 -0.0155 -0.114</leafValues></_>
<_><internalNodes>1 2 715 0.02304 0 -2 716 -0.00174 -1 -3 717 0.01828</internalNodes><leafValues>0.0332 -0.1553 -0.021 0.0475</leafValues></_>
<_><internalNodes>1 2 718 0.01456 0 -2 719 -0.00943 -1 -3 720 0.25681</internalNodes><leafValues>0.0866 -0.0837 -0.0007 0.1128</leafValues></_>
<_><internalNodes>1 2 721 -0.00693 0 -2 722 0.00046 -1 -3 723 0.01041</internalNodes><leafValues>0.0089 -0.0063 0.1246 -0.1499</leafValues></_>
<_><internalNodes>1 2 724 -0.00284 0 -2 725 -0.14536 -1 -3 726 0.00021</internalNodes><leafValues>0.125 -0.014 -0.0724 0.0398</leafValues></_>
<_><internalNodes>1 2 727 -0.01016 0 -2 728 0.01553 -1 -3 729 0.00418</internalNodes><leafValues>-0.1611 -0.0104 0.006 0.0446</leafValues></_>
<_><internalNodes>1 2 730 -0.01492 0 -2 731 -0.02322 -1 -3 732 0.02383</internalNodes><leafValues>0.178 0.0115 0.0161 -0.0631</leafValues></_>
<_><internalNodes>1 2 733 0.00388 0 -2 734 -0.06827 -1 -3 735 0.03513</internalNodes><leafValues>0.0638 0.0761 -0.0213 -0.1095</leafValues></_>
<_><internalNodes>1 2 736 0.00137 0 -2 737 -0.0408 -1 -3 738 0.02274</internalNodes><leafValues>-0.0768 -0.0031 0.0189 0.0609</leafValues></_>
<_><internalNodes>1 2 739 -0.00754 0 -2 740 0.00674 -1 -3 741 -0.01047</internalNodes><leafValues>-0.0668 -0.104 0.1237 -0.001</leafValues></_>
<_><internalNodes>1 2 742 -0.00613 0 -2 743 0.00497 -1 -3 744 0.00851</internalNodes><leafValues>0.0735 -0.0384 -0.0805 0.0364</leafValues></_>
<_><internalNodes>1 2 745 0.00937 0 -2 746 0.0112 -1 -3 747 0.02084</internalNodes><leafValues>-0.0048 -0.2087 0.067 -0.0336</leafValues></_>
<_><internalNodes>1 2 748 0.00345 0 -2 749 -0.03323 -1 -3 750 0.04971</internalNodes><leafValues>-0.1166 -0.1505 0.016 0.0365</leafValues></_>
<_><internalNodes>1 2 751 0.00131 0 -2 752 -0.01285 -1 -3 753 0.04935</internalNodes><leafValues>0.0435 0.0087 -0.0313 0.1046</leafValues></_>
<_><internalNodes>1 2 754 0.05191 0 -2 755 0.01413 -1 -3 756 0.05331</internalNodes><leafValues>-0.0085 -0.2245 0.0626 0.0654</leafValues></_>
<_><internalNodes>1 2 757 -0.01389 0 -2 758 0.04965 -1 -3 759 -0.00211</internalNodes><leafValues>-0.056 -0.061 0.131 0.0082</leafValues></_>
<_><internalNodes>1 2 760 -0.00461 0 -2 761 0.00351 -1 -3 762 -0.00314</internalNodes><leafValues>-0.1146 -0.0671 0.0495 0.0166</leafValues></_>
<_><internalNodes>1 2 763 0.00113 0 -2 764 0.00253 -1 -3 765 -0.00241</internalNodes><leafValues>-0.0023 0.0654 -0.0951 -0.0276</leafValues></_>
<_><internalNodes>1 2 766 -0.00247 0 -2 767 -0.04733 -1 -3 768 -0.03476</internalNodes><leafValues>0.149 0.1295 -0.1047 0.0013</leafValues></_>
<_><internalNodes>1 2 769 -0.00119 0 -2 770 0.0004 -1 -3 771 -0.00455</internalNodes><leafValues>-0.0075 0.0372 0.0868 -0.042</leafValues></_>
<_><internalNodes>1 2 772 -0.00143 0 -2 773 -0.01401 -1 -3 774 0.00076</internalNodes><leafValues>0.0965 0.0364 -0.0644 -0.0441</leafValues></_>
<_><internalNodes>1 2 775 0.00461 0 -2 776 0.05258 -1 -3 777 -0.0054</internalNodes><leafValues>0.0216 -0.08 -0.0984 0.0325</leafValues></_>
<_><internalNodes>1 2 778 0.00247 0 -2 779 0.00534 -1 -3 780 -0.00015</internalNodes><leafValues>-0.0016 0.0493 0.0546 -0.0707</leafValues></_>
<_><internalNodes>1 2 781 0.00919 0 -2 782 0.00198 -1 -3 783 -0.00095</internalNodes><leafValues>-0.0311 -0.0267 0.0338 0.0882</leafValues></_>
<_><internalNodes>1 2 784 -0.00089 0 -2 785 -0.07169 -1 -3 786 0.00436</internalNodes><leafValues>-0.0998 -0.0306 0.051 0.0352</leafValues></_>
<_><internalNodes>1 2 787 -0.01834 0 -2 788 0.01309 -1 -3 789 0.00668</internalNodes><leafValues>-0.1783 0.015 -0.0483 -0.0535</leafValues></_>
<_><internalNodes>1 2 790 -0.00894 0 -2 791 0.03262 -1 -3 792 0.00919</internalNodes><leafValues>0.0374 0.0066 0.2534 -0.066</leafValues></_>
<_><internalNodes>1 2 793 0.00125 0 -2 794 0.00278 -1 -3 795 0.00064</internalNodes><leafValues>-0.0494 0.0506 0.0283 -0.0614</leafValues></_>
<_><internalNodes>1 2 796 -0.00461 0 -2 797 0.28036 -1 -3 798 -0.0546</internalNodes><leafValues>-0.105 -0.0996 0.0258 0.0152</leafValues></_>
<_><internalNodes>1 2 799 -0.01041 0 -2 800 0.04477 -1 -3 801 -0.0062</internalNodes><leafValues>-0.1199 0.0613 0.0479 -0.0082</leafValues></_>
<_><internalNodes>1 2 802 0.00552 0 -2 803 -0.00821 -1 -3 804 -0.00912</internalNodes><leafValues>0.0603 -0.105 -0.0341 0.0511</leafValues></_>
<_><internalNodes>1 2 805 -0.00742 0 -2 806 0.11276 -1 -3 807 0.01089</internalNodes><leafValues>-0.0917 0.0162 0.0841 -0.0938</leafValues></_>
<_><internalNodes>1 2 808 -0.21017 0 -2 809 0.04654 -1 -3 810 -0.01871</internalNodes><leafValues>0.0041 -0.1306 0.1443 -0.0028</leafValues></_>
<_><internalNodes>1 2 811 -0.00113 0 -2 812 0.2095 -1 -3 813 -0.00925</internalNodes><leafValues>-0.0602 0.0441 0.1543 -0.0055</leafValues></_>
<_><internalNodes>1 2 814 -0.00015 0 -2 815 0.00101 -1 -3 816 -0.01682</internalNodes><leafValues>-0.0606 0.0243 0.0454 -0.0674</leafValues></_>
<_><internalNodes>1 2 817 -0.00229 0 -2 818 0.0275 -1 -3 819 -0.00229</internalNodes><leafValues>0.0645 0.029 -0.041 -0.0368</leafValues></_>
<_><internalNodes>1 2 820 0.00052 0 -2 821 -0.00107 -1 -3 822 -0.01547</internalNodes><leafValues>-0.0209 0.079 0.0309 -0.0662</leafValues></_>
<_><internalNodes>1 2 823 0.00204 0 -2 824 -0.01291 -1 -3 825 0.05875</internalNodes><leafValues>0.0664 -0.104 -0.0063 0.002</leafValues></_>
<_><internalNodes>1 2 826 -0.00424 0 -2 827 0.04367 -1 -3 828 0.00064</internalNodes><leafValues>-0.1546 0.0176 0.0564 -0.0327</leafValues></_>
<_><internalNodes>1 2 829 0.00558 0 -2 830 -0.00864 -1 -3 831 -0.0029</internalNodes><leafValues>-0.1011 0.1218 -0.0028 0.011</leafValues></_>
<_><internalNodes>1 2 832 0.00644 0 -2 833 0.00089 -1 -3 834 -0.03366</internalNodes><leafValues>0.0314 0.17 -0.0362 -0.0598</leafValues></_>
<_><internalNodes>1 2 835 -0.01779 0 -2 836 -0.00473 -1 -3 837 -0.09171</internalNodes><leafValues>0.1657 -0.073 0.011 0.0014</leafValues></_>
<_><internalNodes>1 2 838 -0.00424 0 -2 839 -0.11288 -1 -3 840 -0.00064</internalNodes><leafValues>0.115 -0.0252 -0.13 0.0247</leafValues></_>
<_><internalNodes>1 2 841 -0.01743 0 -2 842 -0.00882 -1 -3 843 -0.05386</internalNodes><leafValues>-0.0793 0.0562 0.0645 -0.0237</leafValues></_>
<_><internalNodes>1 2 844 0.00668 0 -2 845 -0.0054 -1 -3 846 -0.01767</internalNodes><leafValues>0.0552 -0.0547 -0.0501 0.0652</leafValues></_>
<_><internalNodes>1 2 847 0.05289 0 -2 848 0.09323 -1 -3 849 -0.00986</internalNodes><leafValues>-0.0184 0.1366 0.0626 -0.0273</leafValues></_>
<_><internalNodes>1 2 850 0.04495 0 -2 851 0.02188 -1 -3 852 0.05289</internalNodes><leafValues>0.0177 -0.1571 -0.0532 0.1077</leafValues></_>
<_><internalNodes>1 2 853 0.00827 0 -2 854 -0.00522 -1 -3 855 -0.00034</internalNodes><leafValues>-0.077 0.167 0.0013 0.032</leafValues></_>
<_><internalNodes>1 2 856 -0.00204 0 -2 857 -0.04758 -1 -3 858 0.00577</internalNodes><leafValues>-0.0486 -0.0622 0.0373 0.029</leafValues></_>
<_><internalNodes>1 2 859 0.00272 0 -2 860 -0.00211 -1 -3 861 0.00137</internalNodes><leafValues>0.0173 0.0055 -0.0548 0.0652</leafValues></_>
<_><internalNodes>1 2 862 0.0394 0 -2 863 -0.00174 -1 -3 864 -0.03421</internalNodes><leafValues>0.0397 0.0391 -0.0195 -0.1031</leafValues></_>
<_><internalNodes>1 2 865 0.00949 0 -2 866 -0.00711 -1 -3 867 0.01254</internalNodes><leafValues>0.0373 -0.154 -0.0112 0.0173</leafValues></_>
<_><internalNodes>1 2 868 -0.01407 0 -2 869 -0.00674 -1 -3 870 0.00143</internalNodes><leafValues>0.0902 -0.0521 -0.0216 0.0145</leafValues></_>
<_><internalNodes>1 2 871 0.00504 0 -2 872 -0.02402 -1 -3 873 0.01059</internalNodes><leafValues>-0.074 -0.0521 0.0218 -0.1698</leafValues></_>
<_><internalNodes>1 2 874 -0.00461 0 -2 875 0.01877 -1 -3 876 0.00308</internalNodes><leafValues>-0.0641 0.0299 0.0834 -0.0605</leafValues></_>
<_><internalNodes>1 2 877 0.00278 0 -2 878 -0.0032 -1 -3 879 0.03336</internalNodes><leafValues>0.0517 -0.087 -0.0095 -0.0012</leafValues></_>
<_><internalNodes>1 2 880 -0.02756 0 -2 881 -0.01456 -1 -3 882 -0.11435</internalNodes><leafValues>0.1303 -0.0684 -0.0902 0.0036</leafValues></_>
<_><internalNodes>1 2 883 -0.07065 0 -2 884 0.0054 -1 -3 885 -0.0032</internalNodes><leafValues>-0.14 0.0364 0.1094 -0.0158</leafValues></_>
<_><internalNodes>1 2 886 -0.00607 0 -2 887 -0.08688 -1 -3 888 -0.00143</internalNodes><leafValues>0.13 -0.0153 -0.0958 0.0331</leafValues></_>
<_><internalNodes>1 2 889 -0.00565 0 -2 890 -0.00211 -1 -3 891 -0.0062</internalNodes><leafValues>-0.1305 -0.0695 0.0018 0.0183</leafValues></_>
<_><internalNodes>1 2 892 0.00223 0 -2 893 0.0162 -1 -3 894 0.00711</internalNodes><leafValues>-0.0009 -0.031 0.0981 -0.162</leafValues></_>
<_><internalNodes>1 2 895 0.0007 0 -2 896 -0.00656 -1 -3 897 0.00101</internalNodes><leafValues>0.0257 -0.042 -0.058 0.0564</leafValues></_>
<_><internalNodes>1 2 898 -0.00943 0 -2 899 -0.01907 -1 -3 900 -0.03214</internalNodes><leafValues>-0.0031 -0.1362 0.15 -0.0028</leafValues></_>
<_><internalNodes>1 2 901 0.00034 0 -2 902 -0.0278 -1 -3 903 -0.02768</internalNodes><leafValues>0.0626 -0.0868 -0.0377 0.0345</leafValues></_>
<_><internalNodes>1 2 904 0.02145 0 -2 905 0.01395 -1 -3 906 0.03299</internalNodes><leafValues>0.0236 -0.0992 -0.0368 0.0405</leafValues></_>
<_><internalNodes>1 2 907 0.00589 0 -2 908 -0.02347 -1 -3 909 0.202</internalNodes><leafValues>0.034 0.0745 -0.0253 -0.1226</leafValues></_>
<_><internalNodes>1 2 910 -0.0029 0 -2 911 -0.0043 -1 -3 912 -0.00076</internalNodes><leafValues>0.0919 -0.0626 -0.0279 0.0051</leafValues></_>
<_><internalNodes>1 2 913 -0.00638 0 -2 914 -0.00253 -1 -3 915 0.01785</internalNodes><leafValues>0.0432 -0.0005 -0.1447 0.1182</leafValues></_>
<_><internalNodes>1 2 916 0.01523 0 -2 917 -0.00266 -1 -3 918 -0.0051</internalNodes><leafValues>-0.0467 -0.1472 0.0201 -0.0086</leafValues></_>
<_><internalNodes>1 2 919 0.00308 0 -2 920 -0.00021 -1 -3 921 0.00705</internalNodes><leafValues>0.0357 -0.0337 -0.0234 -0.1718</leafValues></_>
<_><internalNodes>1 2 922 0.0538 0 -2 923 0.07693 -1 -3 924 -0.02487</internalNodes><leafValues>0.0046 0.0952 0.1035 -0.0806</leafValues></_>
<_><internalNodes>1 2 925 0.01041 0 -2 926 0.0043 -1 -3 927 -0.01834</internalNodes><leafValues>-0.0359 0.1484 0.0191 0.0125</leafValues></_>
<_><internalNodes>1 2 928 -0.00839 0 -2 929 0.00229 -1 -3 930 -0.01022</internalNodes><leafValues>0.0658 -0.0759 -0.0355 -0.0042</leafValues></_>
<_><internalNodes>1 2 931 0.00778 0 -2 932 0.0007 -1 -3 933 0.04269</internalNodes><leafValues>-0.0503 0.0586 0.0096 0.2771</leafValues></_>
<_><internalNodes>1 2 934 0.00784 0 -2 935 -0.00253 -1 -3 936 -0.04776</internalNodes><leafValues>-0.0545 0.1079 0.0182 -0.0821</leafValues></_>
<_><internalNodes>1 2 937 -0.01089 0 -2 938 -0.00876 -1 -3 939 -0.02341</internalNodes><leafValues>0.2128 -0.1453 0.0456 -0.0012</leafValues></_>
<_><internalNodes>1 2 940 0.02237 0 -2 941 0.00174 -1 -3 942 -0.04416</internalNodes><leafValues>-0.034 0.1179 0.0255 0.0078</leafValues></_>
<_><internalNodes>1 2 943 0.00363 0 -2 944 -0.0004 -1 -3 945 0.00229</internalNodes><leafValues>0.0138 0.0969 -0.0535 -0.0221</leafValues></_>
<_><internalNodes>1 2 946 0.01328 0 -2 947 0.00552 -1 -3 948 0.02731</internalNodes><leafValues>0.0291 -0.0874 -0.0272 0.1414</leafValues></_>
<_><internalNodes>1 2 949 0.00284 0 -2 950 -0.00394 -1 -3 951 -0.00204</internalNodes><leafValues>0.0349 0.0743 -0.0443 0.0028</leafValues></_>
<_><internalNodes>1 2 952 -0.09201 0 -2 953 -0.00174 -1 -3 954 0.05087</internalNodes><leafValues>-0.1998 -0.0025 -0.0518 0.0628</leafValues></_>
<_><internalNodes>1 2 955 -0.00363 0 -2 956 0.03452 -1 -3 957 0.00351</internalNodes><leafValues>-0.1459 -0.0119 -0.0284 0.0336</leafValues></_>
<_><internalNodes>1 2 958 -0.0209 0 -2 959 0.04227 -1 -3 960 0.00333</internalNodes><leafValues>0.0517 0.009 0.1807 -0.056</leafValues></_>
<_><internalNodes>1 2 961 -0.00699 0 -2 962 0.00296 -1 -3 963 -0.01004</internalNodes><leafValues>-0.0951 -0.0673 0.0606 0.0216</leafValues></_>
<_><internalNodes>1 2 964 0.00644 0 -2 965 -0.0538 -1 -3 966 -0.00449</internalNodes><leafValues>-0.0434 0.0493 0.0218 -0.0855</leafValues></_>
<_><internalNodes>1 2 967 0.09225 0 -2 968 0.01065 -1 -3 969 0.02603</internalNodes><leafValues>0.0047 -0.02 -0.0617 0.1487</leafValues></_>
<_><internalNodes>1 2 970 0.00229 0 -2 971 -0.12466 -1 -3 972 -0.00186</internalNodes><leafValues>-0.0717 -0.0216 0.0011 0.0734</leafValues></_>
<_><internalNodes>1 2 973 0.00784 0 -2 974 0.15189 -1 -3 975 -0.06302</internalNodes><leafValues>0.0128 0.0603 -0.1734 -0.0918</leafValues></_>
<_><internalNodes>1 2 976 -0.0065 0 -2 977 0.01431 -1 -3 978 -0.00992</internalNodes><leafValues>0.0913 0.0307 -0.0386 -0.0193</leafValues></_>
<_><internalNodes>1 2 979 -0.00345 0 -2 980 0.0029 -1 -3 981 -0.00229</internalNodes><leafValues>-0.0038 -0.0847 0.0895 0.0008</leafValues></_>
<_><internalNodes>1 2 982 -0.00394 0 -2 983 -0.00327 -1 -3 984 -0.12997</internalNodes><leafValues>-0.1005 -0.0595 0.0444 0.0145</leafValues></_>
<_><internalNodes>1 2 985 -0.01627 0 -2 986 0.05148 -1 -3 987 -0.01419</internalNodes><leafValues>-0.0641 -0.0507 0.1637 0.0206</leafValues></_>
<_><internalNodes>1 2 988 -0.42422 0 -2 989 0.13852 -1 -3 990 -0.01981</internalNodes><leafValues>0.1151 -0.0707 -0.0288 0.0009</leafValues></_>
<_><internalNodes>1 2 991 0.01602 0 -2 992 -0.00235 -1 -3 993 -0.01785</internalNodes><leafValues>0.025 0.1167 -0.0304 0.005</leafValues></_>
<_><internalNodes>1 2 994 -0.00058 0 -2 995 0.0004 -1 -3 996 -0.00443</internalNodes><leafValues>0.0734 0.0174 -0.0301 -0.0347</leafValues></_>
<_><internalNodes>1 2 997 -0.0004 0 -2 998 -0.02487 -1 -3 999 0.00674</internalNodes><leafValues>0.0564 0.0024 -0.071 0.0562</leafValues></_>
<_><internalNodes>1 2 1000 0.00168 0 -2 1001 0.00497 -1 -3 1002 0.03439</internalNodes><leafValues>0.0174 -0.1204 -0.046 0.0078</leafValues></_>
<_><internalNodes>1 2 1003 0.00858 0 -2 1004 0.00119 -1 -3 1005 0.00681</internalNodes><leafValues>0.0258 -0.0592 -0.0724 0.0503</leafValues></_>
<_><internalNodes>1 2 1006 0.01004 0 -2 1007 -0.00192 -1 -3 1008 0.0015</internalNodes><leafValues>0.0374 0.1514 -0.015 -0.0431</leafValues></_>
<_><internalNodes>1 2 1009 0.02158 0 -2 1010 0.00424 -1 -3 1011 0.01437</internalNodes><leafValues>0.0096 -0.295 -0.0603 0.0396</leafValues></_>
<_><internalNodes>1 2 1012 0.01718 0 -2 1013 -0.01236 -1 -3 1014 -0.04099</internalNodes><leafValues>0.0711 0.1543 -0.0108 -0.0338</leafValues></_>
<_><internalNodes>1 2 1015 0.01205 0 -2 1016 0.00186 -1 -3 1017 0.00174</internalNodes><leafValues>-0.0029 0.0533 -0.1147 -0.0654</leafValues></_>
<_><internalNodes>1 2 1018 0.01108 0 -2 1019 -0.02847 -1 -3 1020 -0.00327</internalNodes><leafValues>0.0971 0.055 0.0063 -0.0621</leafValues></_>
<_><internalNodes>1 2 1021 -0.01498 0 -2 1022 -0.06277 -1 -3 1023 0.00339</internalNodes><leafValues>-0.1823 0.0027 0.0949 -0.0589</leafValues></_>
<_><internalNodes>1 2 1024 -0.0065 0 -2 1025 0.01083 -1 -3 1026 0.01053</internalNodes><leafValues>-0.1117 0.025 -0.0043 -0.0542</leafValues></_>
<_><internalNodes>1 2 1027 -0.00491 0 -2 1028 -0.04611 -1 -3 1029 -0.00101</internalNodes><leafValues>-0.0644 0.0266 0.0733 -0.0323</leafValues></_>
<_><internalNodes>1 2 1030 -0.00485 0 -2 1031 -0.03506 -1 -3 1032 -0.03403</internalNodes><leafValues>0.2199 -0.2277 0.0346 -0.0021</leafValues></_>
<_><internalNodes>1 2 1033 -0.01627 0 -2 1034 0.07065 -1 -3 1035 0.00534</internalNodes><leafValues>-0.0194 -0.0131 0.1579 0.0653</leafValues></_>
<_><internalNodes>1 2 1036 -0.00876 0 -2 1037 0.00034 -1 -3 1038 -0.00015</internalNodes><leafValues>0.2504 0.0155 0.0363 -0.0277</leafValues></_>
<_><internalNodes>1 2 1039 0.0563 0 -2 1040 -0.0062 -1 -3 1041 -0.00034</internalNodes><leafValues>0.1288 -0.0675 -0.0 -0.225</leafValues></_>
<_><internalNodes>1 2 1042 0.00095 0 -2 1043 0.00558 -1 -3 1044 0.02908</internalNodes><leafValues>-0.006 -0.0637 0.0411 0.0945</leafValues></_>
<_><internalNodes>1 2 1045 -0.00711 0 -2 1046 0.01852 -1 -3 1047 0.00058</internalNodes><leafValues>-0.1525 -0.0116 0.0 0.0386</leafValues></_>
<_><internalNodes>1 2 1048 -0.00162 0 -2 1049 0.01346 -1 -3 1050 -0.00662</internalNodes><leafValues>0.0731 0.0487 -0.1081 -0.0072</leafValues></_>
<_><internalNodes>1 2 1051 0.00253 0 -2 1052 -0.00168 -1 -3 1053 0.04465</internalNodes><leafValues>0.0359 -0.1478 -0.0104 0.0031</leafValues></_>
<_><internalNodes>1 2 1054 -0.00241 0 -2 1055 -0.00351 -1 -3 1056 -0.00406</internalNodes><leafValues>-0.055 -0.0897 0.0745 -0.0039</leafValues></_>
<_><internalNodes>1 2 1057 0.00278 0 -2 1058 -0.00137 -1 -3 1059 -0.02835</internalNodes><leafValues>0.0382 0.0176 -0.0096 -0.127</leafValues></_>
<_><internalNodes>1 2 1060 -0.00418 0 -2 1061 0.04794 -1 -3 1062 9e-05</internalNodes><leafValues>-0.1913 -0.0289 -0.0264 0.0244</leafValues></_>
<_><internalNodes>1 2 1063 0.11588 0 -2 1064 -0.00729 -1 -3 1065 0.07053</internalNodes><leafValues>-0.1132 0.1564 -0.0008 -0.0819</leafValues></_>
<_><internalNodes>1 2 1066 -0.03659 0 -2 1067 0.01004 -1 -3 1068 0.76389</internalNodes><leafValues>-0.162 -0.0 0.1949 0.1157</leafValues></_>
<_><internalNodes>1 2 1069 0.00626 0 -2 1070 0.01389 -1 -3 1071 -0.04453</internalNodes><leafValues>-0.0024 0.1087 0.0681 -0.0808</leafValues></_>
<_><internalNodes>1 2 1072 0.00211 0 -2 1073 0.00101 -1 -3 1074 0.00912</internalNodes><leafValues>0.0108 0.0306 -0.0872 -0.0695</leafValues></_>
<_><internalNodes>1 2 1075 0.00333 0 -2 1076 0.00839 -1 -3 1077 -0.01028</internalNodes><leafValues>-0.0056 0.0851 -0.0959 -0.0321</leafValues></_>
<_><internalNodes>1 2 1078 -0.00174 0 -2 1079 -0.18723 -1 -3 1080 -0.00198</internalNodes><leafValues>0.0786 0.0484 -0.0959 -0.0071</leafValues></_>
<_><internalNodes>1 2 1081 0.00046 0 -2 1082 0.00528 -1 -3 1083 -0.0015</internalNodes><leafValues>0.0307 0.0599 -0.0699 -0.0685</leafValues></_>
<_><internalNodes>1 2 1084 -0.01828 0 -2 1085 0.01016 -1 -3 1086 -0.00082</internalNodes><leafValues>0.0924 -0.0446 -0.0424 0.0085</leafValues></_>
<_><internalNodes>1 2 1087 -0.01242 0 -2 1088 -0.06943 -1 -3 1089 -0.00204</internalNodes><leafValues>0.0587 0.0369 -0.1277 -0.0089</leafValues></_>
<_><internalNodes>1 2 1090 -0.00052 0 -2 1091 -0.20645 -1 -3 1092 0.0018</internalNodes><leafValues>0.1081 -0.047 0.0207 0.0267</leafValues></_>
<_><internalNodes>1 2 1093 -0.06558 0 -2 1094 -0.06851 -1 -3 1095 -0.00052</internalNodes><leafValues>-0.005 0.0372 -0.1486 -0.0101</leafValues></_>
<_><internalNodes>1 2 1096 0.00259 0 -2 1097 -0.01889 -1 -3 1098 -0.00876</internalNodes><leafValues>-0.0807 0.0417 0.017 -0.0953</leafValues></_>
<_><internalNodes>1 2 1099 0.00174 0 -2 1100 0.00168 -1 -3 1101 -0.02756</internalNodes><leafValues>0.0003 0.1086 -0.0934 0.0132</leafValues></_>
<_><internalNodes>1 2 1102 -0.00504 0 -2 1103 -0.02823 -1 -3 1104 0.01401</internalNodes><leafValues>0.028 -0.0035 -0.0891 0.06</leafValues></_>
<_><internalNodes>1 2 1105 -0.02908 0 -2 1106 -0.00833 -1 -3 1107 -0.00546</internalNodes><leafValues>-0.0969 -0.0772 0.1119 -0.0008</leafValues></_>
<_><internalNodes>1 2 1108 0.00381 0 -2 1109 0.00705 -1 -3 1110 -0.0256</internalNodes><leafValues>-0.0101 -0.135 0.0312 0.012</leafValues></_>
<_><internalNodes>1 2 1111 0.00528 0 -2 1112 -0.00089 -1 -3 1113 0.00754</internalNodes><leafValues>0.0338 0.0909 -0.0232 -0.0807</leafValues></_>
<_><internalNodes>1 2 1114 -0.01309 0 -2 1115 0.00473 -1 -3 1116 0.00333</internalNodes><leafValues>-0.0832 0.0053 0.0496 0.0876</leafValues></_>
<_><internalNodes>1 2 1117 -0.02463 0 -2 1118 -0.00473 -1 -3 1119 -0.00302</internalNodes><leafValues>0.1302 0.0262 -0.1748 -0.0174</leafValues></_>
<_><internalNodes>1 2 1120 -0.00113 0 -2 1121 9e-05 -1 -3 1122 -0.00247</internalNodes><leafValues>0.0577 0.0278 -0.0382 -0.0325</leafValues></_>
<_><internalNodes>1 2 1123 0.00589 0 -2 1124 0.0032 -1 -3 1125 0.0062</internalNodes><leafValues>0.019 -0.1937 -0.0359 -0.0106</leafValues></_>
<_><internalNodes>1 2 1126 0.0145 0 -2 1127 0.00119 -1 -3 1128 -0.00351</internalNodes><leafValues>0.0021 -0.0317 -0.0636 0.0791</leafValues></_>
<_><internalNodes>1 2 1129 -0.02408 0 -2 1130 0.0076 -1 -3 1131 -0.01035</internalNodes><leafValues>-0.0238 -0.1251 0.1112 -0.0028</leafValues></_>
<_><internalNodes>1 2 1132 -0.01047 0 -2 1133 -0.07083 -1 -3 1134 0.07761</internalNodes><leafValues>0.2301 0.0104 -0.0795 -0.1225</leafValues></_>
<_><internalNodes>1 2 1135 0.0051 0 -2 1136 0.00467 -1 -3 1137 0.02701</internalNodes><leafValues>-0.0389 0.0468 0.0169 -0.1288</leafValues></_>
<_><internalNodes>1 2 1138 -0.0004 0 -2 1139 0.00809 -1 -3 1140 0.00131</internalNodes><leafValues>-0.0515 -0.012 0.0609 0.0428</leafValues></_>
<_><internalNodes>1 2 1141 -0.00473 0 -2 1142 -0.02042 -1 -3 1143 -0.00143</internalNodes><leafValues>0.1421 0.0516 -0.0835 -0.0054</leafValues></_>
<_><internalNodes>1 2 1144 0.00143 0 -2 1145 -0.00912 -1 -3 1146 0.00241</internalNodes><leafValues>-0.0629 0.0535 0.0034 -0.0847</leafValues></_>
<_><internalNodes>1 2 1147 0.01187 0 -2 1148 -0.00613 -1 -3 1149 -0.00613</internalNodes><leafValues>-0.0488 0.0614 0.0251 -0.018</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>800</maxWeakCount><stageThreshold>2.054</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_>
<_><internalNodes>0 -1 3 -0.05753</internalNodes><leafValues>0.5876 -0.3964</leafValues></_>
<_><internalNodes>0 -1 4 -0.08176</internalNodes><leafValues>0.5915 -0.2955</leafValues></_>
<_><internalNodes>0 -1 5 0.03207</internalNodes><leafValues>0.224 -0.6893</leafValues></_>
<_><internalNodes>0 -1 6 0.05014</internalNodes><leafValues>-0.2646 0.4723</leafValues></_>
<_><internalNodes>0 -1 7 0.02573</internalNodes><leafValues>-0.594 0.1969</leafValues></_>
<_><internalNodes>0 -1 8 0.09189</internalNodes><leafValues>0.1496 -0.5826</leafValues></_>
<_><internalNodes>0 -1 9 -0.00766</internalNodes><leafValues>0.3778 -0.2739</leafValues></_>
<_><internalNodes>0 -1 10 -0.00565</internalNodes><leafValues>0.4739 -0.172</leafValues></_>
<_><internalNodes>0 -1 11 0.04318</internalNodes><leafValues>0.116 -0.6355</leafValues></_>
<_><internalNodes>0 -1 12 0.04312</internalNodes><leafValues>0.1364 -0.5608</leafValues></_>
<_><internalNodes>0 -1 13 0.00504</internalNodes><leafValues>-0.1472 0.4532</leafValues></_>
<_><internalNodes>0 -1 14 0.53641</internalNodes><leafValues>-0.1287 0.4497</leafValues></_>
<_><internalNodes>0 -1 15 0.09732</internalNodes><leafValues>0.0876 -0.6195</leafValues></_>
<_><internalNodes>0 -1 16 -0.00192</internalNodes><leafValues>0.1375 -0.3848</leafValues></_>
<_><internalNodes>0 -1 17 0.00974</internalNodes><leafValues>-0.3646 0.1579</leafValues></_>
<_><internalNodes>0 -1 18 0.10135</internalNodes><leafValues>0.0811 -0.6428</leafValues></_>
<_><internalNodes>0 -1 19 -0.00949</internalNodes><leafValues>0.3239 -0.1449</leafValues></_>
<_><internalNodes>0 -1 20 -0.05856</internalNodes><leafValues>-0.4995 0.0852</leafValues></_>
<_><internalNodes>0 -1 21 0.00497</internalNodes><leafValues>-0.0975 0.4127</leafValues></_>
<_><internalNodes>0 -1 22 0.00333</internalNodes><leafValues>0.1101 -0.3783</leafValues></_>
<_><internalNodes>0 -1 23 0.05368</internalNodes><leafValues>0.0574 -0.6379</leafValues></_>
<_><internalNodes>0 -1 24 0.10049</internalNodes><leafValues>0.0598 -0.4843</leafValues></_>
<_><internalNodes>1 2 25 0.00912 0 -2 26 -0.00772 -1 -3 27 0.00919</internalNodes><leafValues>-0.1681 -0.1543 0.0552 -0.3084</leafValues></_>
<_><internalNodes>1 2 28 -0.00473 0 -2 29 0.0101 -1 -3 30 0.01114</internalNodes><leafValues>-0.1552 0.0497 -0.3044 -0.2137</leafValues></_>
<_><internalNodes>1 2 31 0.01236 0 -2 32 -0.01242 -1 -3 33 -0.01077</internalNodes><leafValues>-0.2198 -0.291 0.0475 -0.1525</leafValues></_>
<_><internalNodes>1 2 34 -0.01169 0 -2 35 -0.02689 -1 -3 36 0.01334</internalNodes><leafValues>-0.0107 0.0395 -0.2875 -0.2306</leafValues></_>
<_><internalNodes>1 2 37 -0.01309 0 -2 38 0.03146 -1 -3 39 -0.00626</internalNodes><leafValues>-0.2123 -0.2055 0.1049 0.0485</leafValues></_>
<_><internalNodes>1 2 40 -0.03568 0 -2 41 -0.01505 -1 -3 42 -0.00571</internalNodes><leafValues>-0.0376 0.1226 0.2536 -0.0824</leafValues></_>
<_><internalNodes>1 2 43 -0.03616 0 -2 44 -0.01535 -1 -3 45 -0.00436</internalNodes><leafValues>-0.3436 -0.2022 -0.1577 0.0404</leafValues></_>
<_><internalNodes>1 2 46 -0.00406 0 -2 47 -0.00937 -1 -3 48 -0.0043</internalNodes><leafValues>-0.2144 0.0848 0.1538 -0.0926</leafValues></_>
<_><internalNodes>1 2 49 -0.00406 0 -2 50 0.09207 -1 -3 51 0.05301</internalNodes><leafValues>-0.2391 0.0414 0.0171 -0.2199</leafValues></_>
<_><internalNodes>1 2 52 0.00638 0 -2 53 -0.07822 -1 -3 54 0.02451</internalNodes><leafValues>-0.1885 -0.144 0.0422 -0.3292</leafValues></_>
<_><internalNodes>1 2 55 -0.03366 0 -2 56 -0.0101 -1 -3 57 0.00125</internalNodes><leafValues>0.294 -0.0697 0.1247 0.0584</leafValues></_>
<_><internalNodes>1 2 58 -0.04752 0 -2 59 -0.20792 -1 -3 60 0.00485</internalNodes><leafValues>-0.0955 0.0368 -0.3221 -0.1647</leafValues></_>
<_><internalNodes>1 2 61 -0.00406 0 -2 62 -0.09134 -1 -3 63 0.00223</internalNodes><leafValues>-0.0867 -0.1243 0.2021 0.0333</leafValues></_>
<_><internalNodes>1 2 64 -0.00607 0 -2 65 0.02853 -1 -3 66 -0.00546</internalNodes><leafValues>-0.2138 -0.1593 0.0085 0.0384</leafValues></_>
<_><internalNodes>1 2 67 -0.01651 0 -2 68 -0.03757 -1 -3 69 -0.0079</internalNodes><leafValues>-0.3216 -0.229 -0.1515 0.0298</leafValues></_>
<_><internalNodes>1 2 70 0.01541 0 -2 71 0.00211 -1 -3 72 0.00546</internalNodes><leafValues>-0.0436 -0.2512 0.093 -0.0634</leafValues></_>
<_><internalNodes>1 2 73 0.00986 0 -2 74 0.00528 -1 -3 75 -0.02359</internalNodes><leafValues>-0.1015 -0.1484 0.0447 0.1639</leafValues></_>
<_><internalNodes>1 2 76 -0.15164 0 -2 77 -0.03061 -1 -3 78 -0.06027</internalNodes><leafValues>-0.181 0.0822 0.2491 -0.0589</leafValues></_>
<_><internalNodes>1 2 79 -0.23453 0 -2 80 0.04459 -1 -3 81 -0.00449</internalNodes><leafValues>0.2409 0.1093 -0.1247 -0.047</leafValues></_>
<_><internalNodes>1 2 82 0.01102 0 -2 83 -0.02524 -1 -3 84 0.01639</internalNodes><leafValues>-0.192 -0.1494 0.0355 -0.3181</leafValues></_>
<_><internalNodes>1 2 85 -0.02371 0 -2 86 -0.01279 -1 -3 87 0.00424</internalNodes><leafValues>0.1197 0.0307 -0.2315 -0.2152</leafValues></_>
<_><internalNodes>1 2 88 -0.00693 0 -2 89 0.02652 -1 -3 90 -0.00259</internalNodes><leafValues>0.1452 0.0454 -0.2272 -0.0903</leafValues></_>
<_><internalNodes>1 2 91 -0.01584 0 -2 92 0.02011 -1 -3 93 -0.03445</internalNodes><leafValues>-0.2414 -0.1553 0.0411 0.0374</leafValues></_>
<_><internalNodes>1 2 94 0.02383 0 -2 95 -0.00125 -1 -3 96 0.10269</internalNodes><leafValues>0.0947 -0.2049 -0.0317 0.1163</leafValues></_>
<_><internalNodes>1 2 97 -0.01315 0 -2 98 0.04379 -1 -3 99 -0.01218</internalNodes><leafValues>-0.188 -0.1212 0.1029 0.0388</leafValues></_>
<_><internalNodes>1 2 100 0.02878 0 -2 101 -0.04031 -1 -3 102 -0.27963</internalNodes><leafValues>-0.144 0.1537 0.0387 -0.2831</leafValues></_>
<_><internalNodes>1 2 103 0.02487 0 -2 104 0.00558 -1 -3 105 0.00375</internalNodes><leafValues>-0.0571 -0.2655 0.0638 0.045</leafValues></_>
<_><internalNodes>1 2 106 0.00485 0 -2 107 -0.00314 -1 -3 108 0.1376</internalNodes><leafValues>-0.1126 -0.1892 0.0475 -0.0009</leafValues></_>
<_><internalNodes>1 2 109 -0.00742 0 -2 110 0.04141 -1 -3 111 0.0051</internalNodes><leafValues>-0.2207 0.0326 0.1106 -0.1579</leafValues></_>
<_><internalNodes>1 2 112 0.00217 0 -2 113 -0.00546 -1 -3 114 0.00418</internalNodes><leafValues>0.0906 0.1137 -0.0862 -0.0902</leafValues></_>
<_><internalNodes>1 2 115 0.00723 0 -2 116 0.00815 -1 -3 117 0.02335</internalNodes><leafValues>0.0481 -0.1241 -0.1308 0.1566</leafValues></_>
<_><internalNodes>1 2 118 0.01541 0 -2 119 0.09183 -1 -3 120 0.03549</internalNodes><leafValues>0.0316 -0.2088 -0.1817 0.0489</leafValues></_>
<_><internalNodes>1 2 121 0.00601 0 -2 122 0.01205 -1 -3 123 -0.01389</internalNodes><leafValues>0.0291 -0.3034 -0.1942 -0.1542</leafValues></_>
<_><internalNodes>1 2 124 -0.01486 0 -2 125 0.03397 -1 -3 126 -0.00296</internalNodes><leafValues>-0.1959 0.0725 0.1105 -0.0407</leafValues></_>
<_><internalNodes>1 2 127 -0.00772 0 -2 128 0.02328 -1 -3 129 0.00266</internalNodes><leafValues>-0.1873 -0.0098 0.1642 0.1174</leafValues></_>
<_><internalNodes>1 2 130 0.00314 0 -2 131 0.00565 -1 -3 132 -0.01389</internalNodes><leafValues>-0.0145 0.0301 0.1041 -0.1516</leafValues></_>
<_><internalNodes>1 2 133 -0.0087 0 -2 134 -0.1066 -1 -3 135 0.01163</internalNodes><leafValues>-0.2873 0.0363 -0.1114 -0.1328</leafValues></_>
<_><internalNodes>1 2 136 -0.01767 0 -2 137 0.0397 -1 -3 138 0.01401</internalNodes><leafValues>0.0347 -0.0809 0.2432 0.0338</leafValues></_>
<_><internalNodes>1 2 139 0.02261 0 -2 140 -0.04947 -1 -3 141 0.06442</internalNodes><leafValues>-0.1753 -0.2186 0.0293 0.0463</leafValues></_>
<_><internalNodes>1 2 142 -0.00986 0 -2 143 -0.05161 -1 -3 144 0.00327</internalNodes><leafValues>-0.1011 0.0425 -0.2482 -0.1096</leafValues></_>
<_><internalNodes>1 2 145 -0.0054 0 -2 146 -0.09109 -1 -3 147 -0.00827</internalNodes><leafValues>0.1298 0.0989 -0.1926 -0.0168</leafValues></_>
<_><internalNodes>1 2 148 -0.00558 0 -2 149 -0.0054 -1 -3 150 -0.03018</internalNodes><leafValues>-0.2961 -0.1487 -0.1209 0.0286</leafValues></_>
<_><internalNodes>1 2 151 -0.02872 0 -2 152 0.00369 -1 -3 153 0.02341</internalNodes><leafValues>-0.1875 -0.0017 0.0216 0.1787</leafValues></_>
<_><internalNodes>1 2 154 0.12985 0 -2 155 0.09689 -1 -3 156 -0.01413</internalNodes><leafValues>0.0333 0.0945 -0.1278 -0.2044</leafValues></_>
<_><internalNodes>1 2 157 -0.00174 0 -2 158 -0.0325 -1 -3 159 0.00253</internalNodes><leafValues>0.0006 -0.0247 -0.166 0.0871</leafValues></_>
<_><internalNodes>1 2 160 0.00394 0 -2 161 -0.00223 -1 -3 162 -0.02817</internalNodes><leafValues>0.0526 -0.1054 -0.0921 0.1055</leafValues></_>
<_><internalNodes>1 2 163 0.04483 0 -2 164 -0.06442 -1 -3 165 -0.11099</internalNodes><leafValues>-0.1388 0.1744 0.0277 -0.2174</leafValues></_>
<_><internalNodes>1 2 166 -0.00174 0 -2 167 -0.09354 -1 -3 168 0.16745</internalNodes><leafValues>-0.0611 0.0254 -0.2058 -0.2068</leafValues></_>
<_><internalNodes>1 2 169 -0.0029 0 -2 170 0.01297 -1 -3 171 0.01157</internalNodes><leafValues>0.1114 -0.0673 -0.1969 0.057</leafValues></_>
<_><internalNodes>1 2 172 0.10129 0 -2 173 0.00064 -1 -3 174 -0.11832</internalNodes><leafValues>-0.0991 -0.1054 0.0161 0.2532</leafValues></_>
<_><internalNodes>1 2 175 0.00827 0 -2 176 -0.00674 -1 -3 177 0.05423</internalNodes><leafValues>-0.1343 -0.2391 0.0295 0.0166</leafValues></_>
<_><internalNodes>1 2 178 0.01297 0 -2 179 0.004 -1 -3 180 0.05551</internalNodes><leafValues>0.0215 -0.2561 -0.1717 -0.0932</leafValues></_>
<_><internalNodes>1 2 181 0.00577 0 -2 182 0.0051 -1 -3 183 -0.02585</internalNodes><leafValues>-0.0842 -0.0261 0.051 0.13</leafValues></_>
<_><internalNodes>1 2 184 0.01163 0 -2 185 -0.06088 -1 -3 186 -0.02835</internalNodes><leafValues>0.1309 -0.0285 -0.0034 -0.1937</leafValues></_>
<_><internalNodes>1 2 187 0.00644 0 -2 188 0.00278 -1 -3 189 0.03842</internalNodes><leafValues>0.0288 -0.1369 -0.1369 -0.304</leafValues></_>
<_><internalNodes>1 2 190 0.02298 0 -2 191 -0.00638 -1 -3 192 -0.01053</internalNodes><leafValues>-0.1084 -0.1367 0.0269 -0.2766</leafValues></_>
<_><internalNodes>1 2 193 0.00504 0 -2 194 -0.00424 -1 -3 195 -0.0347</internalNodes><leafValues>0.0646 -0.1327 -0.0754 0.117</leafValues></_>
<_><internalNodes>1 2 196 -0.00296 0 -2 197 0.02457 -1 -3 198 0.01523</internalNodes><leafValues>-0.153 -0.0035 0.104 0.1157</leafValues></_>
<_><internalNodes>1 2 199 0.00302 0 -2 200 -0.00735 -1 -3 201 0.00552</internalNodes><leafValues>0.0234 0.1382 -0.072 -0.1012</leafValues></_>
<_><internalNodes>1 2 202 -0.05582 0 -2 203 -0.03189 -1 -3 204 0.00754</internalNodes><leafValues>0.0457 0.0243 -0.2174 -0.1463</leafValues></_>
<_><internalNodes>1 2 205 0.00858 0 -2 206 -0.00436 -1 -3 207 -0.01273</internalNodes><leafValues>0.129 -0.0113 -0.0087 -0.1715</leafValues></_>
<_><internalNodes>1 2 208 0.00528 0 -2 209 0.0032 -1 -3 210 -0.01315</internalNodes><leafValues>-0.0767 -0.1132 0.0577 0.1267</leafValues></_>
<_><internalNodes>1 2 211 -0.01456 0 -2 212 -0.04355 -1 -3 213 -0.00906</internalNodes><leafValues>0.0724 0.1204 -0.1955 -0.0032</leafValues></_>
<_><internalNodes>1 2 214 0.00687 0 -2 215 0.03745 -1 -3 216 -0.07651</internalNodes><leafValues>0.0258 0.2034 -0.1602 -0.1948</leafValues></_>
<_><internalNodes>1 2 217 0.04672 0 -2 218 -0.12943 -1 -3 219 0.05594</internalNodes><leafValues>-0.1754 -0.217 0.0226 0.0094</leafValues></_>
<_><internalNodes>1 2 220 0.29703 0 -2 221 0.03702 -1 -3 222 0.17966</internalNodes><leafValues>-0.0076 -0.1893 0.1185 0.0545</leafValues></_>
<_><internalNodes>1 2 223 -0.12625 0 -2 224 -0.03854 -1 -3 225 -0.00504</internalNodes><leafValues>0.0402 -0.1168 -0.1811 0.0312</leafValues></_>
<_><internalNodes>1 2 226 0.02493 0 -2 227 -0.00986 -1 -3 228 0.00882</internalNodes><leafValues>0.1078 -0.001 -0.0063 -0.1725</leafValues></_>
<_><internalNodes>1 2 229 -0.01834 0 -2 230 0.02701 -1 -3 231 0.0206</internalNodes><leafValues>-0.0059 0.0298 -0.1774 -0.0946</leafValues></_>
<_><internalNodes>1 2 232 0.00558 0 -2 233 -0.00095 -1 -3 234 0.0134</internalNodes><leafValues>0.0334 0.0972 -0.1063 -0.1059</leafValues></_>
<_><internalNodes>1 2 235 0.00351 0 -2 236 -0.02438 -1 -3 237 0.08554</internalNodes><leafValues>0.086 -0.1086 -0.0174 0.0781</leafValues></_>
<_><internalNodes>1 2 238 -0.00369 0 -2 239 0.02151 -1 -3 240 -0.00705</internalNodes><leafValues>-0.1648 -0.1265 0.0399 0.0251</leafValues></_>
<_><internalNodes>1 2 241 0.21335 0 -2 242 0.0549 -1 -3 243 0.09879</internalNodes><leafValues>-0.0011 -0.2028 0.1746 0.0461</leafValues></_>
<_><internalNodes>1 2 244 -0.01089 0 -2 245 0.07498 -1 -3 246 -0.01767</internalNodes><leafValues>-0.1621 -0.1546 0.1222 0.023</leafValues></_>
<_><internalNodes>1 2 247 0.07034 0 -2 248 -0.00845 -1 -3 249 0.03238</internalNodes><leafValues>0.0879 -0.1583 -0.0192 -0.3068</leafValues></_>
<_><internalNodes>1 2 250 0.00247 0 -2 251 -0.18674 -1 -3 252 -0.01089</internalNodes><leafValues>0.1525 -0.0853 -0.0427 0.122</leafValues></_>
<_><internalNodes>1 2 253 -0.00107 0 -2 254 -0.01175 -1 -3 255 -0.0018</internalNodes><leafValues>-0.0859 0.0308 0.0512 -0.1006</leafValues></_>
<_><internalNodes>1 2 256 0.01804 0 -2 257 -0.00424 -1 -3 258 0.05179</internalNodes><leafValues>-0.1143 -0.1431 0.0249 -0.3047</leafValues></_>
<_><internalNodes>1 2 259 -0.01596 0 -2 260 0.00534 -1 -3 261 0.00266</internalNodes><leafValues>-0.1145 0.0344 0.1233 -0.0763</leafValues></_>
<_><internalNodes>1 2 262 -0.00357 0 -2 263 -0.00204 -1 -3 264 0.00406</internalNodes><leafValues>0.1192 -0.0535 -0.0418 0.0866</leafValues></_>
<_><internalNodes>1 2 265 0.00589 0 -2 266 0.00925 -1 -3 267 -0.02646</internalNodes><leafValues>0.021 0.0247 -0.1455 -0.2065</leafValues></_>
<_><internalNodes>1 2 268 0.01602 0 -2 269 -0.00272 -1 -3 270 0.00504</internalNodes><leafValues>0.0739 -0.1864 -0.0302 0.1392</leafValues></_>
<_><internalNodes>1 2 271 -0.00308 0 -2 272 0.03586 -1 -3 273 -0.01419</internalNodes><leafValues>-0.2036 -0.1275 -0.0125 0.0237</leafValues></_>
<_><internalNodes>1 2 274 0.00778 0 -2 275 -0.01987 -1 -3 276 -0.0029</internalNodes><leafValues>0.117 -0.1103 -0.0377 0.1049</leafValues></_>
<_><internalNodes>1 2 277 -0.00381 0 -2 278 -0.00461 -1 -3 279 -0.00174</internalNodes><leafValues>-0.0898 -0.1196 0.114 0.009</leafValues></_>
<_><internalNodes>1 2 280 0.07358 0 -2 281 -0.121 -1 -3 282 -0.01462</internalNodes><leafValues>0.093 -0.1055 -0.0265 0.1985</leafValues></_>
<_><internalNodes>1 2 283 -0.02939 0 -2 284 -0.07272 -1 -3 285 0.01016</internalNodes><leafValues>0.1402 0.0241 -0.1735 -0.1244</leafValues></_>
<_><internalNodes>1 2 286 0.00479 0 -2 287 0.08871 -1 -3 288 0.03494</internalNodes><leafValues>-0.0027 -0.1447 0.1177 0.0664</leafValues></_>
<_><internalNodes>1 2 289 0.004 0 -2 290 -0.18832 -1 -3 291 0.08548</internalNodes><leafValues>-0.1275 -0.161 0.0253 -0.0065</leafValues></_>
<_><internalNodes>1 2 292 0.00345 0 -2 293 0.01602 -1 -3 294 -0.02676</internalNodes><leafValues>-0.0165 -0.084 -0.2089 0.0775</leafValues></_>
<_><internalNodes>1 2 295 -0.00296 0 -2 296 -0.00723 -1 -3 297 -0.00375</internalNodes><leafValues>-0.1451 0.0429 0.0929 -0.0543</leafValues></_>
<_><internalNodes>1 2 298 -0.00461 0 -2 299 -0.0112 -1 -3 300 -0.01755</internalNodes><leafValues>-0.2761 -0.1263 -0.1097 0.0239</leafValues></_>
<_><internalNodes>1 2 301 -0.0079 0 -2 302 -0.01901 -1 -3 303 -0.00204</internalNodes><leafValues>-0.0089 0.0677 -0.1829 -0.0124</leafValues></_>
<_><internalNodes>1 2 304 0.02573 0 -2 305 -0.01578 -1 -3 306 0.15073</internalNodes><leafValues>-0.1669 0.0517 -0.0079 0.2028</leafValues></_>
<_><internalNodes>1 2 307 0.00693 0 -2 308 0.01498 -1 -3 309 -0.00497</internalNodes><leafValues>0.0 -0.0212 0.1311 -0.1428</leafValues></_>
<_><internalNodes>1 2 310 0.00888 0 -2 311 -0.00369 -1 -3 312 0.02017</internalNodes><leafValues>-0.1051 -0.1193 0.0229 -0.2452</leafValues></_>
<_><internalNodes>1 2 313 -0.00046 0 -2 314 -0.01144 -1 -3 315 0.02219</internalNodes><leafValues>-0.0778 0.0437 0.0697 -0.0869</leafValues></_>
<_><internalNodes>1 2 316 0.0087 0 -2 317 0.00504 -1 -3 318 -0.00259</internalNodes><leafValues>-0.0633 0.1715 0.0391 -0.021</leafValues></_>
<_><internalNodes>1 2 319 0.00223 0 -2 320 0.00089 -1 -3 321 0.01694</internalNodes><leafValues>-0.0214 -0.1057 0.0637 0.0901</leafValues></_>
<_><internalNodes>1 2 322 -0.01016 0 -2 323 0.043 -1 -3 324 -0.04837</internalNodes><leafValues>0.0201 0.0892 0.1805 -0.0523</leafValues></_>
<_><internalNodes>1 2 325 0.02133 0 -2 326 -0.0043 -1 -3 327 0.03244</internalNodes><leafValues>0.061 -0.1614 -0.019 0.0666</leafValues></_>
<_><internalNodes>1 2 328 0.01627 0 -2 329 0.00961 -1 -3 330 0.03525</internalNodes><leafValues>-0.0075 -0.1303 0.0739 0.0609</leafValues></_>
<_><internalNodes>1 2 331 0.0704 0 -2 332 -0.27029 -1 -3 333 -0.00266</internalNodes><leafValues>-0.1678 0.2108 0.0033 -0.0337</leafValues></_>
<_><internalNodes>1 2 334 -0.01431 0 -2 335 -0.03036 -1 -3 336 -0.00851</internalNodes><leafValues>-0.0837 0.0305 0.1386 -0.067</leafValues></_>
<_><internalNodes>1 2 337 -0.10422 0 -2 338 -0.0145 -1 -3 339 0.01077</internalNodes><leafValues>0.2181 0.0008 0.0429 -0.1358</leafValues></_>
<_><internalNodes>1 2 340 -0.0065 0 -2 341 -0.06607 -1 -3 342 -0.00607</internalNodes><leafValues>0.0804 0.0355 -0.1636 -0.0469</leafValues></_>
<_><internalNodes>1 2 343 0.00388 0 -2 344 -0.00204 -1 -3 345 0.0076</internalNodes><leafValues>0.0785 0.0782 -0.0651 -0.0716</leafValues></_>
<_><internalNodes>1 2 346 0.01804 0 -2 347 0.00351 -1 -3 348 0.07297</internalNodes><leafValues>0.0341 -0.1586 -0.0753 0.1146</leafValues></_>
<_><internalNodes>1 2 349 -0.00394 0 -2 350 -0.0015 -1 -3 351 0.06387</internalNodes><leafValues>0.082 -0.0446 -0.0321 0.1217</leafValues></_>
<_><internalNodes>1 2 352 -0.02042 0 -2 353 0.03543 -1 -3 354 -0.08743</internalNodes><leafValues>-0.1674 -0.1846 0.0115 0.0152</leafValues></_>
<_><internalNodes>1 2 355 0.01016 0 -2 356 -0.01187 -1 -3 357 0.09354</internalNodes><leafValues>-0.0831 -0.1395 0.0219 0.2107</leafValues></_>
<_><internalNodes>1 2 358 0.10184 0 -2 359 -0.00406 -1 -3 360 -0.15414</internalNodes><leafValues>0.1219 0.2436 -0.0249 0.0307</leafValues></_>
<_><internalNodes>1 2 361 0.07883 0 -2 362 -0.00192 -1 -3 363 -0.03189</internalNodes><leafValues>0.0387 0.0799 -0.0361 -0.1825</leafValues></_>
<_><internalNodes>1 2 364 -0.10934 0 -2 365 -0.11526 -1 -3 366 0.06619</internalNodes><leafValues>0.0512 0.022 -0.215 -0.1252</leafValues></_>
<_><internalNodes>1 2 367 -0.00272 0 -2 368 -0.01407 -1 -3 369 0.01083</internalNodes><leafValues>0.0337 0.0304 -0.1214 -0.0926</leafValues></_>
<_><internalNodes>1 2 370 -0.02652 0 -2 371 0.00455 -1 -3 372 -0.00204</internalNodes><leafValues>-0.0828 -0.1051 -0.2306 0.0169</leafValues></_>
<_><internalNodes>1 2 373 0.00235 0 -2 374 0.0079 -1 -3 375 0.00943</internalNodes><leafValues>-0.0677 0.0852 0.0552 -0.0785</leafValues></_>
<_><internalNodes>1 2 376 0.01346 0 -2 377 0.00491 -1 -3 378 0.00607</internalNodes><leafValues>0.0223 -0.1272 -0.1085 0.1331</leafValues></_>
<_><internalNodes>1 2 379 0.00577 0 -2 380 -0.00461 -1 -3 381 -0.02548</internalNodes><leafValues>-0.0791 -0.0867 0.0181 0.0912</leafValues></_>
<_><internalNodes>1 2 382 0.02756 0 -2 383 -0.00656 -1 -3 384 -0.07114</internalNodes><leafValues>-0.0935 0.1489 0.0263 -0.1306</leafValues></_>
<_><internalNodes>1 2 385 0.00998 0 -2 386 0.00412 -1 -3 387 0.02481</internalNodes><leafValues>-0.0197 -0.1009 0.0649 -0.2922</leafValues></_>
<_><internalNodes>1 2 388 0.00064 0 -2 389 -0.02274 -1 -3 390 -0.00278</internalNodes><leafValues>0.225 0.0446 0.0384 -0.0321</leafValues></_>
<_><internalNodes>1 2 391 0.00131 0 -2 392 -0.00461 -1 -3 393 -0.01547</internalNodes><leafValues>0.0283 -0.1184 -0.0523 0.0609</leafValues></_>
<_><internalNodes>1 2 394 0.00223 0 -2 395 -0.00351 -1 -3 396 -0.00595</internalNodes><leafValues>0.0643 -0.0804 -0.0474 0.0942</leafValues></_>
<_><internalNodes>1 2 397 0.01614 0 -2 398 -0.00064 -1 -3 399 0.03665</internalNodes><leafValues>-0.0521 -0.1158 0.0362 0.0942</leafValues></_>
<_><internalNodes>1 2 400 -0.00345 0 -2 401 0.00351 -1 -3 402 0.00394</internalNodes><leafValues>-0.184 0.0238 -0.0424 -0.0889</leafValues></_>
<_><internalNodes>1 2 403 0.00363 0 -2 404 -0.00107 -1 -3 405 0.1022</internalNodes><leafValues>-0.0471 -0.1114 0.0338 0.0477</leafValues></_>
<_><internalNodes>1 2 406 0.00253 0 -2 407 0.00864 -1 -3 408 0.04318</internalNodes><leafValues>0.004 -0.1286 0.1464 0.109</leafValues></_>
<_><internalNodes>1 2 409 -0.00253 0 -2 410 -0.10367 -1 -3 411 0.00485</internalNodes><leafValues>0.1988 0.0256 -0.0991 -0.0646</leafValues></_>
<_><internalNodes>1 2 412 0.00552 0 -2 413 -0.0137 -1 -3 414 -0.06277</internalNodes><leafValues>0.1351 0.0885 0.0009 -0.1273</leafValues></_>
<_><internalNodes>1 2 415 -0.00717 0 -2 416 -0.02805 -1 -3 417 -0.00021</internalNodes><leafValues>0.1051 0.0315 -0.1818 -0.0348</leafValues></_>
<_><internalNodes>1 2 418 -0.00485 0 -2 419 -0.0831 -1 -3 420 -0.01688</internalNodes><leafValues>0.1671 -0.1089 0.0226 0.0116</leafValues></_>
<_><internalNodes>1 2 421 -0.00546 0 -2 422 -0.00156 -1 -3 423 0.0015</internalNodes><leafValues>-0.0746 -0.0592 0.0887 0.0552</leafValues></_>
<_><internalNodes>1 2 424 -0.06168 0 -2 425 0.0137 -1 -3 426 0.00656</internalNodes><leafValues>-0.0054 -0.0348 0.1581 0.0429</leafValues></_>
<_><internalNodes>1 2 427 -0.00577 0 -2 428 -0.00198 -1 -3 429 -0.00192</internalNodes><leafValues>-0.0392 0.0745 -0.2345 -0.0149</leafValues></_>
<_><internalNodes>1 2 430 -0.00369 0 -2 431 -0.00784 -1 -3 432 0.00052</internalNodes><leafValues>-0.0928 -0.0512 0.0788 0.0123</leafValues></_>
<_><internalNodes>1 2 433 0.06839 0 -2 434 -0.00546 -1 -3 435 0.02255</internalNodes><leafValues>-0.1061 0.0176 0.0026 0.175</leafValues></_>
<_><internalNodes>1 2 436 -0.01126 0 -2 437 0.10001 -1 -3 438 0.03812</internalNodes><leafValues>-0.1931 0.0264 0.1634 -0.0518</leafValues></_>
<_><internalNodes>1 2 439 0.02054 0 -2 440 -0.00131 -1 -3 441 -0.01486</internalNodes><leafValues>-0.0982 0.2124 0.0051 0.0466</leafValues></_>
<_><internalNodes>1 2 442 0.01291 0 -2 443 0.01529 -1 -3 444 0.03891</internalNodes><leafValues>0.0215 -0.1341 -0.1084 0.03</leafValues></_>
<_><internalNodes>1 2 445 0.02359 0 -2 446 -0.01413 -1 -3 447 0.00125</internalNodes><leafValues>0.1749 -0.1898 0.0002 0.0058</leafValues></_>
<_><internalNodes>1 2 448 0.00626 0 -2 449 -0.01492 -1 -3 450 -0.13748</internalNodes><leafValues>0.0856 -0.1335 -0.03 0.0885</leafValues></_>
<_><internalNodes>1 2 451 0.01358 0 -2 452 -0.02548 -1 -3 453 -0.0004</internalNodes><leafValues>0.0869 -0.0293 -0.033 0.1333</leafValues></_>
<_><internalNodes>1 2 454 -0.01254 0 -2 455 0.01431 -1 -3 456 -0.01425</internalNodes><leafValues>0.0983 0.047 -0.0434 -0.045</leafValues></_>
<_><internalNodes>1 2 457 0.00534 0 -2 458 0.00931 -1 -3 459 0.00723</internalNodes><leafValues>-0.0023 -0.1511 0.1189 0.0689</leafValues></_>
<_><internalNodes>1 2 460 -0.03842 0 -2 461 -0.01407 -1 -3 462 -0.00046</internalNodes><leafValues>0.1976 -0.0336 -0.0926 0.033</leafValues></_>
<_><internalNodes>1 2 463 0.01627 0 -2 464 0.01785 -1 -3 465 0.01688</internalNodes><leafValues>0.0187 -0.1431 -0.1229 0.1489</leafValues></_>
<_><internalNodes>1 2 466 -0.00351 0 -2 467 0.00064 -1 -3 468 -0.00082</internalNodes><leafValues>-0.0198 -0.068 0.0932 0.0142</leafValues></_>
<_><internalNodes>1 2 469 -0.01041 0 -2 470 0.01199 -1 -3 471 -0.00369</internalNodes><leafValues>-0.1305 0.0644 0.0523 -0.0126</leafValues></_>
<_><internalNodes>1 2 472 0.00687 0 -2 473 -0.05801 -1 -3 474 0.0162</internalNodes><leafValues>-0.1169 -0.099 0.0216 0.1424</leafValues></_>
<_><internalNodes>1 2 475 0.00076 0 -2 476 -0.00125 -1 -3 477 -0.01755</internalNodes><leafValues>-0.0799 0.058 0.0449 -0.0789</leafValues></_>
<_><internalNodes>1 2 478 -0.00632 0 -2 479 -0.00858 -1 -3 480 -0.00204</internalNodes><leafValues>0.0586 0.0561 -0.1338 -0.0157</leafValues></_>
<_><internalNodes>1 2 481 0.00211 0 -2 482 -0.00607 -1 -3 483 0.03537</internalNodes><leafValues>0.0278 0.0797 -0.0531 -0.1236</leafValues></_>
<_><internalNodes>1 2 484 0.00601 0 -2 485 0.00156 -1 -3 486 0.03867</internalNodes><leafValues>0.0259 -0.0934 -0.0721 0.101</leafValues></_>
<_><internalNodes>1 2 487 0.00778 0 -2 488 -0.00082 -1 -3 489 -0.10416</internalNodes><leafValues>-0.043 0.177 0.0277 -0.1637</leafValues></_>
<_><internalNodes>1 2 490 -0.00449 0 -2 491 -0.02744 -1 -3 492 0.00626</internalNodes><leafValues>0.0553 -0.0085 -0.1541 0.078</leafValues></_>
<_><internalNodes>1 2 493 -0.01175 0 -2 494 0.01144 -1 -3 495 -0.00156</internalNodes><leafValues>-0.1527 0.0398 0.0075 -0.0318</leafValues></_>
<_><internalNodes>1 2 496 0.02274 0 -2 497 0.00082 -1 -3 498 -0.02878</internalNodes><leafValues>0.0211 -0.2721 -0.054 -0.084</leafValues></_>
<_><internalNodes>1 2 499 -0.00266 0 -2 500 0.01389 -1 -3 501 -0.004</internalNodes><leafValues>0.0818 0.0343 -0.0595 -0.0638</leafValues></_>
<_><internalNodes>1 2 502 -0.01395 0 -2 503 0.01108 -1 -3 504 -0.0007</internalNodes><leafValues>0.0352 0.0178 0.1887 -0.0498</leafValues></_>
<_><internalNodes>1 2 505 0.1113 0 -2 506 -0.00687 -1 -3 507 -0.00565</internalNodes><leafValues>-0.0665 0.0239 0.0221 -0.2364</leafValues></_>
<_><internalNodes>1 2 508 0.061 0 -2 509 -0.01895 -1 -3 510 0.01004</internalNodes><leafValues>0.1326 -0.1577 0.0007 0.0131</leafValues></_>
<_><internalNodes>1 2 511 0.02628 0 -2 512 -0.00729 -1 -3 513 -0.00174</internalNodes><leafValues>0.0419 -0.0392 -0.0347 0.1174</leafValues></_>
<_><internalNodes>1 2 514 0.01553 0 -2 515 -0.02292 -1 -3 516 0.01193</internalNodes><leafValues>-0.0523 -0.1881 0.0213 0.0104</leafValues></_>
<_><internalNodes>1 2 517 0.00607 0 -2 518 -0.02536 -1 -3 519 -0.00101</internalNodes><leafValues>0.0638 0.0959 -0.0412 -0.0107</leafValues></_>
<_><internalNodes>1 2 520 -0.00241 0 -2 521 -0.00601 -1 -3 522 0.00388</internalNodes><leafValues>0.1078 -0.0134 -0.1104 0.0654</leafValues></_>
<_><internalNodes>1 2 523 -0.12265 0 -2 524 0.03714 -1 -3 525 0.14621</internalNodes><leafValues>-0.1932 0.0327 0.0081 -0.038</leafValues></_>
<_><internalNodes>1 2 526 0.05466 0 -2 527 0.00388 -1 -3 528 0.01419</internalNodes><leafValues>0.0174 -0.2224 -0.0882 -0.0397</leafValues></_>
<_><internalNodes>1 2 529 -0.077 0 -2 530 0.00577 -1 -3 531 -0.07162</internalNodes><leafValues>-0.0692 -0.1029 -0.2577 0.0175</leafValues></_>
<_><internalNodes>1 2 532 0.00217 0 -2 533 -0.00803 -1 -3 534 -0.00406</internalNodes><leafValues>-0.0564 0.0411 0.0342 -0.0788</leafValues></_>
<_><internalNodes>1 2 535 -0.00424 0 -2 536 0.04837 -1 -3 537 0.03915</internalNodes><leafValues>0.0271 0.0302 -0.0935 -0.0683</leafValues></_>
<_><internalNodes>1 2 538 -0.00095 0 -2 539 -0.10483 -1 -3 540 0.043</internalNodes><leafValues>0.0718 0.0327 -0.0709 -0.0897</leafValues></_>
<_><internalNodes>1 2 541 -0.04233 0 -2 542 -0.0253 -1 -3 543 0.0173</internalNodes><leafValues>0.0863 0.0136 -0.2462 -0.0823</leafValues></_>
<_><internalNodes>1 2 544 -0.00705 0 -2 545 -0.00504 -1 -3 546 0.00253</internalNodes><leafValues>0.2464 0.0086 0.0228 -0.0803</leafValues></_>
<_><internalNodes>1 2 547 0.02762 0 -2 548 0.05319 -1 -3 549 0.01614</internalNodes><leafValues>0.0269 -0.1116 -0.0937 0.1643</leafValues></_>
<_><internalNodes>1 2 550 -0.33371 0 -2 551 -0.01218 -1 -3 552 -0.08835</internalNodes><leafValues>0.1632 -0.0321 -0.0067 0.0861</leafValues></_>
<_><internalNodes>1 2 553 -0.09109 0 -2 554 -0.2023 -1 -3 555 0.01205</internalNodes><leafValues>0.0713 -0.017 -0.0363 0.1187</leafValues></_>
<_><internalNodes>1 2 556 -0.01059 0 -2 557 -0.0466 -1 -3 558 0.00064</internalNodes><leafValues>0.0627 0.0298 -0.0686 -0.0491</leafValues></_>
<_><internalNodes>1 2 559 -0.00082 0 -2 560 0.07339 -1 -3 561 0.04837</internalNodes><leafValues>0.0361 0.0217 -0.0587 -0.1089</leafValues></_>
<_><internalNodes>1 2 562 -0.00662 0 -2 563 0.00046 -1 -3 564 0.09958</internalNodes><leafValues>-0.0022 0.0029 0.1438 -0.0838</leafValues></_>
<_><internalNodes>1 2 565 -0.00681 0 -2 566 -0.00967 -1 -3 567 -0.00015</internalNodes><leafValues>0.1592 -0.0604 0.0282 0.0079</leafValues></_>
<_><internalNodes>1 2 568 0.0054 0 -2 569 -0.00229 -1 -3 570 0.01181</internalNodes><leafValues>0.0377 -0.0734 -0.028 0.0437</leafValues></_>
<_><internalNodes>1 2 571 0.00272 0 -2 572 -0.01102 -1 -3 573 -0.00058</internalNodes><leafValues>0.0091 -0.0484 -0.0913 0.0598</leafValues></_>
<_><internalNodes>1 2 574 -0.00467 0 -2 575 0.01785 -1 -3 576 0.0018</internalNodes><leafValues>0.0956 -0.0415 -0.0581 0.0417</leafValues></_>
<_><internalNodes>1 2 577 -0.00131 0 -2 578 0.0278 -1 -3 579 -0.00259</internalNodes><leafValues>-0.0816 0.0524 0.1621 -0.0095</leafValues></_>
<_><internalNodes>1 2 580 -0.01022 0 -2 581 -0.01205 -1 -3 582 0.00491</internalNodes><leafValues>0.0206 0.0126 -0.1579 -0.1144</leafValues></_>
<_><internalNodes>1 2 583 -0.00357 0 -2 584 0.03824 -1 -3 585 -0.00479</internalNodes><leafValues>-0.1127 0.0667 0.097 -0.0096</leafValues></_>
<_><internalNodes>1 2 586 -0.00797 0 -2 587 -0.15414 -1 -3 588 -0.00186</internalNodes><leafValues>0.1653 0.0409 0.0314 -0.0293</leafValues></_>
<_><internalNodes>1 2 589 0.0134 0 -2 590 -0.04758 -1 -3 591 -0.0065</internalNodes><leafValues>0.0724 -0.109 -0.0372 0.0699</leafValues></_>
<_><internalNodes>1 2 592 -0.00699 0 -2 593 -0.00296 -1 -3 594 -0.01218</internalNodes><leafValues>-0.0499 0.0767 0.0957 -0.025</leafValues></_>
<_><internalNodes>1 2 595 -0.01047 0 -2 596 0.01889 -1 -3 597 0.02823</internalNodes><leafValues>-0.1627 -0.0009 0.1004 0.0858</leafValues></_>
<_><internalNodes>1 2 598 0.06149 0 -2 599 0.00497 -1 -3 600 -0.01059</internalNodes><leafValues>-0.0051 0.0351 0.0761 -0.1698</leafValues></_>
<_><internalNodes>1 2 601 0.00601 0 -2 602 -0.00235 -1 -3 603 -0.01352</internalNodes><leafValues>0.0504 -0.1546 -0.0413 0.0693</leafValues></_>
<_><internalNodes>1 2 604 -0.0029 0 -2 605 0.01071 -1 -3 606 0.00217</internalNodes><leafValues>-0.1245 -0.0173 0.1595 0.0446</leafValues></_>
<_><internalNodes>1 2 607 0.01962 0 -2 608 0.00333 -1 -3 609 -0.02005</internalNodes><leafValues>0.05 0.1026 -0.0323 -0.0839</leafValues></_>
<_><internalNodes>1 2 610 0.00314 0 -2 611 -0.00674 -1 -3 612 0.01205</internalNodes><leafValues>-0.109 -0.1017 0.0187 0.053</leafValues></_>
<_><internalNodes>1 2 613 -0.00345 0 -2 614 -0.31155 -1 -3 615 -0.00137</internalNodes><leafValues>0.0975 -0.0623 -0.1168 0.0225</leafValues></_>
<_><internalNodes>1 2 616 0.00443 0 -2 617 -0.0007 -1 -3 618 0.00491</internalNodes><leafValues>-0.0276 -0.1329 0.0348 0.0133</leafValues></_>
<_><internalNodes>1 2 619 -0.03171 0 -2 620 0.00638 -1 -3 621 -0.01907</internalNodes><leafValues>0.1038 0.059 -0.1452 -0.0203</leafValues></_>
<_><internalNodes>1 2 622 0.02573 0 -2 623 0.00443 -1 -3 624 -0.05386</internalNodes><leafValues>0.0195 0.0532 -0.061 -0.1572</leafValues></_>
<_><internalNodes>1 2 625 -0.00577 0 -2 626 -0.02573 -1 -3 627 0.00436</internalNodes><leafValues>0.0878 -0.0171 -0.0891 0.042</leafValues></_>
<_><internalNodes>1 2 628 0.00388 0 -2 629 0.00247 -1 -3 630 0.00711</internalNodes><leafValues>-0.0581 0.0667 0.035 -0.03</leafValues></_>
<_><internalNodes>1 2 631 0.01004 0 -2 632 0.02048 -1 -3 633 0.00192</internalNodes><leafValues>0.0169 -0.1067 -0.1061 0.0541</leafValues></_>
<_><internalNodes>1 2 634 0.00699 0 -2 635 -0.00784 -1 -3 636 -0.03116</internalNodes><leafValues>0.0506 0.1467 -0.0087 -0.1688</leafValues></_>
<_><internalNodes>1 2 637 0.00516 0 -2 638 0.00461 -1 -3 639 0.66299</internalNodes><leafValues>0.0133 -0.1849 -0.0783 0.1484</leafValues></_>
<_><internalNodes>1 2 640 0.00375 0 -2 641 0.01785 -1 -3 642 -0.0206</internalNodes><leafValues>0.0058 0.1742 -0.0596 0.0336</leafValues></_>
<_><internalNodes>1 2 643 0.00259 0 -2 644 0.00766 -1 -3 645 -0.02792</internalNodes><leafValues>0.0007 0.0949 0.0893 -0.0798</leafValues></_>
<_><internalNodes>1 2 646 0.01248 0 -2 647 0.00168 -1 -3 648 -0.02023</internalNodes><leafValues>0.0206 0.0492 -0.0508 -0.2219</leafValues></_>
<_><internalNodes>1 2 649 0.02335 0 -2 650 -0.01157 -1 -3 651 -0.0087</internalNodes><leafValues>-0.1665 0.1771 -0.0031 0.0419</leafValues></_>
<_><internalNodes>1 2 652 0.02109 0 -2 653 -0.01285 -1 -3 654 0.00491</internalNodes><leafValues>0.0481 0.1062 -0.0427 -0.0404</leafValues></_>
<_><internalNodes>1 2 655 0.01541 0 -2 656 -0.00192 -1 -3 657 0.0043</internalNodes><leafValues>0.035 0.0995 -0.0265 -0.0726</leafValues></_>
<_><internalNodes>1 2 658 0.0032 0 -2 659 0.00497 -1 -3 660 0.00931</internalNodes><leafValues>0.0019 -0.0476 0.1055 -0.1859</leafValues></_>
<_><internalNodes>1 2 661 0.01126 0 -2 662 0.0004 -1 -3 663 -0.01126</internalNodes><leafValues>-0.0214 0.0527 0.0493 -0.1329</leafValues></_>
<_><internalNodes>1 2 664 -0.00247 0 -2 665 -0.00528 -1 -3 666 0.00772</internalNodes><leafValues>-0.1336 -0.0012 0.0777 -0.0962</leafValues></_>
<_><internalNodes>1 2 667 0.08475 0 -2 668 -0.01004 -1 -3 669 0.0433</internalNodes><leafValues>-0.0598 -0.1201 0.0198 0.1374</leafValues></_>
<_><internalNodes>1 2 670 0.056 0 -2 671 0.00729 -1 -3 672 0.04001</internalNodes><leafValues>-0.0899 -0.0065 0.0098 0.1298</leafValues></_>
<_><internalNodes>1 2 673 0.00058 0 -2 674 0.00974 -1 -3 675 -0.0007</internalNodes><leafValues>-0.0147 0.0719 -0.1056 -0.0067</leafValues></_>
<_><internalNodes>1 2 676 0.00089 0 -2 677 -0.01077 -1 -3 678 0.004</internalNodes><leafValues>-0.0338 -0.0231 0.0297 -0.1338</leafValues></_>
<_><internalNodes>1 2 679 -0.0159 0 -2 680 0.00558 -1 -3 681 0.01535</internalNodes><leafValues>-0.1471 -0.0022 0.0139 0.093</leafValues></_>
<_><internalNodes>1 2 682 -0.00119 0 -2 683 -0.01505 -1 -3 684 0.00278</internalNodes><leafValues>0.026 -0.0196 -0.0939 0.0504</leafValues></_>
<_><internalNodes>1 2 685 -0.46585 0 -2 686 0.06009 -1 -3 687 0.00192</internalNodes><leafValues>-0.1424 -0.0146 0.1205 0.0613</leafValues></_>
<_><internalNodes>1 2 688 0.00589 0 -2 689 -0.04068 -1 -3 690 0.02029</internalNodes><leafValues>0.071 -0.0949 -0.001 0.107</leafValues></_>
<_><internalNodes>1 2 691 0.00168 0 -2 692 0.00467 -1 -3 693 -0.00113</internalNodes><leafValues>0.0005 -0.056 -0.1069 0.0464</leafValues></_>
<_><internalNodes>1 2 694 0.00357 0 -2 695 0.00381 -1 -3 696 -0.07394</internalNodes><leafValues>-0.0089 0.047 0.054 -0.1434</leafValues></_>
<_><internalNodes>1 2 697 0.00241 0 -2 698 -0.00638 -1 -3 699 0.00314</internalNodes><leafValues>0.0279 0.0609 -0.0431 -0.0479</leafValues></_>
<_><internalNodes>1 2 700 -0.01535 0 -2 701 0.01328 -1 -3 702 -0.25443</internalNodes><leafValues>-0.1079 -0.1093 0.0666 0.0151</leafValues></_>
<_><internalNodes>1 2 703 -0.07523 0 -2 704 0.02963 -1 -3 705 -0.00046</internalNodes><leafValues>0.0509 0.0105 0.2477 -0.0463</leafValues></_>
<_><internalNodes>1 2 706 0.00565 0 -2 707 -0.03165 -1 -3 708 -0.0054</internalNodes><leafValues>0.0744 0.1078 -1e-04 -0.1091</leafValues></_>
<_><internalNodes>1 2 709 0.0347 0 -2 710 -0.00613 -1 -3 711 -0.01419</internalNodes><leafValues>-0.0823 -0.228 0.0125 -0.0311</leafValues></_>
<_><internalNodes>1 2 712 0.01309 0 -2 713 -0.00125 -1 -3 714 -0.22165</internalNodes><leafValues>0.0471 0.111 -0.0155 -0.114</leafValues></_>
<_><internalNodes>1 2 715 0.02304 0 -2 716 -0.00174 -1 -3 717 0.01828</internalNodes><leafValues>0.0332 -0.1553 -0.021 0.0475</leafValues></_>
<_><internalNodes>1 2 718 0.01456 0 -2 719 -0.00943 -1 -3 720 0.25681</internalNodes><leafValues>0.0866 -0.0837 -0.0007 0.1128</leafValues></_>
<_><internalNodes>1 2 721 -0.00693 0 -2 722 0.00046 -1 -3 723 0.01041</internalNodes><leafValues>0.0089 -0.0063 0.1246 -0.1499</leafValues></_>
<_><internalNodes>1 2 724 -0.00284 0 -2 725 -0.14536 -1 -3 726 0.00021</internalNodes><leafValues>0.125 -0.014 -0.0724 0.0398</leafValues></_>
<_><internalNodes>1 2 727 -0.01016 0 -2 728 0.01553 -1 -3 729 0.00418</internalNodes><leafValues>-0.1611 -0.0104 0.006 0.0446</leafValues></_>
<_><internalNodes>1 2 730 -0.01492 0 -2 731 -0.02322 -1 -3 732 0.02383</internalNodes><leafValues>0.178 0.0115 0.0161 -0.0631</leafValues></_>
<_><internalNodes>1 2 733 0.00388 0 -2 734 -0.06827 -1 -3 735 0.03513</internalNodes><leafValues>0.0638 0.0761 -0.0213 -0.1095</leafValues></_>
<_><internalNodes>1 2 736 0.00137 0 -2 737 -0.0408 -1 -3 738 0.02274</internalNodes><leafValues>-0.0768 -0.0031 0.0189 0.0609</leafValues></_>
<_><internalNodes>1 2 739 -0.00754 0 -2 740 0.00674 -1 -3 741 -0.01047</internalNodes><leafValues>-0.0668 -0.104 0.1237 -0.001</leafValues></_>
<_><internalNodes>1 2 742 -0.00613 0 -2 743 0.00497 -1 -3 744 0.00851</internalNodes><leafValues>0.0735 -0.0384 -0.0805 0.0364</leafValues></_>
<_><internalNodes>1 2 745 0.00937 0 -2 746 0.0112 -1 -3 747 0.02084</internalNodes><leafValues>-0.0048 -0.2087 0.067 -0.0336</leafValues></_>
<_><internalNodes>1 2 748 0.00345 0 -2 749 -0.03323 -1 -3 750 0.04971</internalNodes><leafValues>-0.1166 -0.1505 0.016 0.0365</leafValues></_>
<_><internalNodes>1 2 751 0.00131 0 -2 752 -0.01285 -1 -3 753 0.04935</internalNodes><leafValues>0.0435 0.0087 -0.0313 0.1046</leafValues></_>
<_><internalNodes>1 2 754 0.05191 0 -2 755 0.01413 -1 -3 756 0.05331</internalNodes><leafValues>-0.0085 -0.2245 0.0626 0.0654</leafValues></_>
<_><internalNodes>1 2 757 -0.01389 0 -2 758 0.04965 -1 -3 759 -0.00211</internalNodes><leafValues>-0.056 -0.061 0.131 0.0082</leafValues></_>
<_><internalNodes>1 2 760 -0.00461 0 -2 761 0.00351 -1 -3 762 -0.00314</internalNodes><leafValues>-0.1146 -0.0671 0.0495 0.0166</leafValues></_>
<_><internalNodes>1 2 763 0.00113 0 -2 764 0.00253 -1 -3 765 -0.00241</internalNodes><leafValues>-0.0023 0.0654 -0.0951 -0.0276</leafValues></_>
<_><internalNodes>1 2 766 -0.00247 0 -2 767 -0.04733 -1 -3 768 -0.03476</internalNodes><leafValues>0.149 0.1295 -0.1047 0.0013</leafValues></_>
<_><internalNodes>1 2 769 -0.00119 0 -2 770 0.0004 -1 -3 771 -0.00455</internalNodes><leafValues>-0.0075 0.0372 0.0868 -0.042</leafValues></_>
<_><internalNodes>1 2 772 -0.00143 0 -2 773 -0.01401 -1 -3 774 0.00076</internalNodes><leafValues>0.0965 0.0364 -0.0644 -0.0441</leafValues></_>
<_><internalNodes>1 2 775 0.00461 0 -2 776 0.05258 -1 -3 777 -0.0054</internalNodes><leafValues>0.0216 -0.08 -0.0984 0.0325</leafValues></_>
<_><internalNodes>1 2 778 0.00247 0 -2 779 0.00534 -1 -3 780 -0.00015</internalNodes><leafValues>-0.0016 0.0493 0.0546 -0.0707</leafValues></_>
<_><internalNodes>1 2 781 0.00919 0 -2 782 0.00198 -1 -3 783 -0.00095</internalNodes><leafValues>-0.0311 -0.0267 0.0338 0.0882</leafValues></_>
<_><internalNodes>1 2 784 -0.00089 0 -2 785 -0.07169 -1 -3 786 0.00436</internalNodes><leafValues>-0.0998 -0.0306 0.051 0.0352</leafValues></_>
<_><internalNodes>1 2 787 -0.01834 0 -2 788 0.01309 -1 -3 789 0.00668</internalNodes><leafValues>-0.1783 0.015 -0.0483 -0.0535</leafValues></_>
<_><internalNodes>1 2 790 -0.00894 0 -2 791 0.03262 -1 -3 792 0.00919</internalNodes><leafValues>0.0374 0.0066 0.2534 -0.066</leafValues></_>
<_><internalNodes>1 2 793 0.00125 0 -2 794 0.00278 -1 -3 795 0.00064</internalNodes><leafValues>-0.0494 0.0506 0.0283 -0.0614</leafValues></_>
<_><internalNodes>1 2 796 -0.00461 0 -2 797 0.28036 -1 -3 798 -0.0546</internalNodes><leafValues>-0.105 -0.0996 0.0258 0.0152</leafValues></_>
<_><internalNodes>1 2 799 -0.01041 0 -2 800 0.04477 -1 -3 801 -0.0062</internalNodes><leafValues>-0.1199 0.0613 0.0479 -0.0082</leafValues></_>
<_><internalNodes>1 2 802 0.00552 0 -2 803 -0.00821 -1 -3 804 -0.00912</internalNodes><leafValues>0.0603 -0.105 -0.0341 0.0511</leafValues></_>
<_><internalNodes>1 2 805 -0.00742 0 -2 806 0.11276 -1 -3 807 0.01089</internalNodes><leafValues>-0.0917 0.0162 0.0841 -0.0938</leafValues></_>
<_><internalNodes>1 2 808 -0.21017 0 -2 809 0.04654 -1 -3 810 -0.01871</internalNodes><leafValues>0.0041 -0.1306 0.1443 -0.0028</leafValues></_>
<_><internalNodes>1 2 811 -0.00113 0 -2 812 0.2095 -1 -3 813 -0.00925</internalNodes><leafValues>-0.0602 0.0441 0.1543 -0.0055</leafValues></_>
<_><internalNodes>1 2 814 -0.00015 0 -2 815 0.00101 -1 -3 816 -0.01682</internalNodes><leafValues>-0.0606 0.0243 0.0454 -0.0674</leafValues></_>
<_><internalNodes>1 2 817 -0.00229 0 -2 818 0.0275 -1 -3 819 -0.00229</internalNodes><leafValues>0.0645 0.029 -0.041 -0.0368</leafValues></_>
<_><internalNodes>1 2 820 0.00052 0 -2 821 -0.00107 -1 -3 822 -0.01547</internalNodes><leafValues>-0.0209 0.079 0.0309 -0.0662</leafValues></_>
<_><internalNodes>1 2 823 0.00204 0 -2 824 -0.01291 -1 -3 825 0.05875</internalNodes><leafValues>0.0664 -0.104 -0.0063 0.002</leafValues></_>
<_><internalNodes>1 2 826 -0.00424 0 -2 827 0.04367 -1 -3 828 0.00064</internalNodes><leafValues>-0.1546 0.0176 0.0564 -0.0327</leafValues></_>
<_><internalNodes>1 2 829 0.00558 0 -2 830 -0.00864 -1 -3 831 -0.0029</internalNodes><leafValues>-0.1011 0.1218 -0.0028 0.011</leafValues></_>
<_><internalNodes>1 2 832 0.00644 0 -2 833 0.00089 -1 -3 834 -0.03366</internalNodes><leafValues>0.0314 0.17 -0.0362 -0.0598</leafValues></_>
<_><internalNodes>1 2 835 -0.01779 0 -2 836 -0.00473 -1 -3 837 -0.09171</internalNodes><leafValues>0.1657 -0.073 0.011 0.0014</leafValues></_>
<_><internalNodes>1 2 838 -0.00424 0 -2 839 -0.11288 -1 -3 840 -0.00064</internalNodes><leafValues>0.115 -0.0252 -0.13 0.0247</leafValues></_>
<_><internalNodes>1 2 841 -0.01743 0 -2 842 -0.00882 -1 -3 843 -0.05386</internalNodes><leafValues>-0.0793 0.0562 0.0645 -0.0237</leafValues></_>
<_><internalNodes>1 2 844 0.00668 0 -2 845 -0.0054 -1 -3 846 -0.01767</internalNodes><leafValues>0.0552 -0.0547 -0.0501 0.0652</leafValues></_>
<_><internalNodes>1 2 847 0.05289 0 -2 848 0.09323 -1 -3 849 -0.00986</internalNodes><leafValues>-0.0184 0.1366 0.0626 -0.0273</leafValues></_>
<_><internalNodes>1 2 850 0.04495 0 -2 851 0.02188 -1 -3 852 0.05289</internalNodes><leafValues>0.0177 -0.1571 -0.0532 0.1077</leafValues></_>
<_><internalNodes>1 2 853 0.00827 0 -2 854 -0.00522 -1 -3 855 -0.00034</internalNodes><leafValues>-0.077 0.167 0.0013 0.032</leafValues></_>
<_><internalNodes>1 2 856 -0.00204 0 -2 857 -0.04758 -1 -3 858 0.00577</internalNodes><leafValues>-0.0486 -0.0622 0.0373 0.029</leafValues></_>
<_><internalNodes>1 2 859 0.00272 0 -2 860 -0.00211 -1 -3 861 0.00137</internalNodes><leafValues>0.0173 0.0055 -0.0548 0.0652</leafValues></_>
<_><internalNodes>1 2 862 0.0394 0 -2 863 -0.00174 -1 -3 864 -0.03421</internalNodes><leafValues>0.0397 0.0391 -0.0195 -0.1031</leafValues></_>
<_><internalNodes>1 2 865 0.00949 0 -2 866 -0.00711 -1 -3 867 0.01254</internalNodes><leafValues>0.0373 -0.154 -0.0112 0.0173</leafValues></_>
<_><internalNodes>1 2 868 -0.01407 0 -2 869 -0.00674 -1 -3 870 0.00143</internalNodes><leafValues>0.0902 -0.0521 -0.0216 0.0145</leafValues></_>
<_><internalNodes>1 2 871 0.00504 0 -2 872 -0.02402 -1 -3 873 0.01059</internalNodes><leafValues>-0.074 -0.0521 0.0218 -0.1698</leafValues></_>
<_><internalNodes>1 2 874 -0.00461 0 -2 875 0.01877 -1 -3 876 0.00308</internalNodes><leafValues>-0.0641 0.0299 0.0834 -0.0605</leafValues></_>
<_><internalNodes>1 2 877 0.00278 0 -2 878 -0.0032 -1 -3 879 0.03336</internalNodes><leafValues>0.0517 -0.087 -0.0095 -0.0012</leafValues></_>
<_><internalNodes>1 2 880 -0.02756 0 -2 881 -0.01456 -1 -3 882 -0.11435</internalNodes><leafValues>0.1303 -0.0684 -0.0902 0.0036</leafValues></_>
<_><internalNodes>1 2 883 -0.07065 0 -2 884 0.0054 -1 -3 885 -0.0032</internalNodes><leafValues>-0.14 0.0364 0.1094 -0.0158</leafValues></_>
<_><internalNodes>1 2 886 -0.00607 0 -2 887 -0.08688 -1 -3 888 -0.00143</internalNodes><leafValues>0.13 -0.0153 -0.0958 0.0331</leafValues></_>
<_><internalNodes>1 2 889 -0.00565 0 -2 890 -0.00211 -1 -3 891 -0.0062</internalNodes><leafValues>-0.1305 -0.0695 0.0018 0.0183</leafValues></_>
<_><internalNodes>1 2 892 0.00223 0 -2 893 0.0162 -1 -3 894 0.00711</internalNodes><leafValues>-0.0009 -0.031 0.0981 -0.162</leafValues></_>
<_><internalNodes>1 2 895 0.0007 0 -2 896 -0.00656 -1 -3 897 0.00101</internalNodes><leafValues>0.0257 -0.042 -0.058 0.0564</leafValues></_>
<_><internalNodes>1 2 898 -0.00943 0 -2 899 -0.01907 -1 -3 900 -0.03214</internalNodes><leafValues>-0.0031 -0.1362 0.15 -0.0028</leafValues></_>
<_><internalNodes>1 2 901 0.00034 0 -2 902 -0.0278 -1 -3 903 -0.02768</internalNodes><leafValues>0.0626 -0.0868 -0.0377 0.0345</leafValues></_>
<_><internalNodes>1 2 904 0.02145 0 -2 905 0.01395 -1 -3 906 0.03299</internalNodes><leafValues>0.0236 -0.0992 -0.0368 0.0405</leafValues></_>
<_><internalNodes>1 2 907 0.00589 0 -2 908 -0.02347 -1 -3 909 0.202</internalNodes><leafValues>0.034 0.0745 -0.0253 -0.1226</leafValues></_>
<_><internalNodes>1 2 910 -0.0029 0 -2 911 -0.0043 -1 -3 912 -0.00076</internalNodes><leafValues>0.0919 -0.0626 -0.0279 0.0051</leafValues></_>
<_><internalNodes>1 2 913 -0.00638 0 -2 914 -0.00253 -1 -3 915 0.01785</internalNodes><leafValues>0.0432 -0.0005 -0.1447 0.1182</leafValues></_>
<_><internalNodes>1 2 916 0.01523 0 -2 917 -0.00266 -1 -3 918 -0.0051</internalNodes><leafValues>-0.0467 -0.1472 0.0201 -0.0086</leafValues></_>
<_><internalNodes>1 2 919 0.00308 0 -2 920 -0.00021 -1 -3 921 0.00705</internalNodes><leafValues>0.0357 -0.0337 -0.0234 -0.1718</leafValues></_>
<_><internalNodes>1 2 922 0.0538 0 -2 923 0.07693 -1 -3 924 -0.02487</internalNodes><leafValues>0.0046 0.0952 0.1035 -0.0806</leafValues></_>
<_><internalNodes>1 2 925 0.01041 0 -2 926 0.0043 -1 -3 927 -0.01834</internalNodes><leafValues>-0.0359 0.1484 0.0191 0.0125</leafValues></_>
<_><internalNodes>1 2 928 -0.00839 0 -2 929 0.00229 -1 -3 930 -0.01022</internalNodes><leafValues>0.0658 -0.0759 -0.0355 -0.0042</leafValues></_>
<_><internalNodes>1 2 931 0.00778 0 -2 932 0.0007 -1 -3 933 0.04269</internalNodes><leafValues>-0.0503 0.0586 0.0096 0.2771</leafValues></_>
<_><internalNodes>1 2 934 0.00784 0 -2 935 -0.00253 -1 -3 936 -0.04776</internalNodes><leafValues>-0.0545 0.1079 0.0182 -0.0821</leafValues></_>
<_><internalNodes>1 2 937 -0.01089 0 -2 938 -0.00876 -1 -3 939 -0.02341</internalNodes><leafValues>0.2128 -0.1453 0.0456 -0.0012</leafValues></_>
<_><internalNodes>1 2 940 0.02237 0 -2 941 0.00174 -1 -3 942 -0.04416</internalNodes><leafValues>-0.034 0.1179 0.0255 0.0078</leafValues></_>
<_><internalNodes>1 2 943 0.00363 0 -2 944 -0.0004 -1 -3 945 0.00229</internalNodes><leafValues>0.0138 0.0969 -0.0535 -0.0221</leafValues></_>
<_><internalNodes>1 2 946 0.01328 0 -2 947 0.00552 -1 -3 948 0.02731</internalNodes><leafValues>0.0291 -0.0874 -0.0272 0.1414</leafValues></_>
<_><internalNodes>1 2 949 0.00284 0 -2 950 -0.00394 -1 -3 951 -0.00204</internalNodes><leafValues>0.0349 0.0743 -0.0443 0.0028</leafValues></_>
<_><internalNodes>1 2 952 -0.09201 0 -2 953 -0.00174 -1 -3 954 0.05087</internalNodes><leafValues>-0.1998 -0.0025 -0.0518 0.0628</leafValues></_>
<_><internalNodes>1 2 955 -0.00363 0 -2 956 0.03452 -1 -3 957 0.00351</internalNodes><leafValues>-0.1459 -0.0119 -0.0284 0.0336</leafValues></_>
<_><internalNodes>1 2 958 -0.0209 0 -2 959 0.04227 -1 -3 960 0.00333</internalNodes><leafValues>0.0517 0.009 0.1807 -0.056</leafValues></_>
<_><internalNodes>1 2 961 -0.00699 0 -2 962 0.00296 -1 -3 963 -0.01004</internalNodes><leafValues>-0.0951 -0.0673 0.0606 0.0216</leafValues></_>
<_><internalNodes>1 2 964 0.00644 0 -2 965 -0.0538 -1 -3 966 -0.00449</internalNodes><leafValues>-0.0434 0.0493 0.0218 -0.0855</leafValues></_>
<_><internalNodes>1 2 967 0.09225 0 -2 968 0.01065 -1 -3 969 0.02603</internalNodes><leafValues>0.0047 -0.02 -0.0617 0.1487</leafValues></_>
<_><internalNodes>1 2 970 0.00229 0 -2 971 -0.12466 -1 -3 972 -0.00186</internalNodes><leafValues>-0.0717 -0.0216 0.0011 0.0734</leafValues></_>
<_><internalNodes>1 2 973 0.00784 0 -2 974 0.15189 -1 -3 975 -0.06302</internalNodes><leafValues>0.0128 0.0603 -0.1734 -0.0918</leafValues></_>
<_><internalNodes>1 2 976 -0.0065 0 -2 977 0.01431 -1 -3 978 -0.00992</internalNodes><leafValues>0.0913 0.0307 -0.0386 -0.0193</leafValues></_>
<_><internalNodes>1 2 979 -0.00345 0 -2 980 0.0029 -1 -3 981 -0.00229</internalNodes><leafValues>-0.0038 -0.0847 0.0895 0.0008</leafValues></_>
<_><internalNodes>1 2 982 -0.00394 0 -2 983 -0.00327 -1 -3 984 -0.12997</internalNodes><leafValues>-0.1005 -0.0595 0.0444 0.0145</leafValues></_>
<_><internalNodes>1 2 985 -0.01627 0 -2 986 0.05148 -1 -3 987 -0.01419</internalNodes><leafValues>-0.0641 -0.0507 0.1637 0.0206</leafValues></_>
<_><internalNodes>1 2 988 -0.42422 0 -2 989 0.13852 -1 -3 990 -0.01981</internalNodes><leafValues>0.1151 -0.0707 -0.0288 0.0009</leafValues></_>
<_><internalNodes>1 2 991 0.01602 0 -2 992 -0.00235 -1 -3 993 -0.01785</internalNodes><leafValues>0.025 0.1167 -0.0304 0.005</leafValues></_>
<_><internalNodes>1 2 994 -0.00058 0 -2 995 0.0004 -1 -3 996 -0.00443</internalNodes><leafValues>0.0734 0.0174 -0.0301 -0.0347</leafValues></_>
<_><internalNodes>1 2 997 -0.0004 0 -2 998 -0.02487 -1 -3 999 0.00674</internalNodes><leafValues>0.0564 0.0024 -0.071 0.0562</leafValues></_>
<_><internalNodes>1 2 1000 0.00168 0 -2 1001 0.00497 -1 -3 1002 0.03439</internalNodes><leafValues>0.0174 -0.1204 -0.046 0.0078</leafValues></_>
<_><internalNodes>1 2 1003 0.00858 0 -2 1004 0.00119 -1 -3 1005 0.00681</internalNodes><leafValues>0.0258 -0.0592 -0.0724 0.0503</leafValues></_>
<_><internalNodes>1 2 1006 0.01004 0 -2 1007 -0.00192 -1 -3 1008 0.0015</internalNodes><leafValues>0.0374 0.1514 -0.015 -0.0431</leafValues></_>
<_><internalNodes>1 2 1009 0.02158 0 -2 1010 0.00424 -1 -3 1011 0.01437</internalNodes><leafValues>0.0096 -0.295 -0.0603 0.0396</leafValues></_>
<_><internalNodes>1 2 1012 0.01718 0 -2 1013 -0.01236 -1 -3 1014 -0.04099</internalNodes><leafValues>0.0711 0.1543 -0.0108 -0.0338</leafValues></_>
<_><internalNodes>1 2 1015 0.01205 0 -2 1016 0.00186 -1 -3 1017 0.00174</internalNodes><leafValues>-0.0029 0.0533 -0.1147 -0.0654</leafValues></_>
<_><internalNodes>1 2 1018 0.01108 0 -2 1019 -0.02847 -1 -3 1020 -0.00327</internalNodes><leafValues>0.0971 0.055 0.0063 -0.0621</leafValues></_>
<_><internalNodes>1 2 1021 -0.01498 0 -2 1022 -0.06277 -1 -3 1023 0.00339</internalNodes><leafValues>-0.1823 0.0027 0.0949 -0.0589</leafValues></_>
<_><internalNodes>1 2 1024 -0.0065 0 -2 1025 0.01083 -1 -3 1026 0.01053</internalNodes><leafValues>-0.1117 0.025 -0.0043 -0.0542</leafValues></_>
<_><internalNodes>1 2 1027 -0.00491 0 -2 1028 -0.04611 -1 -3 1029 -0.00101</internalNodes><leafValues>-0.0644 0.0266 0.0733 -0.0323</leafValues></_>
<_><internalNodes>1 2 1030 -0.00485 0 -2 1031 -0.03506 -1 -3 1032 -0.03403</internalNodes><leafValues>0.2199 -0.2277 0.0346 -0.0021</leafValues></_>
<_><internalNodes>1 2 1033 -0.01627 0 -2 1034 0.07065 -1 -3 1035 0.00534</internalNodes><leafValues>-0.0194 -0.0131 0.1579 0.0653</leafValues></_>
<_><internalNodes>1 2 1036 -0.00876 0 -2 1037 0.00034 -1 -3 1038 -0.00015</internalNodes><leafValues>0.2504 0.0155 0.0363 -0.0277</leafValues></_>
<_><internalNodes>1 2 1039 0.0563 0 -2 1040 -0.0062 -1 -3 1041 -0.00034</internalNodes><leafValues>0.1288 -0.0675 -0.0 -0.225</leafValues></_>
<_><internalNodes>1 2 1042 0.00095 0 -2 1043 0.00558 -1 -3 1044 0.02908</internalNodes><leafValues>-0.006 -0.0637 0.0411 0.0945</leafValues></_>
<_><internalNodes>1 2 1045 -0.00711 0 -2 1046 0.01852 -1 -3 1047 0.00058</internalNodes><leafValues>-0.1525 -0.0116 0.0 0.0386</leafValues></_>
<_><internalNodes>1 2 1048 -0.00162 0 -2 1049 0.01346 -1 -3 1050 -0.00662</internalNodes><leafValues>0.0731 0.0487 -0.1081 -0.0072</leafValues></_>
<_><internalNodes>1 2 1051 0.00253 0 -2 1052 -0.00168 -1 -3 1053 0.04465</internalNodes><leafValues>0.0359 -0.1478 -0.0104 0.0031</leafValues></_>
<_><internalNodes>1 2 1054 -0.00241 0 -2 1055 -0.00351 -1 -3 1056 -0.00406</internalNodes><leafValues>-0.055 -0.0897 0.0745 -0.0039</leafValues></_>
<_><internalNodes>1 2 1057 0.00278 0 -2 1058 -0.00137 -1 -3 1059 -0.02835</internalNodes><leafValues>0.0382 0.0176 -0.0096 -0.127</leafValues></_>
<_><internalNodes>1 2 1060 -0.00418 0 -2 1061 0.04794 -1 -3 1062 9e-05</internalNodes><leafValues>-0.1913 -0.0289 -0.0264 0.0244</leafValues></_>
<_><internalNodes>1 2 1063 0.11588 0 -2 1064 -0.00729 -1 -3 1065 0.07053</internalNodes><leafValues>-0.1132 0.1564 -0.0008 -0.0819</leafValues></_>
<_><internalNodes>1 2 1066 -0.03659 0 -2 1067 0.01004 -1 -3 1068 0.76389</internalNodes><leafValues>-0.162 -0.0 0.1949 0.1157</leafValues></_>
<_><internalNodes>1 2 1069 0.00626 0 -2 1070 0.01389 -1 -3 1071 -0.04453</internalNodes><leafValues>-0.0024 0.1087 0.0681 -0.0808</leafValues></_>
<_><internalNodes>1 2 1072 0.00211 0 -2 1073 0.00101 -1 -3 1074 0.00912</internalNodes><leafValues>0.0108 0.0306 -0.0872 -0.0695</leafValues></_>
<_><internalNodes>1 2 1075 0.00333 0 -2 1076 0.00839 -1 -3 1077 -0.01028</internalNodes><leafValues>-0.0056 0.0851 -0.0959 -0.0321</leafValues></_>
<_><internalNodes>1 2 1078 -0.00174 0 -2 1079 -0.18723 -1 -3 1080 -0.00198</internalNodes><leafValues>0.0786 0.0484 -0.0959 -0.0071</leafValues></_>
<_><internalNodes>1 2 1081 0.00046 0 -2 1082 0.00528 -1 -3 1083 -0.0015</internalNodes><leafValues>0.0307 0.0599 -0.0699 -0.0685</leafValues></_>
<_><internalNodes>1 2 1084 -0.01828 0 -2 1085 0.01016 -1 -3 1086 -0.00082</internalNodes><leafValues>0.0924 -0.0446 -0.0424 0.0085</leafValues></_>
<_><internalNodes>1 2 1087 -0.01242 0 -2 1088 -0.06943 -1 -3 1089 -0.00204</internalNodes><leafValues>0.0587 0.0369 -0.1277 -0.0089</leafValues></_>
<_><internalNodes>1 2 1090 -0.00052 0 -2 1091 -0.20645 -1 -3 1092 0.0018</internalNodes><leafValues>0.1081 -0.047 0.0207 0.0267</leafValues></_>
<_><internalNodes>1 2 1093 -0.06558 0 -2 1094 -0.06851 -1 -3 1095 -0.00052</internalNodes><leafValues>-0.005 0.0372 -0.1486 -0.0101</leafValues></_>
<_><internalNodes>1 2 1096 0.00259 0 -2 1097 -0.01889 -1 -3 1098 -0.00876</internalNodes><leafValues>-0.0807 0.0417 0.017 -0.0953</leafValues></_>
<_><internalNodes>1 2 1099 0.00174 0 -2 1100 0.00168 -1 -3 1101 -0.02756</internalNodes><leafValues>0.0003 0.1086 -0.0934 0.0132</leafValues></_>
<_><internalNodes>1 2 1102 -0.00504 0 -2 1103 -0.02823 -1 -3 1104 0.01401</internalNodes><leafValues>0.028 -0.0035 -0.0891 0.06</leafValues></_>
<_><internalNodes>1 2 1105 -0.02908 0 -2 1106 -0.00833 -1 -3 1107 -0.00546</internalNodes><leafValues>-0.0969 -0.0772 0.1119 -0.0008</leafValues></_>
<_><internalNodes>1 2 1108 0.00381 0 -2 1109 0.00705 -1 -3 1110 -0.0256</internalNodes><leafValues>-0.0101 -0.135 0.0312 0.012</leafValues></_>
<_><internalNodes>1 2 1111 0.00528 0 -2 1112 -0.00089 -1 -3 1113 0.00754</internalNodes><leafValues>0.0338 0.0909 -0.0232 -0.0807</leafValues></_>
<_><internalNodes>1 2 1114 -0.01309 0 -2 1115 0.00473 -1 -3 1116 0.00333</internalNodes><leafValues>-0.0832 0.0053 0.0496 0.0876</leafValues></_>
<_><internalNodes>1 2 1117 -0.02463 0 -2 1118 -0.00473 -1 -3 1119 -0.00302</internalNodes><leafValues>0.1302 0.0262 -0.1748 -0.0174</leafValues></_>
<_><internalNodes>1 2 1120 -0.00113 0 -2 1121 9e-05 -1 -3 1122 -0.00247</internalNodes><leafValues>0.0577 0.0278 -0.0382 -0.0325</leafValues></_>
<_><internalNodes>1 2 1123 0.00589 0 -2 1124 0.0032 -1 -3 1125 0.0062</internalNodes><leafValues>0.019 -0.1937 -0.0359 -0.0106</leafValues></_>
<_><internalNodes>1 2 1126 0.0145 0 -2 1127 0.00119 -1 -3 1128 -0.00351</internalNodes><leafValues>0.0021 -0.0317 -0.0636 0.0791</leafValues></_>
<_><internalNodes>1 2 1129 -0.02408 0 -2 1130 0.0076 -1 -3 1131 -0.01035</internalNodes><leafValues>-0.0238 -0.1251 0.1112 -0.0028</leafValues></_>
<_><internalNodes>1 2 1132 -0.01047 0 -2 1133 -0.07083 -1 -3 1134 0.07761</internalNodes><leafValues>0.2301 0.0104 -0.0795 -0.1225</leafValues></_>
<_><internalNodes>1 2 1135 0.0051 0 -2 1136 0.00467 -1 -3 1137 0.02701</internalNodes><leafValues>-0.0389 0.0468 0.0169 -0.1288</leafValues></_>
<_><internalNodes>1 2 1138 -0.0004 0 -2 1139 0.00809 -1 -3 1140 0.00131</internalNodes><leafValues>-0.0515 -0.012 0.0609 0.0428</leafValues></_>
<_><internalNodes>1 2 1141 -0.00473 0 -2 1142 -0.02042 -1 -3 1143 -0.00143</internalNodes><leafValues>0.1421 0.0516 -0.0835 -0.0054</leafValues></_>
<_><internalNodes>1 2 1144 0.00143 0 -2 1145 -0.00912 -1 -3 1146 0.00241</internalNodes><leafValues>-0.0629 0.0535 0.0034 -0.0847</leafValues></_>
<_><internalNodes>1 2 1147 0.01187 0 -2 1148 -0.00613 -1 -3 1149 -0.00613</internalNodes><leafValues>-0.0488 0.0614 0.0251 -0.018</leafValues></_>
<_><internalNodes>1 2 1150 0.00491 0 -2 1151 -0.00284 -1 -3 1152 -0.00504</internalNodes><leafValues>-0.0242 -0.1138 0.0322 -0.0132</leafValues></_>
<_><internalNodes>1 2 1153 0.00113 0 -2 1154 -0.01138 -1 -3 1155 0.09848</internalNodes><leafValues>-0.0603 -0.0739 0.0216 -0.0015</leafValues></_>
<_><internalNodes>1 2 1156 -0.00137 0 -2 1157 9e-05 -1 -3 1158 0.00198</internalNodes><leafValues>0.0659 -0.0524 -0.0431 0.0325</leafValues></_>
<_><internalNodes>1 2 1159 -0.01114 0 -2 1160 -0.00717 -1 -3 1161 0.00485</internalNodes><leafValues>0.0733 -0.0093 -0.1101 0.0349</leafValues></_>
<_><internalNodes>1 2 1162 0.00229 0 -2 1163 3e-05 -1 -3 1164 0.00204</internalNodes><leafValues>-0.0257 -0.0736 0.0375 0.0382</leafValues></_>
<_><internalNodes>1 2 1165 0.00851 0 -2 1166 -0.03067 -1 -3 1167 0.01956</internalNodes><leafValues>0.0292 -0.0916 -0.0107 0.1087</leafValues></_>
<_><internalNodes>1 2 1168 0.00064 0 -2 1169 -0.13846 -1 -3 1170 0.01077</internalNodes><leafValues>-0.1011 -0.0206 0.0162 -0.1303</leafValues></_>
<_><internalNodes>1 2 1171 0.00381 0 -2 1172 -0.00198 -1 -3 1173 0.00742</internalNodes><leafValues>-0.0385 -0.0743 0.0301 0.0211</leafValues></_>
<_><internalNodes>1 2 1174 0.00388 0 -2 1175 -0.0007 -1 -3 1176 -0.00064</internalNodes><leafValues>0.0252 0.0958 -0.0384 -0.0312</leafValues></_>
<_><internalNodes>1 2 1177 -0.01694 0 -2 1178 -0.08658 -1 -3 1179 -0.00095</internalNodes><leafValues>0.0386 0.032 -0.1102 -0.0094</leafValues></_>
<_><internalNodes>1 2 1180 0.00137 0 -2 1181 -0.00143 -1 -3 1182 -0.01859</internalNodes><leafValues>0.0069 -0.0807 -0.0555 0.077</leafValues></_>
<_><internalNodes>1 2 1183 0.00259 0 -2 1184 9e-05 -1 -3 1185 -0.02304</internalNodes><leafValues>-0.0197 0.049 0.0265 -0.0741</leafValues></_>
<_><internalNodes>1 2 1186 -0.00699 0 -2 1187 0.00668 -1 -3 1188 -0.10464</internalNodes><leafValues>-0.1197 -0.067 0.0695 0.012</leafValues></_>
<_><internalNodes>1 2 1189 0.00882 0 -2 1190 0.0408 -1 -3 1191 -0.01218</internalNodes><leafValues>0.0107 0.1209 -0.135 -0.0548</leafValues></_>
<_><internalNodes>1 2 1192 9e-05 0 -2 1193 0.04385 -1 -3 1194 0.09</internalNodes><leafValues>0.0283 -0.0728 -0.036 0.0478</leafValues></_>
<_><internalNodes>1 2 1195 0.00241 0 -2 1196 -0.00021 -1 -3 1197 -3e-05</internalNodes><leafValues>0.0048 -0.0053 -0.0388 0.0707</leafValues></_>
<_><internalNodes>1 2 1198 -0.00119 0 -2 1199 -0.00162 -1 -3 1200 -0.00235</internalNodes><leafValues>-0.0256 0.0518 0.0611 -0.031</leafValues></_>
<_><internalNodes>1 2 1201 0.00107 0 -2 1202 0.00534 -1 -3 1203 0.07175</internalNodes><leafValues>0.0171 -0.046 -0.0613 0.1399</leafValues></_>
<_><internalNodes>1 2 1204 0.00528 0 -2 1205 0.0015 -1 -3 1206 0.00314</internalNodes><leafValues>-0.0095 -0.0916 0.0374 -0.009</leafValues></_>
<_><internalNodes>1 2 1207 -0.02994 0 -2 1208 -0.0134 -1 -3 1209 3e-05</internalNodes><leafValues>0.0716 -0.0208 -0.0786 0.0294</leafValues></_>
<_><internalNodes>1 2 1210 0.0004 0 -2 1211 0.00296 -1 -3 1212 -0.00101</internalNodes><leafValues>-0.0015 0.0015 0.0441 -0.0935</leafValues></_>
<_><internalNodes>1 2 1213 0.00308 0 -2 1214 -0.00156 -1 -3 1215 0.00406</internalNodes><leafValues>0.0148 -0.006 -0.0415 0.0673</leafValues></_>
<_><internalNodes>1 2 1216 -0.00436 0 -2 1217 -0.12503 -1 -3 1218 -0.00137</internalNodes><leafValues>-0.2206 -0.0124 -0.0233 0.032</leafValues></_>
<_><internalNodes>1 2 1219 0.00479 0 -2 1220 -0.06131 -1 -3 1221 0.00461</internalNodes><leafValues>0.0765 0.2156 -0.0146 0.0114</leafValues></_>
<_><internalNodes>1 2 1222 -0.0043 0 -2 1223 -0.00064 -1 -3 1224 -0.00095</internalNodes><leafValues>0.0166 0.049 -0.0734 -0.004</leafValues></_>
<_><internalNodes>1 2 1225 0.12527 0 -2 1226 0.03055 -1 -3 1227 0.00174</internalNodes><leafValues>0.0088 -0.2095 -0.0806 -0.0338</leafValues></_>
<_><internalNodes>1 2 1228 0.01645 0 -2 1229 -0.01328 -1 -3 1230 -0.0018</internalNodes><leafValues>-0.0728 0.0841 0.0026 -0.0282</leafValues></_>
<_><internalNodes>1 2 1231 0.0253 0 -2 1232 0.01706 -1 -3 1233 -0.15134</internalNodes><leafValues>-0.0007 -0.1635 -0.055 0.1001</leafValues></_>
<_><internalNodes>1 2 1234 -0.00284 0 -2 1235 -0.00388 -1 -3 1236 0.01059</internalNodes><leafValues>0.107 0.0131 0.01 -0.0607</leafValues></_>
<_><internalNodes>1 2 1237 0.00162 0 -2 1238 0.00284 -1 -3 1239 0.01517</internalNodes><leafValues>-0.0027 -0.0791 0.0472 0.0069</leafValues></_>
<_><internalNodes>1 2 1240 0.01755 0 -2 1241 0.01474 -1 -3 1242 0.00089</internalNodes><leafValues>0.0084 0.1376 -0.0446 -0.0227</leafValues></_>
<_><internalNodes>1 2 1243 -0.00558 0 -2 1244 -0.0076 -1 -3 1245 -0.00113</internalNodes><leafValues>-0.0482 0.0144 0.0965 -0.0308</leafValues></_>
<_><internalNodes>1 2 1246 -0.05954 0 -2 1247 0.009 -1 -3 1248 -0.00381</internalNodes><leafValues>-0.0467 -0.0811 0.1775 0.001</leafValues></_>
<_><internalNodes>1 2 1249 -0.06168 0 -2 1250 0.02835 -1 -3 1251 -0.03391</internalNodes><leafValues>-0.0228 -0.0781 -0.2042 0.0099</leafValues></_>
<_><internalNodes>1 2 1252 -0.02487 0 -2 1253 -0.08823 -1 -3 1254 -0.03262</internalNodes><leafValues>-0.1936 -0.0737 -0.033 0.0105</leafValues></_>
<_><internalNodes>1 2 1255 -3e-05 0 -2 1256 0.00778 -1 -3 1257 0.0004</internalNodes><leafValues>-0.061 -0.0185 0.0684 0.0385</leafValues></_>
<_><internalNodes>1 2 1258 0.0032 0 -2 1259 0.02231 -1 -3 1260 -0.01968</internalNodes><leafValues>-0.0055 -0.0327 -0.1009 0.0447</leafValues></_>
<_><internalNodes>1 2 1261 0.00204 0 -2 1262 0.00235 -1 -3 1263 0.03604</internalNodes><leafValues>-0.0925 0.0306 -0.0165 -0.087</leafValues></_>
<_><internalNodes>1 2 1264 0.07425 0 -2 1265 -0.03098 -1 -3 1266 -0.00302</internalNodes><leafValues>0.0313 0.2318 -0.0108 -0.1613</leafValues></_>
<_><internalNodes>1 2 1267 0.0162 0 -2 1268 0.01712 -1 -3 1269 -0.04129</internalNodes><leafValues>-0.0064 0.1319 0.0544 -0.1048</leafValues></_>
<_><internalNodes>1 2 1270 0.00699 0 -2 1271 -0.04935 -1 -3 1272 0.05478</internalNodes><leafValues>0.0334 0.0633 -0.0241 -0.073</leafValues></_>
<_><internalNodes>1 2 1273 0.00339 0 -2 1274 0.00345 -1 -3 1275 0.00375</internalNodes><leafValues>-0.0506 -0.0021 0.0108 0.11</leafValues></_>
<_><internalNodes>1 2 1276 0.04996 0 -2 1277 -0.00131 -1 -3 1278 0.02066</internalNodes><leafValues>0.0277 -0.1537 -0.0127 0.0611</leafValues></_>
<_><internalNodes>1 2 1279 -0.01181 0 -2 1280 0.01218 -1 -3 1281 -0.01669</internalNodes><leafValues>-0.2024 0.0461 -0.0143 -0.0077</leafValues></_>
<_><internalNodes>1 2 1282 0.00735 0 -2 1283 0.0087 -1 -3 1284 0.07632</internalNodes><leafValues>0.01 -0.0364 -0.0944 -0.2089</leafValues></_>
<_><internalNodes>1 2 1285 -0.04929 0 -2 1286 0.01755 -1 -3 1287 0.00027</internalNodes><leafValues>-0.062 0.0201 -0.2698 -0.0314</leafValues></_>
<_><internalNodes>1 2 1288 -0.00308 0 -2 1289 -0.0112 -1 -3 1290 -0.00296</internalNodes><leafValues>0.0601 0.044 -0.0734 -0.0027</leafValues></_>
<_><internalNodes>1 2 1291 0.00272 0 -2 1292 -0.0029 -1 -3 1293 0.05716</internalNodes><leafValues>0.0117 0.0395 -0.0421 -0.1832</leafValues></_>
<_><internalNodes>1 2 1294 -0.00815 0 -2 1295 -0.02017 -1 -3 1296 0.00113</internalNodes><leafValues>0.0227 -0.0067 -0.1328 0.0437</leafValues></_>
<_><internalNodes>1 2 1297 0.00046 0 -2 1298 0.01132 -1 -3 1299 -0.00143</internalNodes><leafValues>-0.0688 -0.0389 0.0057 0.0254</leafValues></_>
<_><internalNodes>1 2 1300 0.12271 0 -2 1301 0.00479 -1 -3 1302 -0.00723</internalNodes><leafValues>-0.0146 -0.0626 0.0456 0.1135</leafValues></_>
<_><internalNodes>1 2 1303 -0.01407 0 -2 1304 -0.00864 -1 -3 1305 -0.00748</internalNodes><leafValues>-0.1235 0.0409 0.0643 -0.0268</leafValues></_>
<_><internalNodes>1 2 1306 -0.0195 0 -2 1307 -0.02975 -1 -3 1308 -0.00198</internalNodes><leafValues>0.1022 -0.0445 -0.09 0.0167</leafValues></_>
<_><internalNodes>1 2 1309 0.01352 0 -2 1310 0.0184 -1 -3 1311 0.00662</internalNodes><leafValues>0.0013 0.1164 -0.0932 -0.0536</leafValues></_>
<_><internalNodes>1 2 1312 0.01328 0 -2 1313 0.00565 -1 -3 1314 0.01614</internalNodes><leafValues>0.0071 0.0307 -0.0489 0.1551</leafValues></_>
<_><internalNodes>1 2 1315 0.00778 0 -2 1316 0.00052 -1 -3 1317 -0.0112</internalNodes><leafValues>0.0014 -0.0408 -0.0503 0.0527</leafValues></_>
<_><internalNodes>1 2 1318 -0.00833 0 -2 1319 0.03403 -1 -3 1320 0.00137</internalNodes><leafValues>-0.0548 0.0232 0.0484 -0.0255</leafValues></_>
<_><internalNodes>1 2 1321 -0.00272 0 -2 1322 -0.00821 -1 -3 1323 0.00101</internalNodes><leafValues>-0.0991 -0.0254 0.0448 0.0323</leafValues></_>
<_><internalNodes>1 2 1324 -0.0054 0 -2 1325 0.0394 -1 -3 1326 0.00937</internalNodes><leafValues>-0.0957 -0.0022 0.0941 0.0674</leafValues></_>
<_><internalNodes>1 2 1327 -0.00406 0 -2 1328 0.00986 -1 -3 1329 0.00443</internalNodes><leafValues>0.0497 -0.0052 -0.0147 -0.0942</leafValues></_>
<_><internalNodes>1 2 1330 -0.06009 0 -2 1331 -0.04507 -1 -3 1332 0.02188</internalNodes><leafValues>0.1807 0.0046 0.0295 -0.0598</leafValues></_>
<_><internalNodes>1 2 1333 -0.00064 0 -2 1334 -0.05667 -1 -3 1335 0.09042</internalNodes><leafValues>0.0647 0.0002 -0.0462 0.0867</leafValues></_>
<_><internalNodes>1 2 1336 0.00119 0 -2 1337 -0.00613 -1 -3 1338 0.03287</internalNodes><leafValues>-0.0862 0.059 -0.0017 -0.0758</leafValues></_>
<_><internalNodes>1 2 1339 0.0101 0 -2 1340 -0.00266 -1 -3 1341 0.01035</internalNodes><leafValues>-0.0463 0.0064 0.0056 0.1709</leafValues></_>
<_><internalNodes>1 2 1342 -0.00314 0 -2 1343 0.00345 -1 -3 1344 0.02475</internalNodes><leafValues>-0.0979 0.0008 0.0324 0.0735</leafValues></_>
<_><internalNodes>1 2 1345 -0.00577 0 -2 1346 -0.01852 -1 -3 1347 -0.02591</internalNodes><leafValues>0.0606 -0.0639 -0.0524 0.0234</leafValues></_>
<_><internalNodes>1 2 1348 -0.00381 0 -2 1349 -0.03952 -1 -3 1350 0.00143</internalNodes><leafValues>-0.1747 -0.0104 -0.0292 0.04</leafValues></_>
<_><internalNodes>1 2 1351 0.00101 0 -2 1352 0.02744 -1 -3 1353 0.00186</internalNodes><leafValues>0.0204 -0.0086 -0.0566 -0.0713</leafValues></_>
<_><internalNodes>1 2 1354 0.00082 0 -2 1355 -0.00705 -1 -3 1356 -0.00607</internalNodes><leafValues>0.0658 -0.0432 -0.0489 0.0241</leafValues></_>
<_><internalNodes>1 2 1357 0.00034 0 -2 1358 0.00168 -1 -3 1359 0.00107</internalNodes><leafValues>-0.0658 0.0338 0.0202 -0.0312</leafValues></_>
<_><internalNodes>1 2 1360 -0.00742 0 -2 1361 -0.04086 -1 -3 1362 0.02945</internalNodes><leafValues>-0.0082 0.0151 -0.1127 -0.0522</leafValues></_>
<_><internalNodes>1 2 1363 0.0311 0 -2 1364 0.00058 -1 -3 1365 -0.01486</internalNodes><leafValues>-0.0156 0.0555 0.0297 -0.1237</leafValues></_>
<_><internalNodes>1 2 1366 0.00095 0 -2 1367 -0.00369 -1 -3 1368 -0.03702</internalNodes><leafValues>-0.0065 0.004 0.0391 -0.1111</leafValues></_>
<_><internalNodes>1 2 1369 -0.00211 0 -2 1370 0.03812 -1 -3 1371 0.00357</internalNodes><leafValues>0.0348 -0.0283 -0.0794 0.0461</leafValues></_>
<_><internalNodes>1 2 1372 0.01266 0 -2 1373 -0.01389 -1 -3 1374 0.00955</internalNodes><leafValues>-0.0466 -0.0763 0.0128 0.1742</leafValues></_>
<_><internalNodes>1 2 1375 0.0004 0 -2 1376 0.00095 -1 -3 1377 -0.02322</internalNodes><leafValues>-0.0334 0.0569 0.0154 -0.0047</leafValues></_>
<_><internalNodes>1 2 1378 -0.00198 0 -2 1379 0.00272 -1 -3 1380 0.01639</internalNodes><leafValues>-0.0548 0.0408 0.0368 -0.023</leafValues></_>
<_><internalNodes>1 2 1381 0.00778 0 -2 1382 -0.00516 -1 -3 1383 0.01114</internalNodes><leafValues>0.096 -0.0755 0.0107 0.0254</leafValues></_>
<_><internalNodes>1 2 1384 -0.02145 0 -2 1385 -0.0065 -1 -3 1386 -0.00284</internalNodes><leafValues>0.1671 -0.0707 0.0476 0.0011</leafValues></_>
<_><internalNodes>1 2 1387 0.07852 0 -2 1388 -0.00571 -1 -3 1389 0.01315</internalNodes><leafValues>-0.0542 -0.0121 0.0011 0.1618</leafValues></_>
<_><internalNodes>1 2 1390 -0.00107 0 -2 1391 0.0062 -1 -3 1392 -0.00058</internalNodes><leafValues>0.0574 0.0214 -0.0327 -0.0388</leafValues></_>
<_><internalNodes>1 2 1393 -0.03104 0 -2 1394 0.01169 -1 -3 1395 -0.0137</internalNodes><leafValues>-0.0707 -0.0622 0.0949 0.0137</leafValues></_>
<_><internalNodes>1 2 1396 -0.10141 0 -2 1397 0.05875 -1 -3 1398 -0.06027</internalNodes><leafValues>-0.0872 -0.0294 0.0266 0.0238</leafValues></_>
<_><internalNodes>1 2 1399 -0.02017 0 -2 1400 -0.07108 -1 -3 1401 0.00278</internalNodes><leafValues>0.1664 0.0126 0.0102 -0.0275</leafValues></_>
<_><internalNodes>1 2 1402 -0.02646 0 -2 1403 -0.01462 -1 -3 1404 -0.00046</internalNodes><leafValues>-0.0529 0.0218 -0.2302 -0.0194</leafValues></_>
<_><internalNodes>1 2 1405 -0.00095 0 -2 1406 0.07187 -1 -3 1407 0.00333</internalNodes><leafValues>-0.0686 0.0175 0.0466 -0.0335</leafValues></_>
<_><internalNodes>1 2 1408 -0.02243 0 -2 1409 0.00027 -1 -3 1410 0.0051</internalNodes><leafValues>-0.0355 -0.02 0.0963 0.027</leafValues></_>
<_><internalNodes>1 2 1411 -0.00443 0 -2 1412 -0.00259 -1 -3 1413 0.01926</internalNodes><leafValues>0.1244 -1e-04 0.003 -0.0883</leafValues></_>
<_><internalNodes>1 2 1414 0.00851 0 -2 1415 -0.00296 -1 -3 1416 -0.02823</internalNodes><leafValues>-0.0713 0.0863 -0.0008 -0.0142</leafValues></_>
<_><internalNodes>1 2 1417 0.0015 0 -2 1418 0.00162 -1 -3 1419 -0.00406</internalNodes><leafValues>-0.046 0.0527 0.0112 0.0041</leafValues></_>
<_><internalNodes>1 2 1420 -0.05826 0 -2 1421 0.03842 -1 -3 1422 -0.00449</internalNodes><leafValues>-0.1789 -0.0624 0.0237 0.0087</leafValues></_>
<_><internalNodes>1 2 1423 0.00089 0 -2 1424 -0.01181 -1 -3 1425 0.00259</internalNodes><leafValues>-0.077 0.0409 0.0029 -0.0343</leafValues></_>
<_><internalNodes>1 2 1426 -0.01852 0 -2 1427 0.00107 -1 -3 1428 -0.0051</internalNodes><leafValues>0.0743 0.025 -0.0241 -0.0272</leafValues></_>
<_><internalNodes>1 2 1429 -0.00052 0 -2 1430 -0.02341 -1 -3 1431 0.01199</internalNodes><leafValues>0.0265 0.0479 -0.0812 -0.0137</leafValues></_>
<_><internalNodes>1 2 1432 0.00613 0 -2 1433 -0.00168 -1 -3 1434 0.04282</internalNodes><leafValues>0.0268 -0.0876 -0.0137 0.0557</leafValues></_>
<_><internalNodes>1 2 1435 0.0018 0 -2 1436 -0.0007 -1 -3 1437 0.01627</internalNodes><leafValues>0.0106 0.0138 -0.0582 0.0744</leafValues></_>
<_><internalNodes>1 2 1438 0.00052 0 -2 1439 -0.00058 -1 -3 1440 0.02573</internalNodes><leafValues>-0.0273 -0.0671 0.0225 0.0424</leafValues></_>
<_><internalNodes>1 2 1441 0.01358 0 -2 1442 -0.00272 -1 -3 1443 0.00528</internalNodes><leafValues>-0.0759 0.0754 -0.0022 -0.0967</leafValues></_>
<_><internalNodes>1 2 1444 -0.04959 0 -2 1445 -0.00308 -1 -3 1446 0.00357</internalNodes><leafValues>0.1202 -0.0142 0.0044 0.071</leafValues></_>
<_><internalNodes>1 2 1447 -0.00772 0 -2 1448 0.00809 -1 -3 1449 -0.02823</internalNodes><leafValues>-0.0019 0.0379 0.1568 -0.0128</leafValues></_>
<_><internalNodes>1 2 1450 0.00565 0 -2 1451 0.02878 -1 -3 1452 0.00229</internalNodes><leafValues>0.0028 -0.1051 0.1115 0.051</leafValues></_>
<_><internalNodes>1 2 1453 0.02603 0 -2 1454 0.095 -1 -3 1455 0.01291</internalNodes><leafValues>0.0137 -0.0508 -0.1621 0.0841</leafValues></_>
<_><internalNodes>1 2 1456 0.00717 0 -2 1457 -0.004 -1 -3 1458 -0.00223</internalNodes><leafValues>-0.0597 0.0525 0.0164 -0.0922</leafValues></_>
<_><internalNodes>1 2 1459 0.00571 0 -2 1460 0.01041 -1 -3 1461 0.00687</internalNodes><leafValues>-0.0006 0.1254 -0.104 -0.0088</leafValues></_>
<_><internalNodes>1 2 1462 0.00351 0 -2 1463 -0.00296 -1 -3 1464 0.00479</internalNodes><leafValues>-0.0166 -0.0581 0.0279 0.0726</leafValues></_>
<_><internalNodes>1 2 1465 0.00241 0 -2 1466 0.00388 -1 -3 1467 -0.0076</internalNodes><leafValues>-0.0293 0.0934 0.0418 0.0046</leafValues></_>
<_><internalNodes>1 2 1468 0.00803 0 -2 1469 -0.00046 -1 -3 1470 -0.00302</internalNodes><leafValues>-0.0393 0.0394 0.024 -0.0531</leafValues></_>
<_><internalNodes>1 2 1471 -0.00436 0 -2 1472 0.01511 -1 -3 1473 -0.00296</internalNodes><leafValues>-0.068 -0.0209 0.0901 0.0229</leafValues></_>
<_><internalNodes>1 2 1474 -0.00473 0 -2 1475 -0.00015 -1 -3 1476 -0.05515</internalNodes><leafValues>-0.0987 -0.1134 0.0064 0.0088</leafValues></_>
<_><internalNodes>1 2 1477 0.00479 0 -2 1478 0.00461 -1 -3 1479 -0.00461</internalNodes><leafValues>0.0158 0.047 -0.0487 -0.082</leafValues></_>
<_><internalNodes>1 2 1480 -0.0383 0 -2 1481 -0.02438 -1 -3 1482 -0.00143</internalNodes><leafValues>0.0351 -0.0234 -0.1056 0.0156</leafValues></_>
<_><internalNodes>1 2 1483 -0.0477 0 -2 1484 -0.04514 -1 -3 1485 0.00528</internalNodes><leafValues>0.2903 -0.0062 -0.1542 0.0669</leafValues></_>
<_><internalNodes>1 2 1486 -0.01743 0 -2 1487 -0.07455 -1 -3 1488 0.0051</internalNodes><leafValues>-0.114 -0.0233 0.1465 0.0105</leafValues></_>
<_><internalNodes>1 2 1489 0.00735 0 -2 1490 -0.03806 -1 -3 1491 0.00064</internalNodes><leafValues>0.0364 0.0501 -0.0203 -0.0394</leafValues></_>
<_><internalNodes>1 2 1492 0.00113 0 -2 1493 -0.00089 -1 -3 1494 -0.01163</internalNodes><leafValues>-0.0456 0.0834 0.0063 -0.0099</leafValues></_>
<_><internalNodes>1 2 1495 -0.00082 0 -2 1496 -0.0004 -1 -3 1497 -0.00113</internalNodes><leafValues>-0.0329 -0.0588 0.0514 0.0018</leafValues></_>
<_><internalNodes>1 2 1498 0.03458 0 -2 1499 -0.00656 -1 -3 1500 -0.00455</internalNodes><leafValues>0.0168 -0.0324 -0.0433 0.0882</leafValues></_>
<_><internalNodes>1 2 1501 -0.00662 0 -2 1502 0.00369 -1 -3 1503 -0.00192</internalNodes><leafValues>-0.0019 0.0105 0.0819 -0.037</leafValues></_>
<_><internalNodes>1 2 1504 -0.00143 0 -2 1505 -0.12387 -1 -3 1506 -0.00156</internalNodes><leafValues>-0.1261 0.0397 -0.0161 -0.0079</leafValues></_>
<_><internalNodes>1 2 1507 -0.00076 0 -2 1508 -0.04526 -1 -3 1509 -0.00851</internalNodes><leafValues>0.073 0.0247 -0.0067 -0.0203</leafValues></_>
<_><internalNodes>1 2 1510 0.01547 0 -2 1511 0.01572 -1 -3 1512 -0.00839</internalNodes><leafValues>-0.0132 -0.033 0.0441 0.0882</leafValues></_>
<_><internalNodes>1 2 1513 -0.04672 0 -2 1514 -0.00168 -1 -3 1515 0.00253</internalNodes><leafValues>0.0549 -0.017 -0.0849 0.0205</leafValues></_>
<_><internalNodes>1 2 1516 -0.01663 0 -2 1517 0.01566 -1 -3 1518 0.00687</internalNodes><leafValues>0.0632 -0.0039 -0.0661 -0.0563</leafValues></_>
<_><internalNodes>1 2 1519 0.0029 0 -2 1520 0.0004 -1 -3 1521 0.03116</internalNodes><leafValues>0.0193 -0.0714 -0.0227 0.0655</leafValues></_>
<_><internalNodes>1 2 1522 -0.03268 0 -2 1523 -0.00491 -1 -3 1524 -0.00711</internalNodes><leafValues>0.1258 -0.1 -0.0006 -0.0024</leafValues></_>
<_><internalNodes>1 2 1525 0.0192 0 -2 1526 0.00064 -1 -3 1527 -0.00314</internalNodes><leafValues>0.0121 0.1639 -0.0255 -0.0574</leafValues></_>
<_><internalNodes>1 2 1528 0.0018 0 -2 1529 0.21255 -1 -3 1530 -0.00363</internalNodes><leafValues>-0.0191 -0.0413 0.0748 0.0558</leafValues></_>
<_><internalNodes>1 2 1531 -0.00241 0 -2 1532 -0.00552 -1 -3 1533 -0.00284</internalNodes><leafValues>-0.0445 -0.0592 0.036 -0.0033</leafValues></_>
<_><internalNodes>1 2 1534 -0.00266 0 -2 1535 -0.00211 -1 -3 1536 0.00705</internalNodes><leafValues>0.0918 0.001 -0.0096 -0.0461</leafValues></_>
<_><internalNodes>1 2 1537 -0.00058 0 -2 1538 -0.00034 -1 -3 1539 0.16013</internalNodes><leafValues>0.0414 -1e-04 -0.014 -0.0504</leafValues></_>
<_><internalNodes>1 2 1540 0.00662 0 -2 1541 -0.00394 -1 -3 1542 0.01663</internalNodes><leafValues>-0.0507 -0.0626 0.0123 0.0587</leafValues></_>
<_><internalNodes>1 2 1543 -0.02408 0 -2 1544 0.00998 -1 -3 1545 -0.00107</internalNodes><leafValues>-0.0178 0.0293 0.0545 -0.0244</leafValues></_>
<_><internalNodes>1 2 1546 0.28769 0 -2 1547 0.0192 -1 -3 1548 -0.00632</internalNodes><leafValues>-0.0032 0.016 0.0556 -0.2165</leafValues></_>
<_><internalNodes>1 2 1549 0.00174 0 -2 1550 0.01279 -1 -3 1551 0.00558</internalNodes><leafValues>-0.0041 0.0562 -0.0907 -0.0703</leafValues></_>
<_><internalNodes>1 2 1552 0.04056 0 -2 1553 -0.00076 -1 -3 1554 -0.0015</internalNodes><leafValues>0.0226 -0.1865 -0.0149 -0.0143</leafValues></_>
<_><internalNodes>1 2 1555 0.24905 0 -2 1556 0.1572 -1 -3 1557 0.00699</internalNodes><leafValues>0.0055 -0.0833 -0.0617 0.1379</leafValues></_>
<_><internalNodes>1 2 1558 -0.01633 0 -2 1559 0.01321 -1 -3 1560 -0.00211</internalNodes><leafValues>-0.0357 -0.0511 0.11 0.0016</leafValues></_>
<_><internalNodes>1 2 1561 0.00418 0 -2 1562 0.0098 -1 -3 1563 -0.00058</internalNodes><leafValues>-0.0014 0.0448 -0.0851 -0.0235</leafValues></_>
<_><internalNodes>1 2 1564 0.00082 0 -2 1565 -0.00058 -1 -3 1566 -0.0018</internalNodes><leafValues>0.0044 -0.0376 -0.056 0.0302</leafValues></_>
<_><internalNodes>1 2 1567 0.00113 0 -2 1568 0.01688 -1 -3 1569 0.00412</internalNodes><leafValues>0.0078 0.0328 -0.0525 -0.0328</leafValues></_>
<_><internalNodes>1 2 1570 0.00845 0 -2 1571 0.01602 -1 -3 1572 0.03049</internalNodes><leafValues>-0.0126 0.0733 0.0313 -0.1237</leafValues></_>
<_><internalNodes>1 2 1573 0.28024 0 -2 1574 0.00833 -1 -3 1575 0.05643</internalNodes><leafValues>-0.0238 0.1067 0.0149 -0.1115</leafValues></_>
<_><internalNodes>1 2 1576 0.00089 0 -2 1577 -0.00217 -1 -3 1578 0.00259</internalNodes><leafValues>-0.0821 0.0221 1e-04 -0.0615</leafValues></_>
<_><internalNodes>1 2 1579 0.00058 0 -2 1580 0.02615 -1 -3 1581 0.00131</internalNodes><leafValues>0.0043 0.06 -0.0449 -0.0218</leafValues></_>
<_><internalNodes>1 2 1582 -0.00217 0 -2 1583 0.03641 -1 -3 1584 -0.02939</internalNodes><leafValues>0.0431 -0.0996 -0.0385 -0.0062</leafValues></_>
<_><internalNodes>1 2 1585 0.02567 0 -2 1586 -0.00223 -1 -3 1587 -0.00552</internalNodes><leafValues>-0.04 0.1549 0.0073 -0.0213</leafValues></_>
<_><internalNodes>1 2 1588 -0.00058 0 -2 1589 0.05289 -1 -3 1590 -9e-05</internalNodes><leafValues>-0.0558 0.0368 0.022 -0.0167</leafValues></_>
<_><internalNodes>1 2 1591 0.01566 0 -2 1592 0.00601 -1 -3 1593 -0.00534</internalNodes><leafValues>0.0017 -0.0566 -0.0471 0.0795</leafValues></_>
<_><internalNodes>1 2 1594 0.01346 0 -2 1595 0.00656 -1 -3 1596 0.0054</internalNodes><leafValues>0.0213 -0.0689 -0.0139 0.0817</leafValues></_>
<_><internalNodes>1 2 1597 -0.0015 0 -2 1598 0.00436 -1 -3 1599 0.00699</internalNodes><leafValues>0.0392 -0.0326 -0.0223 0.0334</leafValues></_>
<_><internalNodes>1 2 1600 0.00223 0 -2 1601 0.01016 -1 -3 1602 -0.09378</internalNodes><leafValues>-0.046 -0.0381 0.0081 0.0555</leafValues></_>
<_><internalNodes>1 2 1603 0.00095 0 -2 1604 0.00418 -1 -3 1605 0.01566</internalNodes><leafValues>-0.0026 0.0104 -0.0658 0.1068</leafValues></_>
<_><internalNodes>1 2 1606 -0.00064 0 -2 1607 -0.0325 -1 -3 1608 -0.02274</internalNodes><leafValues>-0.15 -0.0594 -0.0214 0.0172</leafValues></_>
<_><internalNodes>1 2 1609 -0.00455 0 -2 1610 0.02682 -1 -3 1611 0.0076</internalNodes><leafValues>-0.0637 -0.0034 0.0394 0.043</leafValues></_>
<_><internalNodes>1 2 1612 0.00583 0 -2 1613 -0.00894 -1 -3 1614 0.00613</internalNodes><leafValues>-0.0426 -0.0498 0.0206 0.0257</leafValues></_>
<_><internalNodes>1 2 1615 -0.00418 0 -2 1616 0.0007 -1 -3 1617 0.00101</internalNodes><leafValues>-0.0158 0.0008 0.0708 -0.0547</leafValues></_>
<_><internalNodes>1 2 1618 0.01053 0 -2 1619 -0.00308 -1 -3 1620 0.03561</internalNodes><leafValues>-0.0722 0.0345 0.0007 0.1964</leafValues></_>
<_><internalNodes>1 2 1621 -0.00839 0 -2 1622 0.00381 -1 -3 1623 -0.00089</internalNodes><leafValues>0.0703 0.005 -0.0592 -0.0449</leafValues></_>
<_><internalNodes>1 2 1624 -0.00662 0 -2 1625 0.10495 -1 -3 1626 -0.00449</internalNodes><leafValues>0.0442 0.0441 -0.1134 -0.0162</leafValues></_>
<_><internalNodes>1 2 1627 0.00314 0 -2 1628 -0.08475 -1 -3 1629 -0.02444</internalNodes><leafValues>-0.1996 0.0501 0.0096 -0.0721</leafValues></_>
<_><internalNodes>1 2 1630 -0.0065 0 -2 1631 -0.00638 -1 -3 1632 -0.34549</internalNodes><leafValues>0.0888 0.0382 0.0031 -0.0307</leafValues></_>
<_><internalNodes>1 2 1633 -0.00259 0 -2 1634 0.00778 -1 -3 1635 0.00064</internalNodes><leafValues>-0.0191 -0.0319 0.155 0.0068</leafValues></_>
<_><internalNodes>1 2 1636 -0.05191 0 -2 1637 0.03787 -1 -3 1638 -0.03769</internalNodes><leafValues>-0.0913 -0.0531 0.0237 0.0158</leafValues></_>
<_><internalNodes>1 2 1639 0.00046 0 -2 1640 -0.01804 -1 -3 1641 0.02603</internalNodes><leafValues>0.0295 0.0464 -0.0204 -0.0047</leafValues></_>
<_><internalNodes>1 2 1642 0.04233 0 -2 1643 0.00107 -1 -3 1644 0.20724</internalNodes><leafValues>0.0057 0.0542 -0.0281 -0.271</leafValues></_>
<_><internalNodes>1 2 1645 -0.00827 0 -2 1646 -0.01596 -1 -3 1647 0.02567</internalNodes><leafValues>-0.235 0.0083 -0.0209 -0.0493</leafValues></_>
<_><internalNodes>1 2 1648 -0.0007 0 -2 1649 -0.00113 -1 -3 1650 -0.04507</internalNodes><leafValues>-0.033 -0.0632 0.0361 0.003</leafValues></_>
<_><internalNodes>1 2 1651 -0.00143 0 -2 1652 -0.00058 -1 -3 1653 -0.00284</internalNodes><leafValues>0.0052 -0.0116 -0.0611 0.0425</leafValues></_>
<_><internalNodes>1 2 1654 0.01157 0 -2 1655 -0.00375 -1 -3 1656 -0.00162</internalNodes><leafValues>-0.0189 0.0539 0.0226 -0.0701</leafValues></_>
<_><internalNodes>1 2 1657 0.004 0 -2 1658 -0.00778 -1 -3 1659 -0.0015</internalNodes><leafValues>-0.0227 -0.0429 0.0251 0.0718</leafValues></_>
<_><internalNodes>1 2 1660 0.0054 0 -2 1661 0.00156 -1 -3 1662 -0.00583</internalNodes><leafValues>0.0157 0.0308 -0.0363 -0.0683</leafValues></_>
<_><internalNodes>1 2 1663 -0.00119 0 -2 1664 0.12436 -1 -3 1665 0.00827</internalNodes><leafValues>0.0514 -0.0199 -0.0367 0.0625</leafValues></_>
<_><internalNodes>1 2 1666 -0.03238 0 -2 1667 -0.03885 -1 -3 1668 0.0062</internalNodes><leafValues>0.0542 0.0084 -0.1592 -0.0418</leafValues></_>
<_><internalNodes>1 2 1669 -0.00583 0 -2 1670 0.01443 -1 -3 1671 0.00058</internalNodes><leafValues>-0.0475 0.0242 0.0643 -0.0349</leafValues></_>
<_><internalNodes>1 2 1672 0.00851 0 -2 1673 0.0051 -1 -3 1674 -0.00186</internalNodes><leafValues>0.0003 0.0054 0.0627 -0.0979</leafValues></_>
<_><internalNodes>1 2 1675 -0.00674 0 -2 1676 -0.00632 -1 -3 1677 -0.00797</internalNodes><leafValues>0.2028 0.0439 0.05 -0.0109</leafValues></_>
<_><internalNodes>1 2 1678 0.00101 0 -2 1679 -0.00803 -1 -3 1680 0.00638</internalNodes><leafValues>0.0297 -0.0281 -0.0315 0.0469</leafValues></_>
<_><internalNodes>1 2 1681 -0.07028 0 -2 1682 0.04349 -1 -3 1683 -0.01297</internalNodes><leafValues>-0.071 -0.0424 0.0733 0.0148</leafValues></_>
<_><internalNodes>1 2 1684 0.11368 0 -2 1685 0.01596 -1 -3 1686 -0.01907</internalNodes><leafValues>-0.0204 0.1174 0.0299 -0.0047</leafValues></_>
<_><internalNodes>1 2 1687 0.00229 0 -2 1688 -0.00705 -1 -3 1689 0.00223</internalNodes><leafValues>-0.0358 -0.008 0.0041 0.0767</leafValues></_>
<_><internalNodes>1 2 1690 0.00082 0 -2 1691 0.00742 -1 -3 1692 0.00449</internalNodes><leafValues>-0.0163 -0.0127 0.0405 0.0587</leafValues></_>
<_><internalNodes>1 2 1693 -0.00052 0 -2 1694 -0.01163 -1 -3 1695 0.05002</internalNodes><leafValues>0.0132 0.0203 -0.0692 -0.0353</leafValues></_>
<_><internalNodes>1 2 1696 -0.00662 0 -2 1697 -0.06119 -1 -3 1698 -0.00912</internalNodes><leafValues>0.0627 0.0158 -0.0369 -0.0272</leafValues></_>
<_><internalNodes>1 2 1699 -0.00046 0 -2 1700 0.00412 -1 -3 1701 0.03787</internalNodes><leafValues>0.0314 -0.0207 -0.037 0.0569</leafValues></_>
<_><internalNodes>1 2 1702 0.0477 0 -2 1703 0.02176 -1 -3 1704 0.09879</internalNodes><leafValues>0.0132 -0.0577 0.1023 0.0396</leafValues></_>
<_><internalNodes>1 2 1705 -0.00107 0 -2 1706 0.05234 -1 -3 1707 0.00125</internalNodes><leafValues>0.0255 0.0039 -0.0483 -0.0636</leafValues></_>
<_><internalNodes>1 2 1708 -0.00766 0 -2 1709 0.00406 -1 -3 1710 0.004</internalNodes><leafValues>0.1019 0.0143 -0.0829 -0.0299</leafValues></_>
<_><internalNodes>1 2 1711 -0.01035 0 -2 1712 0.12619 -1 -3 1713 0.0004</internalNodes><leafValues>-0.0401 -0.0232 -0.2181 0.0239</leafValues></_>
<_><internalNodes>1 2 1714 0.00522 0 -2 1715 0.00174 -1 -3 1716 -0.00156</internalNodes><leafValues>-0.0375 -0.0334 0.0102 0.0518</leafValues></_>
<_><internalNodes>1 2 1717 -0.00601 0 -2 1718 0.03348 -1 -3 1719 0.00467</internalNodes><leafValues>-0.0118 0.0017 0.1366 -0.0541</leafValues></_>
<_><internalNodes>1 2 1720 -0.00497 0 -2 1721 -0.00107 -1 -3 1722 -0.00314</internalNodes><leafValues>0.1411 -0.0503 -0.0037 0.0039</leafValues></_>
<_><internalNodes>1 2 1723 0.00247 0 -2 1724 -0.00729 -1 -3 1725 -0.00162</internalNodes><leafValues>-0.0886 -0.0164 -0.0043 0.0442</leafValues></_>
<_><internalNodes>1 2 1726 -0.01065 0 -2 1727 0.01889 -1 -3 1728 0.00095</internalNodes><leafValues>-0.0312 0.0045 0.1271 -0.0336</leafValues></_>
<_><internalNodes>1 2 1729 -0.00278 0 -2 1730 0.00058 -1 -3 1731 -0.0062</internalNodes><leafValues>0.0547 -0.0402 -0.0364 0.0047</leafValues></_>
<_><internalNodes>1 2 1732 0.0004 0 -2 1733 0.00381 -1 -3 1734 -0.00095</internalNodes><leafValues>-0.0418 0.0362 0.0304 -0.0424</leafValues></_>
<_><internalNodes>1 2 1735 -0.08524 0 -2 1736 -0.00333 -1 -3 1737 0.02322</internalNodes><leafValues>0.0024 0.0093 -0.1371 -0.0644</leafValues></_>
<_><internalNodes>1 2 1738 0.04965 0 -2 1739 -0.01797 -1 -3 1740 0.00046</internalNodes><leafValues>0.0797 -0.0016 0.0081 -0.0876</leafValues></_>
<_><internalNodes>1 2 1741 -0.01797 0 -2 1742 -0.00058 -1 -3 1743 0.00229</internalNodes><leafValues>-0.0766 -0.0132 0.2664 0.0301</leafValues></_>
<_><internalNodes>1 2 1744 0.00357 0 -2 1745 -0.00064 -1 -3 1746 0.00748</internalNodes><leafValues>-0.0197 -0.067 0.0255 0.0295</leafValues></_>
<_><internalNodes>1 2 1747 -0.00577 0 -2 1748 -0.00198 -1 -3 1749 0.00107</internalNodes><leafValues>0.1334 -0.0305 0.005 0.0131</leafValues></_>
<_><internalNodes>1 2 1750 -0.0112 0 -2 1751 0.00229 -1 -3 1752 -0.00186</internalNodes><leafValues>-0.0856 -0.0373 0.0168 0.0178</leafValues></_>
<_><internalNodes>1 2 1753 -0.00021 0 -2 1754 -0.04703 -1 -3 1755 -0.00113</internalNodes><leafValues>0.0127 -0.0377 -0.0859 0.0211</leafValues></_>
<_><internalNodes>1 2 1756 0.00644 0 -2 1757 0.00412 -1 -3 1758 -0.01218</internalNodes><leafValues>-0.0112 0.038 0.0275 -0.0984</leafValues></_>
<_><internalNodes>1 2 1759 -0.00723 0 -2 1760 0.0079 -1 -3 1761 0.01608</internalNodes><leafValues>-0.0971 0.0224 0.1595 -0.0162</leafValues></_>
<_><internalNodes>1 2 1762 0.0004 0 -2 1763 0.02591 -1 -3 1764 -0.00412</internalNodes><leafValues>0.0045 0.0111 0.0869 -0.0738</leafValues></_>
<_><internalNodes>1 2 1765 -0.00339 0 -2 1766 -0.03403 -1 -3 1767 0.00241</internalNodes><leafValues>0.0923 -0.0118 -0.0683 0.0355</leafValues></_>
<_><internalNodes>1 2 1768 -0.00058 0 -2 1769 0.00058 -1 -3 1770 -0.03513</internalNodes><leafValues>-0.0718 -0.0459 0.0101 0.0191</leafValues></_>
<_><internalNodes>1 2 1771 0.00565 0 -2 1772 0.01041 -1 -3 1773 0.00027</internalNodes><leafValues>-0.0039 -0.0031 -0.1261 0.1182</leafValues></_>
<_><internalNodes>1 2 1774 0.00406 0 -2 1775 -0.00754 -1 -3 1776 -0.0231</internalNodes><leafValues>0.0389 0.029 -0.0011 -0.0919</leafValues></_>
<_><internalNodes>1 2 1777 0.00937 0 -2 1778 -0.01309 -1 -3 1779 -0.00424</internalNodes><leafValues>-0.0472 0.1416 0.0038 -0.0646</leafValues></_>
<_><internalNodes>1 2 1780 0.0015 0 -2 1781 0.08206 -1 -3 1782 -0.00046</internalNodes><leafValues>0.0048 0.0984 -0.0438 -0.0265</leafValues></_>
<_><internalNodes>1 2 1783 -0.00113 0 -2 1784 0.02255 -1 -3 1785 -0.00412</internalNodes><leafValues>-0.0513 0.0396 0.0594 -0.0074</leafValues></_>
<_><internalNodes>1 2 1786 0.00034 0 -2 1787 -0.00302 -1 -3 1788 0.06284</internalNodes><leafValues>0.0258 -0.01 -0.0378 0.0486</leafValues></_>
<_><internalNodes>1 2 1789 0.00308 0 -2 1790 0.02396 -1 -3 1791 0.0441</internalNodes><leafValues>0.0667 -0.0875 -0.0081 0.1056</leafValues></_>
<_><internalNodes>1 2 1792 0.00259 0 -2 1793 0.00772 -1 -3 1794 -0.0098</internalNodes><leafValues>-0.0087 0.146 0.0285 -0.0588</leafValues></_>
<_><internalNodes>1 2 1795 0.00235 0 -2 1796 -0.00296 -1 -3 1797 -0.00601</internalNodes><leafValues>-0.0478 -0.0236 0.0034 0.0548</leafValues></_>
<_><internalNodes>1 2 1798 0.0043 0 -2 1799 0.01468 -1 -3 1800 -0.01132</internalNodes><leafValues>0.0081 0.0511 -0.0403 -0.0261</leafValues></_>
<_><internalNodes>1 2 1801 -0.00449 0 -2 1802 -0.00839 -1 -3 1803 0.00259</internalNodes><leafValues>-0.0389 0.0128 0.0441 -0.0496</leafValues></_>
<_><internalNodes>1 2 1804 -0.00229 0 -2 1805 0.01419 -1 -3 1806 -0.0126</internalNodes><leafValues>-0.0282 -0.0334 -0.1859 0.017</leafValues></_>
<_><internalNodes>1 2 1807 -0.02347 0 -2 1808 0.00803 -1 -3 1809 -0.04025</internalNodes><leafValues>-0.1477 -0.0642 0.0352 0.008</leafValues></_>
<_><internalNodes>1 2 1810 0.00986 0 -2 1811 -0.03806 -1 -3 1812 0.00229</internalNodes><leafValues>0.0523 0.0087 -0.0125 0.1095</leafValues></_>
<_><internalNodes>1 2 1813 0.00546 0 -2 1814 0.04813 -1 -3 1815 -0.00491</internalNodes><leafValues>0.0132 0.0198 -0.0207 -0.1276</leafValues></_>
<_><internalNodes>1 2 1816 0.00101 0 -2 1817 -0.01273 -1 -3 1818 0.05466</internalNodes><leafValues>0.047 -0.0606 -0.0035 0.0396</leafValues></_>
<_><internalNodes>1 2 1819 -0.00107 0 -2 1820 0.00266 -1 -3 1821 0.00034</internalNodes><leafValues>0.0397 -0.0051 -0.0382 -0.052</leafValues></_>
<_><internalNodes>1 2 1822 0.05582 0 -2 1823 -0.00583 -1 -3 1824 0.00156</internalNodes><leafValues>-0.0064 -0.0297 0.0931 0.0114</leafValues></_>
<_><internalNodes>1 2 1825 -0.00034 0 -2 1826 3e-05 -1 -3 1827 -0.00223</internalNodes><leafValues>-0.0248 0.0186 0.0607 -0.0403</leafValues></_>
<_><internalNodes>1 2 1828 0.00674 0 -2 1829 -0.08591 -1 -3 1830 0.01047</internalNodes><leafValues>-0.0569 0.0628 -0.0021 -0.0169</leafValues></_>
<_><internalNodes>1 2 1831 -0.15543 0 -2 1832 -0.0795 -1 -3 1833 -0.00156</internalNodes><leafValues>0.003 -0.0353 -0.195 0.0142</leafValues></_>
<_><internalNodes>1 2 1834 -0.02408 0 -2 1835 -0.00192 -1 -3 1836 0.00113</internalNodes><leafValues>0.0046 -0.0097 -0.0963 0.031</leafValues></_>
<_><internalNodes>1 2 1837 -0.00992 0 -2 1838 0.01096 -1 -3 1839 -0.00034</internalNodes><leafValues>0.0445 0.0206 -0.0819 -0.0218</leafValues></_>
<_><internalNodes>1 2 1840 0.03702 0 -2 1841 -0.00272 -1 -3 1842 -0.00778</internalNodes><leafValues>0.035 0.0588 -0.0092 -0.1011</leafValues></_>
<_><internalNodes>1 2 1843 0.00089 0 -2 1844 -0.00119 -1 -3 1845 -0.0079</internalNodes><leafValues>0.035 0.1569 -0.0203 0.0203</leafValues></_>
<_><internalNodes>1 2 1846 0.00253 0 -2 1847 0.00064 -1 -3 1848 0.00937</internalNodes><leafValues>-0.0021 0.0387 -0.0384 -0.0488</leafValues></_>
<_><internalNodes>1 2 1849 -0.00394 0 -2 1850 -0.02451 -1 -3 1851 0.00314</internalNodes><leafValues>0.0237 0.0212 -0.0543 -0.0272</leafValues></_>
<_><internalNodes>1 2 1852 -0.02133 0 -2 1853 0.00473 -1 -3 1854 -0.0007</internalNodes><leafValues>-0.0292 0.0249 0.0763 -0.0183</leafValues></_>
<_><internalNodes>1 2 1855 0.0322 0 -2 1856 0.05142 -1 -3 1857 -0.01694</internalNodes><leafValues>0.0033 0.1242 -0.1953 -0.1976</leafValues></_>
<_><internalNodes>1 2 1858 0.11624 0 -2 1859 0.02054 -1 -3 1860 -0.01736</internalNodes><leafValues>-0.0025 -0.0256 0.0478 -0.2128</leafValues></_>
<_><internalNodes>1 2 1861 0.00296 0 -2 1862 -0.03616 -1 -3 1863 -0.00473</internalNodes><leafValues>-0.0659 -0.0317 -0.0002 0.0576</leafValues></_>
<_><internalNodes>1 2 1864 -0.00363 0 -2 1865 0.15359 -1 -3 1866 -0.0004</internalNodes><leafValues>0.0371 0.012 -0.038 -0.0277</leafValues></_>
<_><internalNodes>1 2 1867 0.12802 0 -2 1868 0.00406 -1 -3 1869 0.00613</internalNodes><leafValues>0.0015 -0.1013 0.0659 0.0021</leafValues></_>
<_><internalNodes>1 2 1870 0.0051 0 -2 1871 0.00797 -1 -3 1872 0.00656</internalNodes><leafValues>0.0112 -0.1082 -0.0453 0.0378</leafValues></_>
<_><internalNodes>1 2 1873 0.00211 0 -2 1874 -0.05222 -1 -3 1875 0.39267</internalNodes><leafValues>-0.1784 -0.0189 0.0081 -0.1727</leafValues></_>
<_><internalNodes>1 2 1876 0.01517 0 -2 1877 -0.03824 -1 -3 1878 -0.08524</internalNodes><leafValues>-0.0743 0.1508 0.0011 0.017</leafValues></_>
<_><internalNodes>1 2 1879 -0.00223 0 -2 1880 0.01724 -1 -3 1881 -0.00357</internalNodes><leafValues>0.0779 0.0354 -0.0806 -0.0119</leafValues></_>
<_><internalNodes>1 2 1882 0.03299 0 -2 1883 0.01028 -1 -3 1884 0.0051</internalNodes><leafValues>0.0119 -0.1468 -0.0519 -0.0074</leafValues></_>
<_><internalNodes>1 2 1885 -0.01193 0 -2 1886 -0.00143 -1 -3 1887 -0.00394</internalNodes><leafValues>0.1642 0.0334 0.0097 -0.0113</leafValues></_>
<_><internalNodes>1 2 1888 0.0079 0 -2 1889 0.00705 -1 -3 1890 -0.00052</internalNodes><leafValues>-0.0162 0.0565 0.0652 -0.0115</leafValues></_>
<_><internalNodes>1 2 1891 -0.00919 0 -2 1892 0.017 -1 -3 1893 -0.00748</internalNodes><leafValues>-0.064 -0.0182 0.0668 0.0201</leafValues></_>
<_><internalNodes>1 2 1894 -0.0173 0 -2 1895 -0.0018 -1 -3 1896 0.00656</internalNodes><leafValues>0.0435 0.0086 -0.1082 -0.0754</leafValues></_>
<_><internalNodes>1 2 1897 -0.00186 0 -2 1898 -0.00363 -1 -3 1899 0.00015</internalNodes><leafValues>0.0664 -0.0103 -0.0541 0.026</leafValues></_>
<_><internalNodes>1 2 1900 -0.00229 0 -2 1901 0.13168 -1 -3 1902 0.36282</internalNodes><leafValues>-0.0704 0.0162 0.0322 -0.055</leafValues></_>
<_><internalNodes>1 2 1903 0.00339 0 -2 1904 0.00119 -1 -3 1905 -0.21469</internalNodes><leafValues>0.0164 0.1426 -0.0259 -0.0462</leafValues></_>
<_><internalNodes>1 2 1906 -0.004 0 -2 1907 0.00998 -1 -3 1908 0.00198</internalNodes><leafValues>-0.0218 0.0011 0.0745 -0.051</leafValues></_>
<_><internalNodes>1 2 1909 0.00412 0 -2 1910 -0.00552 -1 -3 1911 -0.00528</internalNodes><leafValues>0.0132 0.0639 -0.0285 -0.0106</leafValues></_>
<_><internalNodes>1 2 1912 -0.02005 0 -2 1913 0.02707 -1 -3 1914 0.01614</internalNodes><leafValues>-0.0744 -0.0124 0.0787 0.0323</leafValues></_>
<_><internalNodes>1 2 1915 -0.02005 0 -2 1916 -0.00229 -1 -3 1917 -0.00296</internalNodes><leafValues>-0.0167 -0.0533 0.1291 0.0013</leafValues></_>
<_><internalNodes>1 2 1918 -0.00668 0 -2 1919 -0.01785 -1 -3 1920 0.00497</internalNodes><leafValues>-0.0648 0.003 0.0873 -0.0452</leafValues></_>
<_><internalNodes>1 2 1921 0.04233 0 -2 1922 0.00027 -1 -3 1923 0.00522</internalNodes><leafValues>-0.0158 -0.1154 0.0213 0.062</leafValues></_>
<_><internalNodes>1 2 1924 0.05844 0 -2 1925 -0.02542 -1 -3 1926 0.0087</internalNodes><leafValues>-0.0588 -0.1344 0.0084 0.007</leafValues></_>
<_><internalNodes>1 2 1927 -0.00131 0 -2 1928 0.0043 -1 -3 1929 0.00064</internalNodes><leafValues>0.0572 -0.0379 -0.0546 0.0132</leafValues></_>
<_><internalNodes>1 2 1930 -0.00876 0 -2 1931 -0.01346 -1 -3 1932 0.01468</internalNodes><leafValues>-0.1356 0.0105 0.0104 -0.0604</leafValues></_>
<_><internalNodes>1 2 1933 0.01096 0 -2 1934 0.00143 -1 -3 1935 0.15964</internalNodes><leafValues>-0.0051 -0.0552 0.0388 0.1568</leafValues></_>
<_><internalNodes>1 2 1936 -0.0275 0 -2 1937 -0.00076 -1 -3 1938 -0.00345</internalNodes><leafValues>-0.117 -0.0337 0.1052 0.007</leafValues></_>
<_><internalNodes>1 2 1939 0.02438 0 -2 1940 0.00247 -1 -3 1941 0.0563</internalNodes><leafValues>0.0048 0.0053 -0.0476 0.1276</leafValues></_>
<_><internalNodes>1 2 1942 0.00461 0 -2 1943 0.00211 -1 -3 1944 -0.00101</internalNodes><leafValues>-0.0289 -0.0119 0.0205 0.0496</leafValues></_>
<_><internalNodes>1 2 1945 -0.00363 0 -2 1946 -0.01187 -1 -3 1947 0.00467</internalNodes><leafValues>0.0434 0.0177 -0.0713 -0.0296</leafValues></_>
<_><internalNodes>1 2 1948 0.36557 0 -2 1949 -0.00327 -1 -3 1950 0.01328</internalNodes><leafValues>0.0356 -0.2659 -0.0044 0.1485</leafValues></_>
<_><internalNodes>1 2 1951 0.00381 0 -2 1952 -0.01022 -1 -3 1953 0.00064</internalNodes><leafValues>-0.0263 -0.0528 0.0243 0.0446</leafValues></_>
<_><internalNodes>1 2 1954 0.00253 0 -2 1955 -0.00937 -1 -3 1956 0.00156</internalNodes><leafValues>0.0378 -0.0211 -0.0256 0.0587</leafValues></_>
<_><internalNodes>1 2 1957 -0.0015 0 -2 1958 0.00027 -1 -3 1959 0.02841</internalNodes><leafValues>0.0416 -0.0348 -0.0328 0.0205</leafValues></_>
<_><internalNodes>1 2 1960 -0.00436 0 -2 1961 -0.01071 -1 -3 1962 -0.00235</internalNodes><leafValues>0.0594 0.0126 -0.0337 -0.0289</leafValues></_>
<_><internalNodes>1 2 1963 0.0015 0 -2 1964 -0.0054 -1 -3 1965 0.00723</internalNodes><leafValues>0.043 -0.0594 0.0008 0.0725</leafValues></_>
<_><internalNodes>1 2 1966 -0.00101 0 -2 1967 -0.04459 -1 -3 1968 -0.03207</internalNodes><leafValues>0.05 -0.0472 -0.0804 0.0135</leafValues></_>
<_><internalNodes>1 2 1969 -0.00742 0 -2 1970 0.04001 -1 -3 1971 -0.0134</internalNodes><leafValues>-0.0823 -0.0188 0.0262 0.0189</leafValues></_>
<_><internalNodes>1 2 1972 -0.10135 0 -2 1973 0.01639 -1 -3 1974 -0.02176</internalNodes><leafValues>-0.2028 0.0425 -0.0122 -0.0031</leafValues></_>
<_><internalNodes>1 2 1975 0.00034 0 -2 1976 -0.00247 -1 -3 1977 0.15433</internalNodes><leafValues>0.0078 0.0051 -0.0649 0.0481</leafValues></_>
<_><internalNodes>1 2 1978 0.01083 0 -2 1979 -0.05899 -1 -3 1980 -0.01846</internalNodes><leafValues>-0.0494 0.0169 0.0184 -0.0991</leafValues></_>
<_><internalNodes>1 2 1981 -0.00253 0 -2 1982 0.03976 -1 -3 1983 0.02878</internalNodes><leafValues>-0.0937 0.0161 0.009 -0.0307</leafValues></_>
<_><internalNodes>1 2 1984 0.02048 0 -2 1985 0.00955 -1 -3 1986 0.18906</internalNodes><leafValues>0.0028 0.1011 -0.0731 -0.0836</leafValues></_>
<_><internalNodes>1 2 1987 -0.00101 0 -2 1988 0.01376 -1 -3 1989 -0.06131</internalNodes><leafValues>0.0119 -0.1282 0.0947 -0.0055</leafValues></_>
<_><internalNodes>1 2 1990 -0.00906 0 -2 1991 -0.01822 -1 -3 1992 0.00504</internalNodes><leafValues>0.0698 0.016 -0.0571 -0.0345</leafValues></_>
<_><internalNodes>1 2 1993 0.00461 0 -2 1994 -0.00198 -1 -3 1995 -0.00046</internalNodes><leafValues>0.0186 0.0507 -0.0255 -0.0236</leafValues></_>
<_><internalNodes>1 2 1996 -0.0004 0 -2 1997 0.00772 -1 -3 1998 -0.00198</internalNodes><leafValues>0.0441 -0.0579 -0.05 0.0197</leafValues></_>
<_><internalNodes>1 2 1999 0.009 0 -2 2000 -0.00076 -1 -3 2001 -0.00369</internalNodes><leafValues>-0.0464 -0.0433 0.001 0.0562</leafValues></_>
<_><internalNodes>1 2 2002 0.01096 0 -2 2003 0.02585 -1 -3 2004 0.0145</internalNodes><leafValues>0.0012 0.0372 0.1148 -0.1164</leafValues></_>
<_><internalNodes>1 2 2005 -0.02579 0 -2 2006 0.00381 -1 -3 2007 -0.01834</internalNodes><leafValues>-0.1055 0.0446 0.0405 -0.0008</leafValues></_>
<_><internalNodes>1 2 2008 0.04544 0 -2 2009 0.05612 -1 -3 2010 0.01096</internalNodes><leafValues>0.0005 0.0987 -0.0953 -0.0919</leafValues></_>
<_><internalNodes>1 2 2011 -0.01547 0 -2 2012 -0.00064 -1 -3 2013 -0.00339</internalNodes><leafValues>-0.0714 -0.0347 0.0827 0.0055</leafValues></_>
<_><internalNodes>1 2 2014 0.00851 0 -2 2015 -0.05606 -1 -3 2016 0.00101</internalNodes><leafValues>0.0663 -0.0181 -0.0176 0.0646</leafValues></_>
<_><internalNodes>1 2 2017 -0.00986 0 -2 2018 0.31729 -1 -3 2019 0.00119</internalNodes><leafValues>0.0665 -0.0123 -0.1978 0.0187</leafValues></_>
<_><internalNodes>1 2 2020 0.00107 0 -2 2021 -0.00046 -1 -3 2022 0.1597</internalNodes><leafValues>0.0105 0.05 -0.027 -0.0784</leafValues></_>
<_><internalNodes>1 2 2023 -0.00113 0 -2 2024 0.08817 -1 -3 2025 0.0015</internalNodes><leafValues>-0.0141 -0.0025 -0.126 0.0305</leafValues></_>
<_><internalNodes>1 2 2026 0.02707 0 -2 2027 -0.06863 -1 -3 2028 -0.00266</internalNodes><leafValues>0.0491 -0.1559 -0.0094 0.0738</leafValues></_>
<_><internalNodes>1 2 2029 -0.00516 0 -2 2030 -0.01004 -1 -3 2031 0.00076</internalNodes><leafValues>0.0198 -0.008 -0.0876 0.0335</leafValues></_>
<_><internalNodes>1 2 2032 0.00058 0 -2 2033 -0.0217 -1 -3 2034 0.00247</internalNodes><leafValues>-0.0644 -0.0128 0.0018 0.0398</leafValues></_>
<_><internalNodes>1 2 2035 0.00156 0 -2 2036 0.01218 -1 -3 2037 -0.0184</internalNodes><leafValues>-0.0014 0.0775 -0.0837 -0.0041</leafValues></_>
<_><internalNodes>1 2 2038 -0.00815 0 -2 2039 0.00754 -1 -3 2040 0.00687</internalNodes><leafValues>-0.0741 0.0194 0.0162 -0.0249</leafValues></_>
<_><internalNodes>1 2 2041 0.0043 0 -2 2042 -9e-05 -1 -3 2043 0.00174</internalNodes><leafValues>0.0318 -0.0533 -0.0183 0.0266</leafValues></_>
<_><internalNodes>1 2 2044 0.22421 0 -2 2045 0.03964 -1 -3 2046 0.01987</internalNodes><leafValues>-0.0074 -0.2738 0.0327 0.1988</leafValues></_>
<_><internalNodes>1 2 2047 -0.00131 0 -2 2048 -0.00406 -1 -3 2049 0.07156</internalNodes><leafValues>0.0232 0.0142 -0.0709 -0.0676</leafValues></_>
<_><internalNodes>1 2 2050 0.00699 0 -2 2051 -0.0087 -1 -3 2052 0.00198</internalNodes><leafValues>-0.0362 0.092 0.0058 -0.0582</leafValues></_>
<_><internalNodes>1 2 2053 -0.00198 0 -2 2054 -0.0502 -1 -3 2055 -0.00168</internalNodes><leafValues>-0.0804 -0.0372 0.0337 0.0082</leafValues></_>
<_><internalNodes>1 2 2056 -0.00674 0 -2 2057 -0.00156 -1 -3 2058 0.00229</internalNodes><leafValues>-0.0812 -0.0053 0.0101 0.0276</leafValues></_>
<_><internalNodes>1 2 2059 -0.00174 0 -2 2060 -0.0015 -1 -3 2061 -0.05411</internalNodes><leafValues>0.061 -0.072 -0.0037 0.0012</leafValues></_>
<_><internalNodes>1 2 2062 -0.00174 0 -2 2063 -0.00229 -1 -3 2064 0.00833</internalNodes><leafValues>-0.0002 0.0285 -0.0778 -0.0541</leafValues></_>
<_><internalNodes>1 2 2065 -0.00803 0 -2 2066 -0.00638 -1 -3 2067 -0.00406</internalNodes><leafValues>0.0269 -0.0223 -0.0465 0.0235</leafValues></_>
<_><internalNodes>1 2 2068 -0.05984 0 -2 2069 0.01907 -1 -3 2070 -0.00931</internalNodes><leafValues>-0.0265 0.0398 0.0956 -0.0207</leafValues></_>
<_><internalNodes>1 2 2071 -0.01315 0 -2 2072 0.0015 -1 -3 2073 0.01242</internalNodes><leafValues>-0.09 -0.0006 -0.0022 0.0431</leafValues></_>
<_><internalNodes>1 2 2074 0.00479 0 -2 2075 -0.01364 -1 -3 2076 -0.00607</internalNodes><leafValues>-0.0406 0.1733 0.0035 -0.012</leafValues></_>
<_><internalNodes>1 2 2077 -0.00308 0 -2 2078 0.00815 -1 -3 2079 0.01126</internalNodes><leafValues>-0.0813 -0.0067 0.0252 0.0291</leafValues></_>
<_><internalNodes>1 2 2080 -0.00339 0 -2 2081 0.01773 -1 -3 2082 -0.00296</internalNodes><leafValues>-0.0869 -0.024 0.0329 0.0149</leafValues></_>
<_><internalNodes>1 2 2083 -0.02328 0 -2 2084 0.00864 -1 -3 2085 -0.00156</internalNodes><leafValues>-0.1145 -0.0279 0.0739 0.0136</leafValues></_>
<_><internalNodes>1 2 2086 -0.04605 0 -2 2087 0.02237 -1 -3 2088 -0.02786</internalNodes><leafValues>0.0195 0.085 0.1812 -0.0069</leafValues></_>
<_><internalNodes>1 2 2089 -0.00089 0 -2 2090 0.01266 -1 -3 2091 -0.00082</internalNodes><leafValues>0.0351 0.0278 -0.024 -0.029</leafValues></_>
<_><internalNodes>1 2 2092 -0.00131 0 -2 2093 0.00156 -1 -3 2094 -0.03671</internalNodes><leafValues>-0.023 0.0318 0.0367 -0.0227</leafValues></_>
<_><internalNodes>1 2 2095 0.0032 0 -2 2096 -0.00046 -1 -3 2097 -0.06277</internalNodes><leafValues>-0.0175 0.0938 0.0207 -0.0485</leafValues></_>
<_><internalNodes>1 2 2098 -3e-05 0 -2 2099 0.00046 -1 -3 2100 0.01047</internalNodes><leafValues>0.0316 -0.0315 -0.0186 0.0456</leafValues></_>
<_><internalNodes>1 2 2101 0.00888 0 -2 2102 -0.0004 -1 -3 2103 -0.00174</internalNodes><leafValues>-0.022 0.0074 0.0223 -0.082</leafValues></_>
<_><internalNodes>1 2 2104 0.00772 0 -2 2105 0.00601 -1 -3 2106 0.0015</internalNodes><leafValues>-0.0008 0.0033 -0.068 0.0914</leafValues></_>
<_><internalNodes>1 2 2107 -0.00772 0 -2 2108 -0.02988 -1 -3 2109 -0.00327</internalNodes><leafValues>-0.0252 0.0219 0.0392 -0.0353</leafValues></_>
<_><internalNodes>1 2 2110 0.00693 0 -2 2111 -0.00034 -1 -3 2112 -3e-05</internalNodes><leafValues>-0.0412 0.154 0.0036 -0.0693</leafValues></_>
<_><internalNodes>1 2 2113 0.00247 0 -2 2114 -0.00412 -1 -3 2115 -0.00095</internalNodes><leafValues>-0.0433 -0.0919 0.002 0.0541</leafValues></_>
<_><internalNodes>1 2 2116 -0.01938 0 -2 2117 -0.00082 -1 -3 2118 0.00046</internalNodes><leafValues>0.1035 0.0045 -0.0093 -0.0348</leafValues></_>
<_><internalNodes>1 2 2119 -0.00687 0 -2 2120 -0.00357 -1 -3 2121 0.00351</internalNodes><leafValues>0.0454 -0.0019 -0.0625 0.0513</leafValues></_>
<_><internalNodes>1 2 2122 0.0051 0 -2 2123 0.00339 -1 -3 2124 0.00229</internalNodes><leafValues>-0.0011 0.0215 -0.0606 0.1094</leafValues></_>
<_><internalNodes>1 2 2125 0.00095 0 -2 2126 -0.0007 -1 -3 2127 0.00021</internalNodes><leafValues>0.0223 -0.0326 -0.04 0.0529</leafValues></_>
<_><internalNodes>1 2 2128 0.00357 0 -2 2129 0.00998 -1 -3 2130 -0.00113</internalNodes><leafValues>-0.0028 0.081 -0.0528 -0.0087</leafValues></_>
<_><internalNodes>1 2 2131 -0.01535 0 -2 2132 0.00046 -1 -3 2133 0.01297</internalNodes><leafValues>0.1187 -0.0 -0.0103 -0.0756</leafValues></_>
<_><internalNodes>1 2 2134 -0.01108 0 -2 2135 0.05045 -1 -3 2136 -3e-05</internalNodes><leafValues>-0.1056 0.0206 0.0466 -0.0119</leafValues></_>
<_><internalNodes>1 2 2137 -0.00522 0 -2 2138 0.00919 -1 -3 2139 0.00284</internalNodes><leafValues>-0.1312 -0.0093 0.0687 0.021</leafValues></_>
<_><internalNodes>1 2 2140 0.0007 0 -2 2141 -0.19083 -1 -3 2142 -0.03555</internalNodes><leafValues>0.0737 0.0057 0.0044 -0.05</leafValues></_>
<_><internalNodes>1 2 2143 0.00192 0 -2 2144 -0.00223 -1 -3 2145 -0.00558</internalNodes><leafValues>0.0332 0.0822 -0.0152 0.0052</leafValues></_>
<_><internalNodes>1 2 2146 0.00021 0 -2 2147 0.00064 -1 -3 2148 0.00113</internalNodes><leafValues>-0.0388 0.0275 0.0227 -0.0293</leafValues></_>
<_><internalNodes>1 2 2149 -0.00485 0 -2 2150 0.01578 -1 -3 2151 -0.00394</internalNodes><leafValues>-0.0862 0.0266 0.1298 -0.0055</leafValues></_>
<_><internalNodes>1 2 2152 0.00253 0 -2 2153 -0.00876 -1 -3 2154 -0.00638</internalNodes><leafValues>-0.0482 -0.0644 0.006 0.037</leafValues></_>
<_><internalNodes>1 2 2155 0.0015 0 -2 2156 0.07089 -1 -3 2157 -0.01309</internalNodes><leafValues>0.0137 0.0423 -0.0931 -0.0421</leafValues></_>
<_><internalNodes>1 2 2158 0.00638 0 -2 2159 0.01682 -1 -3 2160 0.00241</internalNodes><leafValues>0.0011 -0.1152 0.1034 0.017</leafValues></_>
<_><internalNodes>1 2 2161 -0.00461 0 -2 2162 -0.00296 -1 -3 2163 -0.00668</internalNodes><leafValues>0.0847 -0.0391 -0.0378 0.0047</leafValues></_>
<_><internalNodes>1 2 2164 0.01596 0 -2 2165 0.22989 -1 -3 2166 0.23105</internalNodes><leafValues>-0.0008 0.0813 -0.0607 -0.1356</leafValues></_>
<_><internalNodes>1 2 2167 0.02048 0 -2 2168 -0.02316 -1 -3 2169 -0.09109</internalNodes><leafValues>0.0298 -0.0627 -0.0129 0.0551</leafValues></_>
<_><internalNodes>1 2 2170 0.0029 0 -2 2171 0.00345 -1 -3 2172 0.16342</internalNodes><leafValues>-0.0039 -0.0454 0.0393 0.0864</leafValues></_>
<_><internalNodes>1 2 2173 -0.00351 0 -2 2174 0.00919 -1 -3 2175 -0.00015</internalNodes><leafValues>0.0364 0.0045 -0.0239 -0.0487</leafValues></_>
<_><internalNodes>1 2 2176 0.00345 0 -2 2177 0.00772 -1 -3 2178 -0.00558</internalNodes><leafValues>0.0164 0.0195 -0.0273 -0.1018</leafValues></_>
<_><internalNodes>1 2 2179 -0.00046 0 -2 2180 -0.16232 -1 -3 2181 0.00742</internalNodes><leafValues>0.0387 0.0156 -0.0565 -0.0459</leafValues></_>
<_><internalNodes>1 2 2182 0.0253 0 -2 2183 0.00235 -1 -3 2184 -0.02963</internalNodes><leafValues>-0.0154 0.2855 0.0172 -0.2083</leafValues></_>
<_><internalNodes>1 2 2185 0.00961 0 -2 2186 0.00443 -1 -3 2187 -0.0748</internalNodes><leafValues>0.0043 -0.0225 -0.0395 0.0953</leafValues></_>
<_><internalNodes>1 2 2188 0.00076 0 -2 2189 0.0043 -1 -3 2190 0.01846</internalNodes><leafValues>0.004 0.0052 -0.0574 0.0886</leafValues></_>
<_><internalNodes>1 2 2191 -0.00375 0 -2 2192 0.02524 -1 -3 2193 -0.00748</internalNodes><leafValues>0.0794 -0.0546 -0.006 0.0022</leafValues></_>
<_><internalNodes>1 2 2194 0.02621 0 -2 2195 -0.00125 -1 -3 2196 -0.00125</internalNodes><leafValues>0.0105 0.0835 -0.0307 -0.0256</leafValues></_>
<_><internalNodes>1 2 2197 -0.00497 0 -2 2198 0.01364 -1 -3 2199 0.00595</internalNodes><leafValues>-0.0448 0.0317 0.0254 -0.0226</leafValues></_>
<_><internalNodes>1 2 2200 0.00491 0 -2 2201 -0.08151 -1 -3 2202 -0.00473</internalNodes><leafValues>-0.0742 0.0878 0.0066 -0.0786</leafValues></_>
<_><internalNodes>1 2 2203 0.05539 0 -2 2204 -0.00955 -1 -3 2205 -0.00095</internalNodes><leafValues>0.0106 0.0844 -0.0258 -0.0405</leafValues></_>
<_><internalNodes>1 2 2206 0.00259 0 -2 2207 -0.00064 -1 -3 2208 0.04355</internalNodes><leafValues>0.0338 -0.053 -0.0051 0.1069</leafValues></_>
<_><internalNodes>1 2 2209 0.00168 0 -2 2210 -0.00052 -1 -3 2211 0.06424</internalNodes><leafValues>0.0365 -0.0609 -0.0036 0.0408</leafValues></_>
<_><internalNodes>1 2 2212 0.004 0 -2 2213 0.00021 -1 -3 2214 0.03171</internalNodes><leafValues>-0.0377 0.0409 0.0006 -0.1172</leafValues></_>
<_><internalNodes>1 2 2215 0.30338 0 -2 2216 -0.00082 -1 -3 2217 0.01151</internalNodes><leafValues>-0.0293 0.1313 0.0098 -0.0262</leafValues></_>
<_><internalNodes>1 2 2218 0.05875 0 -2 2219 0.0007 -1 -3 2220 -0.1611</internalNodes><leafValues>-0.0112 0.2849 0.0202 -0.3867</leafValues></_>
<_><internalNodes>1 2 2221 -0.00717 0 -2 2222 0.00388 -1 -3 2223 0.01297</internalNodes><leafValues>-0.0509 0.0114 0.0878 -0.0559</leafValues></_>
<_><internalNodes>1 2 2224 -0.00095 0 -2 2225 -0.00284 -1 -3 2226 0.00784</internalNodes><leafValues>-0.1052 1e-04 -0.0169 0.0444</leafValues></_>
<_><internalNodes>1 2 2227 0.02396 0 -2 2228 0.00137 -1 -3 2229 -0.00851</internalNodes><leafValues>0.0045 0.1345 -0.0325 0.0157</leafValues></_>
<_><internalNodes>1 2 2230 0.00211 0 -2 2231 0.00162 -1 -3 2232 -0.00339</internalNodes><leafValues>-0.0198 0.0597 0.02 -0.0138</leafValues></_>
<_><internalNodes>1 2 2233 0.02603 0 -2 2234 0.00253 -1 -3 2235 -0.00632</internalNodes><leafValues>-0.0138 0.0709 0.022 -0.0611</leafValues></_>
<_><internalNodes>1 2 2236 -0.07059 0 -2 2237 -0.01065 -1 -3 2238 -0.00644</internalNodes><leafValues>0.1399 0.0269 -0.2345 -0.0108</leafValues></_>
<_><internalNodes>1 2 2239 0.00919 0 -2 2240 0.01077 -1 -3 2241 0.01279</internalNodes><leafValues>0.0137 -0.0523 -0.0512 0.0833</leafValues></_>
<_><internalNodes>1 2 2242 -0.00101 0 -2 2243 0.00308 -1 -3 2244 0.00082</internalNodes><leafValues>-0.0449 0.0163 0.1307 -0.0281</leafValues></_>
<_><internalNodes>1 2 2245 -0.01431 0 -2 2246 -0.06284 -1 -3 2247 0.02609</internalNodes><leafValues>-0.2489 0.0034 0.1423 -0.0413</leafValues></_>
<_><internalNodes>1 2 2248 0.00101 0 -2 2249 -0.00699 -1 -3 2250 -0.00455</internalNodes><leafValues>-0.0691 -0.0341 -0.002 0.0466</leafValues></_>
<_><internalNodes>1 2 2251 0.08701 0 -2 2252 0.00174 -1 -3 2253 -0.00449</internalNodes><leafValues>0.0112 -0.0402 -0.0387 -0.2124</leafValues></_>
<_><internalNodes>1 2 2254 -0.01718 0 -2 2255 0.02029 -1 -3 2256 -0.01083</internalNodes><leafValues>-0.0675 0.1032 0.0725 0.0047</leafValues></_>
<_><internalNodes>1 2 2257 -0.0054 0 -2 2258 0.00876 -1 -3 2259 0.02945</internalNodes><leafValues>-0.0802 0.012 0.0221 -0.0473</leafValues></_>
<_><internalNodes>1 2 2260 -0.00272 0 -2 2261 -0.00644 -1 -3 2262 0.00516</internalNodes><leafValues>-0.1043 0.0009 0.0654 -0.0568</leafValues></_>
<_><internalNodes>1 2 2263 0.01285 0 -2 2264 0.004 -1 -3 2265 0.0463</internalNodes><leafValues>0.0026 0.0929 -0.051 -0.1052</leafValues></_>
<_><internalNodes>1 2 2266 -0.00406 0 -2 2267 0.00217 -1 -3 2268 0.0275</internalNodes><leafValues>0.0014 -0.0178 0.0562 0.0429</leafValues></_>
<_><internalNodes>1 2 2269 -0.00925 0 -2 2270 0.02005 -1 -3 2271 0.00467</internalNodes><leafValues>-0.0861 0.0007 0.068 0.0553</leafValues></_>
<_><internalNodes>1 2 2272 0.00333 0 -2 2273 -0.0455 -1 -3 2274 -0.00674</internalNodes><leafValues>0.0341 -0.0443 -0.0183 0.0394</leafValues></_>
<_><internalNodes>1 2 2275 0.01077 0 -2 2276 -0.00095 -1 -3 2277 0.0043</internalNodes><leafValues>-0.024 -0.0928 0.0201 0.0405</leafValues></_>
<_><internalNodes>1 2 2278 0.03549 0 -2 2279 -0.03043 -1 -3 2280 0.02158</internalNodes><leafValues>-0.0654 0.0122 -0.0002 0.1604</leafValues></_>
<_><internalNodes>1 2 2281 0.01419 0 -2 2282 -0.00302 -1 -3 2283 -0.05374</internalNodes><leafValues>0.0309 0.1422 -0.0152 0.0076</leafValues></_>
<_><internalNodes>1 2 2284 0.00845 0 -2 2285 0.01425 -1 -3 2286 -0.00229</internalNodes><leafValues>0.0144 0.016 -0.0818 -0.0602</leafValues></_>
<_><internalNodes>1 2 2287 -0.00089 0 -2 2288 0.01541 -1 -3 2289 0.00119</internalNodes><leafValues>-0.0121 -0.0392 0.05 0.0109</leafValues></_>
<_><internalNodes>1 2 2290 -0.0004 0 -2 2291 -0.01517 -1 -3 2292 0.00919</internalNodes><leafValues>-0.0403 -0.0335 0.0264 0.0239</leafValues></_>
<_><internalNodes>1 2 2293 -0.03659 0 -2 2294 -0.01089 -1 -3 2295 -0.00723</internalNodes><leafValues>0.0294 -0.0386 -0.0871 0.0141</leafValues></_>
<_><internalNodes>1 2 2296 -0.00314 0 -2 2297 -0.08023 -1 -3 2298 0.01944</internalNodes><leafValues>-0.1063 0.0008 -0.0033 0.0671</leafValues></_>
<_><internalNodes>1 2 2299 0.02109 0 -2 2300 0.00369 -1 -3 2301 0.00986</internalNodes><leafValues>-0.0139 -0.1596 0.022 0.1164</leafValues></_>
<_><internalNodes>1 2 2302 -0.00076 0 -2 2303 -0.07431 -1 -3 2304 0.01419</internalNodes><leafValues>-0.0779 -0.007 1e-04 0.0305</leafValues></_>
<_><internalNodes>1 2 2305 0.16708 0 -2 2306 -0.01285 -1 -3 2307 -0.0762</internalNodes><leafValues>-0.0515 0.2177 0.0077 -0.0992</leafValues></_>
<_><internalNodes>1 2 2308 0.00235 0 -2 2309 0.02023 -1 -3 2310 0.01663</internalNodes><leafValues>-0.0008 0.0342 -0.062 -0.0575</leafValues></_>
<_><internalNodes>1 2 2311 0.15323 0 -2 2312 0.0314 -1 -3 2313 0.0632</internalNodes><leafValues>0.0145 -0.2134 -0.019 0.0718</leafValues></_>
<_><internalNodes>1 2 2314 -0.03085 0 -2 2315 -0.00333 -1 -3 2316 0.00339</internalNodes><leafValues>0.0162 0.015 -0.085 -0.0219</leafValues></_>
<_><internalNodes>1 2 2317 -0.05856 0 -2 2318 0.02658 -1 -3 2319 -0.00131</internalNodes><leafValues>-0.0924 -0.0242 0.008 0.0158</leafValues></_>
<_><internalNodes>1 2 2320 -0.00076 0 -2 2321 -0.00064 -1 -3 2322 -0.0004</internalNodes><leafValues>0.0279 -0.032 -0.0396 0.0228</leafValues></_>
<_><internalNodes>1 2 2323 0.00406 0 -2 2324 -0.0032 -1 -3 2325 -0.02982</internalNodes><leafValues>-0.039 -0.039 0.0014 0.0658</leafValues></_>
<_><internalNodes>1 2 2326 0.24765 0 -2 2327 -0.00198 -1 -3 2328 -0.05069</internalNodes><leafValues>0.0288 0.209 -0.006 -0.2432</leafValues></_>
<_><internalNodes>1 2 2329 -0.03079 0 -2 2330 0.17386 -1 -3 2331 -0.02493</internalNodes><leafValues>0.1386 0.0347 -0.0424 -0.0125</leafValues></_>
<_><internalNodes>1 2 2332 -0.05484 0 -2 2333 0.5289 -1 -3 2334 0.14224</internalNodes><leafValues>-0.0286 0.0083 -0.2119 -0.0801</leafValues></_>
<_><internalNodes>1 2 2335 0.00162 0 -2 2336 0.16415 -1 -3 2337 -0.00345</internalNodes><leafValues>-0.0132 0.0774 0.0132 0.0019</leafValues></_>
<_><internalNodes>1 2 2338 -0.00754 0 -2 2339 -0.00162 -1 -3 2340 -0.00449</internalNodes><leafValues>-0.0038 -0.0375 -0.1424 0.0103</leafValues></_>
<_><internalNodes>1 2 2341 0.00449 0 -2 2342 0.16122 -1 -3 2343 -0.00192</internalNodes><leafValues>0.0007 -0.017 0.055 -0.1237</leafValues></_>
<_><internalNodes>1 2 2344 -0.02426 0 -2 2345 0.00888 -1 -3 2346 0.00211</internalNodes><leafValues>1e-04 0.0093 0.0764 -0.0419</leafValues></_>
<_><internalNodes>1 2 2347 0.00229 0 -2 2348 -0.01724 -1 -3 2349 -0.03268</internalNodes><leafValues>0.1037 0.0277 0.0034 -0.0798</leafValues></_></weakClassifiers></_>
<_><maxWeakCount>2000</maxWeakCount><stageThreshold>2.4744246</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.0657</internalNodes><leafValues>-0.7329 0.6387</leafValues></_>
<_><internalNodes>0 -1 1 -0.01047</internalNodes><leafValues>0.4264 -0.6455</leafValues></_>
<_><internalNodes>0 -1 2 -0.00552</internalNodes><leafValues>0.336 -0.6809</leafValues></_>
<_><internalNodes>0 -1 3 -0.05753</internalNodes><leafValues>0.5876 -0.3964</leafValues></_>
<_><internalNodes>0 -1 4 -0.08176</internalNodes><leafValues>0.5915 -0.2955</leafValues></_>
<_><internalNodes>0 -1 5 0.03207</internalNodes><leafValues>0.224 -0.6893</leafValues></_>
<_><internalNodes>0 -1 6 0.05014</internalNodes><leafValues>-0.2646 0.4723</leafValues></_>
<_><internalNodes>0 -1 7 0.02573</internalNodes><leafValues>-0.594 0.1969</leafValues></_>
<_><internalNodes>0 -1 8 0.09189</internalNodes><leafValues>0.1496 -0.5826</leafValues></_>
<_><internalNodes>0 -1 9 -0.00766</internalNodes><leafValues>0.3778 -0.2739</leafValues></_>
<_><internalNodes>0 -1 10 -0.00565</internalNodes><leafValues>0.4739 -0.172</leafValues></_>
<_><internalNodes>0 -1 11 0.04318</internalNodes><leafValues>0.116 -0.6355</leafValues></_>
<_><internalNodes>0 -1 12 0.04312</internalNodes><leafValues>0.1364 -0.5608</leafValues></_>
<_><internalNodes>0 -1 13 0.00504</internalNodes><leafValues>-0.1472 0.4532</leafValues></_>
<_><internalNodes>0 -1 14 0.53641</internalNodes><leafValues>-0.1287 0.4497</leafValues></_>
<_><internalNodes>0 -1 15 0.09732</internalNodes><leafValues>0.0876 -0.6195</leafValues></_>
<_><internalNodes>0 -1 16 -0.00192</internalNodes><leafValues>0.1375 -0.3848</leafValues></_>
<_><internalNodes>0 -1 17 0.00974</internalNodes><leafValues>-0.3646 0.1579</leafValues></_>
<_><internalNodes>0 -1 18 0.10135</internalNodes><leafValues>0.0811 -0.6428</leafValues></_>
<_><internalNodes>0 -1 19 -0.00949</internalNodes><leafValues>0.3239 -0.1449</leafValues></_>
<_><internalNodes>0 -1 20 -0.05856</internalNodes><leafValues>-0.4995 0.0852</leafValues></_>
<_><internalNodes>0 -1 21 0.00497</internalNodes><leafValues>-0.0975 0.4127</leafValues></_>
<_><internalNodes>0 -1 22 0.00333</internalNodes><leafValues>0.1101 -0.3783</leafValues></_>
<_><internalNodes>0 -1 23 0.05368</internalNodes><leafValues>0.0574 -0.6379</leafValues></_>
<_><internalNodes>0 -1 24 0.10049</internalNodes><leafValues>0.0598 -0.4843</leafValues></_>
<_><internalNodes>1 2 25 0.00912 0 -2 26 -0.00772 -1 -3 27 0.00919</internalNodes><leafValues>-0.1681 -0.1543 0.0552 -0.3084</leafValues></_>
<_><internalNodes>1 2 28 -0.00473 0 -2 29 0.0101 -1 -3 30 0.01114</internalNodes><leafValues>-0.1552 0.0497 -0.3044 -0.2137</leafValues></_>
<_><internalNodes>1 2 31 0.01236 0 -2 32 -0.01242 -1 -3 33 -0.01077</internalNodes><leafValues>-0.2198 -0.291 0.0475 -0.1525</leafValues></_>
<_><internalNodes>1 2 34 -0.01169 0 -2 35 -0.02689 -1 -3 36 0.01334</internalNodes><leafValues>-0.0107 0.0395 -0.2875 -0.2306</leafValues></_>
<_><internalNodes>1 2 37 -0.01309 0 -2 38 0.03146 -1 -3 39 -0.00626</internalNodes><leafValues>-0.2123 -0.2055 0.1049 0.0485</leafValues></_>
<_><internalNodes>1 2 40 -0.03568 0 -2 41 -0.01505 -1 -3 42 -0.00571</internalNodes><leafValues>-0.0376 0.1226 0.2536 -0.0824</leafValues></_>
<_><internalNodes>1 2 43 -0.03616 0 -2 44 -0.01535 -1 -3 45 -0.00436</internalNodes><leafValues>-0.3436 -0.2022 -0.1577 0.0404</leafValues></_>
<_><internalNodes>1 2 46 -0.00406 0 -2 47 -0.00937 -1 -3 48 -0.0043</internalNodes><leafValues>-0.2144 0.0848 0.1538 -0.0926</leafValues></_>
<_><internalNodes>1 2 49 -0.00406 0 -2 50 0.09207 -1 -3 51 0.05301</internalNodes><leafValues>-0.2391 0.0414 0.0171 -0.2199</leafValues></_>
<_><internalNodes>1 2 52 0.00638 0 -2 53 -0.07822 -1 -3 54 0.02451</internalNodes><leafValues>-0.1885 -0.144 0.0422 -0.3292</leafValues></_>
<_><internalNodes>1 2 55 -0.03366 0 -2 56 -0.0101 -1 -3 57 0.00125</internalNodes><leafValues>0.294 -0.0697 0.1247 0.0584</leafValues></_>
<_><internalNodes>1 2 58 -0.04752 0 -2 59 -0.20792 -1 -3 60 0.00485</internalNodes><leafValues>-0.0955 0.0368 -0.3221 -0.1647</leafValues></_>
<_><internalNodes>1 2 61 -0.00406 0 -2 62 -0.09134 -1 -3 63 0.00223</internalNodes><leafValues>-0.0867 -0.1243 0.2021 0.0333</leafValues></_>
<_><internalNodes>1 2 64 -0.00607 0 -2 65 0.02853 -1 -3 66 -0.00546</internalNodes><leafValues>-0.2138 -0.1593 0.0085 0.0384</leafValues></_>
<_><internalNodes>1 2 67 -0.01651 0 -2 68 -0.03757 -1 -3 69 -0.0079</internalNodes><leafValues>-0.3216 -0.229 -0.1515 0.0298</leafValues></_>
<_><internalNodes>1 2 70 0.01541 0 -2 71 0.00211 -1 -3 72 0.00546</internalNodes><leafValues>-0.0436 -0.2512 0.093 -0.0634</leafValues></_>
<_><internalNodes>1 2 73 0.00986 0 -2 74 0.00528 -1 -3 75 -0.02359</internalNodes><leafValues>-0.1015 -0.1484 0.0447 0.1639</leafValues></_>
<_><internalNodes>1 2 76 -0.15164 0 -2 77 -0.03061 -1 -3 78 -0.06027</internalNodes><leafValues>-0.181 0.0822 0.2491 -0.0589</leafValues></_>
<_><internalNodes>1 2 79 -0.23453 0 -2 80 0.04459 -1 -3 81 -0.00449</internalNodes><leafValues>0.2409 0.1093 -0.1247 -0.047</leafValues></_>
<_><internalNodes>1 2 82 0.01102 0 -2 83 -0.02524 -1 -3 84 0.01639</internalNodes><leafValues>-0.192 -0.1494 0.0355 -0.3181</leafValues></_>
<_><internalNodes>1 2 85 -0.02371 0 -2 86 -0.01279 -1 -3 87 0.00424</internalNodes><leafValues>0.1197 0.0307 -0.2315 -0.2152</leafValues></_>
<_><internalNodes>1 2 88 -0.00693 0 -2 89 0.02652 -1 -3 90 -0.00259</internalNodes><leafValues>0.1452 0.0454 -0.2272 -0.0903</leafValues></_>
<_><internalNodes>1 2 91 -0.01584 0 -2 92 0.02011 -1 -3 93 -0.03445</internalNodes><leafValues>-0.2414 -0.1553 0.0411 0.0374</leafValues></_>
<_><internalNodes>1 2 94 0.02383 0 -2 95 -0.00125 -1 -3 96 0.10269</internalNodes><leafValues>0.0947 -0.2049 -0.0317 0.1163</leafValues></_>
<_><internalNodes>1 2 97 -0.01315 0 -2 98 0.04379 -1 -3 99 -0.01218</internalNodes><leafValues>-0.188 -0.1212 0.1029 0.0388</leafValues></_>
<_><internalNodes>1 2 100 0.02878 0 -2 101 -0.04031 -1 -3 102 -0.27963</internalNodes><leafValues>-0.144 0.1537 0.0387 -0.2831</leafValues></_>
<_><internalNodes>1 2 103 0.02487 0 -2 104 0.00558 -1 -3 105 0.00375</internalNodes><leafValues>-0.0571 -0.2655 0.0638 0.045</leafValues></_>
<_><internalNodes>1 2 106 0.00485 0 -2 107 -0.00314 -1 -3 108 0.1376</internalNodes><leafValues>-0.1126 -0.1892 0.0475 -0.0009</leafValues></_>
<_><internalNodes>1 2 109 -0.00742 0 -2 110 0.04141 -1 -3 111 0.0051</internalNodes><leafValues>-0.2207 0.0326 0.1106 -0.1579</leafValues></_>
<_><internalNodes>1 2 112 0.00217 0 -2 113 -0.00546 -1 -3 114 0.00418</internalNodes><leafValues>0.0906 0.1137 -0.0862 -0.0902</leafValues></_>
<_><internalNodes>1 2 115 0.00723 0 -2 116 0.00815 -1 -3 117 0.02335</internalNodes><leafValues>0.0481 -0.1241 -0.1308 0.1566</leafValues></_>
<_><internalNodes>1 2 118 0.01541 0 -2 119 0.09183 -1 -3 120 0.03549</internalNodes><leafValues>0.0316 -0.2088 -0.1817 0.0489</leafValues></_>
<_><internalNodes>1 2 121 0.00601 0 -2 122 0.01205 -1 -3 123 -0.01389</internalNodes><leafValues>0.0291 -0.3034 -0.1942 -0.1542</leafValues></_>
<_><internalNodes>1 2 124 -0.01486 0 -2 125 0.03397 -1 -3 126 -0.00296</internalNodes><leafValues>-0.1959 0.0725 0.1105 -0.0407</leafValues></_>
<_><internalNodes>1 2 127 -0.00772 0 -2 128 0.02328 -1 -3 129 0.00266</internalNodes><leafValues>-0.1873 -0.0098 0.1642 0.1174</leafValues></_>
<_><internalNodes>1 2 130 0.00314 0 -2 131 0.00565 -1 -3 132 -0.01389</internalNodes><leafValues>-0.0145 0.0301 0.1041 -0.1516</leafValues></_>
<_><internalNodes>1 2 133 -0.0087 0 -2 134 -0.1066 -1 -3 135 0.01163</internalNodes><leafValues>-0.2873 0.0363 -0.1114 -0.1328</leafValues></_>
<_><internalNodes>1 2 136 -0.01767 0 -2 137 0.0397 -1 -3 138 0.01401</internalNodes><leafValues>0.0347 -0.0809 0.2432 0.0338</leafValues></_>
<_><internalNodes>1 2 139 0.02261 0 -2 140 -0.04947 -1 -3 141 0.06442</internalNodes><leafValues>-0.1753 -0.2186 0.0293 0.0463</leafValues></_>
<_><internalNodes>1 2 142 -0.00986 0 -2 143 -0.05161 -1 -3 144 0.00327</internalNodes><leafValues>-0.1011 0.0425 -0.2482 -0.1096</leafValues></_>
<_><internalNodes>1 2 145 -0.0054 0 -2 146 -0.09109 -1 -3 147 -0.00827</internalNodes><leafValues>0.1298 0.0989 -0.1926 -0.0168</leafValues></_>
<_><internalNodes>1 2 148 -0.00558 0 -2 149 -0.0054 -1 -3 150 -0.03018</internalNodes><leafValues>-0.2961 -0.1487 -0.1209 0.0286</leafValues></_>
<_><internalNodes>1 2 151 -0.02872 0 -2 152 0.00369 -1 -3 153 0.02341</internalNodes><leafValues>-0.1875 -0.0017 0.0216 0.1787</leafValues></_>
<_><internalNodes>1 2 154 0.12985 0 -2 155 0.09689 -1 -3 156 -0.01413</internalNodes><leafValues>0.0333 0.0945 -0.1278 -0.2044</leafValues></_>
<_><internalNodes>1 2 157 -0.00174 0 -2 158 -0.0325 -1 -3 159 0.00253</internalNodes><leafValues>0.0006 -0.0247 -0.166 0.0871</leafValues></_>
<_><internalNodes>1 2 160 0.00394 0 -2 161 -0.00223 -1 -3 162 -0.02817</internalNodes><leafValues>0.0526 -0.1054 -0.0921 0.1055</leafValues></_>
<_><internalNodes>1 2 163 0.04483 0 -2 164 -0.06442 -1 -3 165 -0.11099</internalNodes><leafValues>-0.1388 0.1744 0.0277 -0.2174</leafValues></_>
<_><internalNodes>1 2 166 -0.00174 0 -2 167 -0.09354 -1 -3 168 0.16745</internalNodes><leafValues>-0.0611 0.0254 -0.2058 -0.2068</leafValues></_>
<_><internalNodes>1 2 169 -0.0029 0 -2 170 0.01297 -1 -3 171 0.01157</internalNodes><leafValues>0.1114 -0.0673 -0.1969 0.057</leafValues></_>
<_><internalNodes>1 2 172 0.10129 0 -2 173 0.00064 -1 -3 174 -0.11832</internalNodes><leafValues>-0.0991 -0.1054 0.0161 0.2532</leafValues></_>
<_><internalNodes>1 2 175 0.00827 0 -2 176 -0.00674 -1 -3 177 0.05423</internalNodes><leafValues>-0.1343 -0.2391 0.0295 0.0166</leafValues></_>
<_><internalNodes>1 2 178 0.01297 0 -2 179 0.004 -1 -3 180 0.05551</internalNodes><leafValues>0.0215 -0.2561 -0.1717 -0.0932</leafValues></_>
<_><internalNodes>1 2 181 0.00577 0 -2 182 0.0051 -1 -3 183 -0.02585</internalNodes><leafValues>-0.0842 -0.0261 0.051 0.13</leafValues></_>
<_><internalNodes>1 2 184 0.01163 0 -2 185 -0.06088 -1 -3 186 -0.02835</internalNodes><leafValues>0.1309 -0.0285 -0.0034 -0.1937</leafValues></_>
<_><internalNodes>1 2 187 0.00644 0 -2 188 0.00278 -1 -3 189 0.03842</internalNodes><leafValues>0.0288 -0.1369 -0.1369 -0.304</leafValues></_>
<_><internalNodes>1 2 190 0.02298 0 -2 191 -0.00638 -1 -3 192 -0.01053</internalNodes><leafValues>-0.1084 -0.1367 0.0269 -0.2766</leafValues></_>
<_><internalNodes>1 2 193 0.00504 0 -2 194 -0.00424 -1 -3 195 -0.0347</internalNodes><leafValues>0.0646 -0.1327 -0.0754 0.117</leafValues></_>
<_><internalNodes>1 2 196 -0.00296 0 -2 197 0.02457 -1 -3 198 0.01523</internalNodes><leafValues>-0.153 -0.0035 0.104 0.1157</leafValues></_>
<_><internalNodes>1 2 199 0.00302 0 -2 200 -0.00735 -1 -3 201 0.00552</internalNodes><leafValues>0.0234 0.1382 -0.072 -0.1012</leafValues></_>
<_><internalNodes>1 2 202 -0.05582 0 -2 203 -0.03189 -1 -3 204 0.00754</internalNodes><leafValues>0.0457 0.0243 -0.2174 -0.1463</leafValues></_>
<_><internalNodes>1 2 205 0.00858 0 -2 206 -0.00436 -1 -3 207 -0.01273</internalNodes><leafValues>0.129 -0.0113 -0.0087 -0.1715</leafValues></_>
<_><internalNodes>1 2 208 0.00528 0 -2 209 0.0032 -1 -3 210 -0.01315</internalNodes><leafValues>-0.0767 -0.1132 0.0577 0.1267</leafValues></_>
<_><internalNodes>1 2 211 -0.01456 0 -2 212 -0.04355 -1 -3 213 -0.00906</internalNodes><leafValues>0.0724 0.1204 -0.1955 -0.0032</leafValues></_>
<_><internalNodes>1 2 214 0.00687 0 -2 215 0.03745 -1 -3 216 -0.07651</internalNodes><leafValues>0.0258 0.2034 -0.1602 -0.1948</leafValues></_>
<_><internalNodes>1 2 217 0.04672 0 -2 218 -0.12943 -1 -3 219 0.05594</internalNodes><leafValues>-0.1754 -0.217 0.0226 0.0094</leafValues></_>
<_><internalNodes>1 2 220 0.29703 0 -2 221 0.03702 -1 -3 222 0.17966</internalNodes><leafValues>-0.0076 -0.1893 0.1185 0.0545</leafValues></_>
<_><internalNodes>1 2 223 -0.12625 0 -2 224 -0.03854 -1 -3 225 -0.00504</internalNodes><leafValues>0.0402 -0.1168 -0.1811 0.0312</leafValues></_>
<_><internalNodes>1 2 226 0.02493 0 -2 227 -0.00986 -1 -3 228 0.00882</internalNodes><leafValues>0.1078 -0.001 -0.0063 -0.1725</leafValues></_>
<_><internalNodes>1 2 229 -0.01834 0 -2 230 0.02701 -1 -3 231 0.0206</internalNodes><leafValues>-0.0059 0.0298 -0.1774 -0.0946</leafValues></_>
<_><internalNodes>1 2 232 0.00558 0 -2 233 -0.00095 -1 -3 234 0.0134</internalNodes><leafValues>0.0334 0.0972 -0.1063 -0.1059</leafValues></_>
<_><internalNodes>1 2 235 0.00351 0 -2 236 -0.02438 -1 -3 237 0.08554</internalNodes><leafValues>0.086 -0.1086 -0.0174 0.0781</leafValues></_>
<_><internalNodes>1 2 238 -0.00369 0 -2 239 0.02151 -1 -3 240 -0.00705</internalNodes><leafValues>-0.1648 -0.1265 0.0399 0.0251</leafValues></_>
<_><internalNodes>1 2 241 0.21335 0 -2 242 0.0549 -1 -3 243 0.09879</internalNodes><leafValues>-0.0011 -0.2028 0.1746 0.0461</leafValues></_>
<_><internalNodes>1 2 244 -0.01089 0 -2 245 0.07498 -1 -3 246 -0.01767</internalNodes><leafValues>-0.1621 -0.1546 0.1222 0.023</leafValues></_>
<_><internalNodes>1 2 247 0.07034 0 -2 248 -0.00845 -1 -3 249 0.03238</internalNodes><leafValues>0.0879 -0.1583 -0.0192 -0.3068</leafValues></_>
<_><internalNodes>1 2 250 0.00247 0 -2 251 -0.18674 -1 -3 252 -0.01089</internalNodes><leafValues>0.1525 -0.0853 -0.0427 0.122</leafValues></_>
<_><internalNodes>1 2 253 -0.00107 0 -2 254 -0.01175 -1 -3 255 -0.0018</internalNodes><leafValues>-0.0859 0.0308 0.0512 -0.1006</leafValues></_>
<_><internalNodes>1 2 256 0.01804 0 -2 257 -0.00424 -1 -3 258 0.05179</internalNodes><leafValues>-0.1143 -0.1431 0.0249 -0.3047</leafValues></_>
<_><internalNodes>1 2 259 -0.01596 0 -2 260 0.00534 -1 -3 261 0.00266</internalNodes><leafValues>-0.1145 0.0344 0.1233 -0.0763</leafValues></_>
<_><internalNodes>1 2 262 -0.00357 0 -2 263 -0.00204 -1 -3 264 0.00406</internalNodes><leafValues>0.1192 -0.0535 -0.0418 0.0866</leafValues></_>
<_><internalNodes>1 2 265 0.00589 0 -2 266 0.00925 -1 -3 267 -0.02646</internalNodes><leafValues>0.021 0.0247 -0.1455 -0.2065</leafValues></_>
<_><internalNodes>1 2 268 0.01602 0 -2 269 -0.00272 -1 -3 270 0.00504</internalNodes><leafValues>0.0739 -0.1864 -0.0302 0.1392</leafValues></_>
<_><internalNodes>1 2 271 -0.00308 0 -2 272 0.03586 -1 -3 273 -0.01419</internalNodes><leafValues>-0.2036 -0.1275 -0.0125 0.0237</leafValues></_>
<_><internalNodes>1 2 274 0.00778 0 -2 275 -0.01987 -1 -3 276 -0.0029</internalNodes><leafValues>0.117 -0.1103 -0.0377 0.1049</leafValues></_>
<_><internalNodes>1 2 277 -0.00381 0 -2 278 -0.00461 -1 -3 279 -0.00174</internalNodes><leafValues>-0.0898 -0.1196 0.114 0.009</leafValues></_>
<_><internalNodes>1 2 280 0.07358 0 -2 281 -0.121 -1 -3 282 -0.01462</internalNodes><leafValues>0.093 -0.1055 -0.0265 0.1985</leafValues></_>
<_><internalNodes>1 2 283 -0.02939 0 -2 284 -0.07272 -1 -3 285 0.01016</internalNodes><leafValues>0.1402 0.0241 -0.1735 -0.1244</leafValues></_>
<_><internalNodes>1 2 286 0.00479 0 -2 287 0.08871 -1 -3 288 0.03494</internalNodes><leafValues>-0.0027 -0.1447 0.1177 0.0664</leafValues></_>
<_><internalNodes>1 2 289 0.004 0 -2 290 -0.18832 -1 -3 291 0.08548</internalNodes><leafValues>-0.1275 -0.161 0.0253 -0.0065</leafValues></_>
<_><internalNodes>1 2 292 0.00345 0 -2 293 0.01602 -1 -3 294 -0.02676</internalNodes><leafValues>-0.0165 -0.084 -0.2089 0.0775</leafValues></_>
<_><internalNodes>1 2 295 -0.00296 0 -2 296 -0.00723 -1 -3 297 -0.00375</internalNodes><leafValues>-0.1451 0.0429 0.0929 -0.0543</leafValues></_>
<_><internalNodes>1 2 298 -0.00461 0 -2 299 -0.0112 -1 -3 300 -0.01755</internalNodes><leafValues>-0.2761 -0.1263 -0.1097 0.0239</leafValues></_>
<_><internalNodes>1 2 301 -0.0079 0 -2 302 -0.01901 -1 -3 303 -0.00204</internalNodes><leafValues>-0.0089 0.0677 -0.1829 -0.0124</leafValues></_>
<_><internalNodes>1 2 304 0.02573 0 -2 305 -0.01578 -1 -3 306 0.15073</internalNodes><leafValues>-0.1669 0.0517 -0.0079 0.2028</leafValues></_>
<_><internalNodes>1 2 307 0.00693 0 -2 308 0.01498 -1 -3 309 -0.00497</internalNodes><leafValues>0.0 -0.0212 0.1311 -0.1428</leafValues></_>
<_><internalNodes>1 2 310 0.00888 0 -2 311 -0.00369 -1 -3 312 0.02017</internalNodes><leafValues>-0.1051 -0.1193 0.0229 -0.2452</leafValues></_>
<_><internalNodes>1 2 313 -0.00046 0 -2 314 -0.01144 -1 -3 315 0.02219</internalNodes><leafValues>-0.0778 0.0437 0.0697 -0.0869</leafValues></_>
<_><internalNodes>1 2 316 0.0087 0 -2 317 0.00504 -1 -3 318 -0.00259</internalNodes><leafValues>-0.0633 0.1715 0.0391 -0.021</leafValues></_>
<_><internalNodes>1 2 319 0.00223 0 -2 320 0.00089 -1 -3 321 0.01694</internalNodes><leafValues>-0.0214 -0.1057 0.0637 0.0901</leafValues></_>
<_><internalNodes>1 2 322 -0.01016 0 -2 323 0.043 -1 -3 324 -0.04837</internalNodes><leafValues>0.0201 0.0892 0.1805 -0.0523</leafValues></_>
<_><internalNodes>1 2 325 0.02133 0 -2 326 -0.0043 -1 -3 327 0.03244</internalNodes><leafValues>0.061 -0.1614 -0.019 0.0666</leafValues></_>
<_><internalNodes>1 2 328 0.01627 0 -2 329 0.00961 -1 -3 330 0.03525</internalNodes><leafValues>-0.0075 -0.1303 0.0739 0.0609</leafValues></_>
<_><internalNodes>1 2 331 0.0704 0 -2 332 -0.27029 -1 -3 333 -0.00266</internalNodes><leafValues>-0.1678 0.2108 0.0033 -0.0337</leafValues></_>
<_><internalNodes>1 2 334 -0.01431 0 -2 335 -0.03036 -1 -3 336 -0.00851</internalNodes><leafValues>-0.0837 0.0305 0.1386 -0.067</leafValues></_>
<_><internalNodes>1 2 337 -0.10422 0 -2 338 -0.0145 -1 -3 339 0.01077</internalNodes><leafValues>0.2181 0.0008 0.0429 -0.1358</leafValues></_>
<_><internalNodes>1 2 340 -0.0065 0 -2 341 -0.06607 -1 -3 342 -0.00607</internalNodes><leafValues>0.0804 0.0355 -0.1636 -0.0469</leafValues></_>
<_><internalNodes>1 2 343 0.00388 0 -2 344 -0.00204 -1 -3 345 0.0076</internalNodes><leafValues>0.0785 0.0782 -0.0651 -0.0716</leafValues></_>
<_><internalNodes>1 2 346 0.01804 0 -2 347 0.00351 -1 -3 348 0.07297</internalNodes><leafValues>0.0341 -0.1586 -0.0753 0.1146</leafValues></_>
<_><internalNodes>1 2 349 -0.00394 0 -2 350 -0.0015 -1 -3 351 0.06387</internalNodes><leafValues>0.082 -0.0446 -0.0321 0.1217</leafValues></_>
<_><internalNodes>1 2 352 -0.02042 0 -2 353 0.03543 -1 -3 354 -0.08743</internalNodes><leafValues>-0.1674 -0.1846 0.0115 0.0152</leafValues></_>
<_><internalNodes>1 2 355 0.01016 0 -2 356 -0.01187 -1 -3 357 0.09354</internalNodes><leafValues>-0.0831 -0.1395 0.0219 0.2107</leafValues></_>
<_><internalNodes>1 2 358 0.10184 0 -2 359 -0.00406 -1 -3 360 -0.15414</internalNodes><leafValues>0.1219 0.2436 -0.0249 0.0307</leafValues></_>
<_><internalNodes>1 2 361 0.07883 0 -2 362 -0.00192 -1 -3 363 -0.03189</internalNodes><leafValues>0.0387 0.0799 -0.0361 -0.1825</leafValues></_>
<_><internalNodes>1 2 364 -0.10934 0 -2 365 -0.11526 -1 -3 366 0.06619</internalNodes><leafValues>0.0512 0.022 -0.215 -0.1252</leafValues></_>
<_><internalNodes>1 2 367 -0.00272 0 -2 368 -0.01407 -1 -3 369 0.01083</internalNodes><leafValues>0.0337 0.0304 -0.1214 -0.0926</leafValues></_>
<_><internalNodes>1 2 370 -0.02652 0 -2 371 0.00455 -1 -3 372 -0.00204</internalNodes><leafValues>-0.0828 -0.1051 -0.2306 0.0169</leafValues></_>
<_><internalNodes>1 2 373 0.00235 0 -2 374 0.0079 -1 -3 375 0.00943</internalNodes><leafValues>-0.0677 0.0852 0.0552 -0.0785</leafValues></_>
<_><internalNodes>1 2 376 0.01346 0 -2 377 0.00491 -1 -3 378 0.00607</internalNodes><leafValues>0.0223 -0.1272 -0.1085 0.1331</leafValues></_>
<_><internalNodes>1 2 379 0.00577 0 -2 380 -0.00461 -1 -3 381 -0.02548</internalNodes><leafValues>-0.0791 -0.0867 0.0181 0.0912</leafValues></_>
<_><internalNodes>1 2 382 0.02756 0 -2 383 -0.00656 -1 -3 384 -0.07114</internalNodes><leafValues>-0.0935 0.1489 0.0263 -0.1306</leafValues></_>
<_><internalNodes>1 2 385 0.00998 0 -2 386 0.00412 -1 -3 387 0.02481</internalNodes><leafValues>-0.0197 -0.1009 0.0649 -0.2922</leafValues></_>
<_><internalNodes>1 2 388 0.00064 0 -2 389 -0.02274 -1 -3 390 -0.00278</internalNodes><leafValues>0.225 0.0446 0.0384 -0.0321</leafValues></_>
<_><internalNodes>1 2 391 0.00131 0 -2 392 -0.00461 -1 -3 393 -0.01547</internalNodes><leafValues>0.0283 -0.1184 -0.0523 0.0609</leafValues></_>
<_><internalNodes>1 2 394 0.00223 0 -2 395 -0.00351 -1 -3 396 -0.00595</internalNodes><leafValues>0.0643 -0.0804 -0.0474 0.0942</leafValues></_>
<_><internalNodes>1 2 397 0.01614 0 -2 398 -0.00064 -1 -3 399 0.03665</internalNodes><leafValues>-0.0521 -0.1158 0.0362 0.0942</leafValues></_>
<_><internalNodes>1 2 400 -0.00345 0 -2 401 0.00351 -1 -3 402 0.00394</internalNodes><leafValues>-0.184 0.0238 -0.0424 -0.0889</leafValues></_>
<_><internalNodes>1 2 403 0.00363 0 -2 404 -0.00107 -1 -3 405 0.1022</internalNodes><leafValues>-0.0471 -0.1114 0.0338 0.0477</leafValues></_>
<_><internalNodes>1 2 406 0.00253 0 -2 407 0.00864 -1 -3 408 0.04318</internalNodes><leafValues>0.004 -0.1286 0.1464 0.109</leafValues></_>
<_><internalNodes>1 2 409 -0.00253 0 -2 410 -0.10367 -1 -3 411 0.00485</internalNodes><leafValues>0.1988 0.0256 -0.0991 -0.0646</leafValues></_>
<_><internalNodes>1 2 412 0.00552 0 -2 413 -0.0137 -1 -3 414 -0.06277</internalNodes><leafValues>0.1351 0.0885 0.0009 -0.1273</leafValues></_>
<_><internalNodes>1 2 415 -0.00717 0 -2 416 -0.02805 -1 -3 417 -0.00021</internalNodes><leafValues>0.1051 0.0315 -0.1818 -0.0348</leafValues></_>
<_><internalNodes>1 2 418 -0.00485 0 -2 419 -0.0831 -1 -3 420 -0.01688</internalNodes><leafValues>0.1671 -0.1089 0.0226 0.0116</leafValues></_>
<_><internalNodes>1 2 421 -0.00546 0 -2 422 -0.00156 -1 -3 423 0.0015</internalNodes><leafValues>-0.0746 -0.0592 0.0887 0.0552</leafValues></_>
<_><internalNodes>1 2 424 -0.06168 0 -2 425 0.0137 -1 -3 426 0.00656</internalNodes><leafValues>-0.0054 -0.0348 0.1581 0.0429</leafValues></_>
<_><internalNodes>1 2 427 -0.00577 0 -2 428 -0.00198 -1 -3 429 -0.00192</internalNodes><leafValues>-0.0392 0.0745 -0.2345 -0.0149</leafValues></_>
<_><internalNodes>1 2 430 -0.00369 0 -2 431 -0.00784 -1 -3 432 0.00052</internalNodes><leafValues>-0.0928 -0.0512 0.0788 0.0123</leafValues></_>
<_><internalNodes>1 2 433 0.06839 0 -2 434 -0.00546 -1 -3 435 0.02255</internalNodes><leafValues>-0.1061 0.0176 0.0026 0.175</leafValues></_>
<_><internalNodes>1 2 436 -0.01126 0 -2 437 0.10001 -1 -3 438 0.03812</internalNodes><leafValues>-0.1931 0.0264 0.1634 -0.0518</leafValues></_>
<_><internalNodes>1 2 439 0.02054 0 -2 440 -0.00131 -1 -3 441 -0.01486</internalNodes><leafValues>-0.0982 0.2124 0.0051 0.0466</leafValues></_>
<_><internalNodes>1 2 442 0.01291 0 -2 443 0.01529 -1 -3 444 0.03891</internalNodes><leafValues>0.0215 -0.1341 -0.1084 0.03</leafValues></_>
<_><internalNodes>1 2 445 0.02359 0 -2 446 -0.01413 -1 -3 447 0.00125</internalNodes><leafValues>0.1749 -0.1898 0.0002 0.0058</leafValues></_>
<_><internalNodes>1 2 448 0.00626 0 -2 449 -0.01492 -1 -3 450 -0.13748</internalNodes><leafValues>0.0856 -0.1335 -0.03 0.0885</leafValues></_>
<_><internalNodes>1 2 451 0.01358 0 -2 452 -0.02548 -1 -3 453 -0.0004</internalNodes><leafValues>0.0869 -0.0293 -0.033 0.1333</leafValues></_>
<_><internalNodes>1 2 454 -0.01254 0 -2 455 0.01431 -1 -3 456 -0.01425</internalNodes><leafValues>0.0983 0.047 -0.0434 -0.045</leafValues></_>
<_><internalNodes>1 2 457 0.00534 0 -2 458 0.00931 -1 -3 459 0.00723</internalNodes><leafValues>-0.0023 -0.1511 0.1189 0.0689</leafValues></_>
<_><internalNodes>1 2 460 -0.03842 0 -2 461 -0.01407 -1 -3 462 -0.00046</internalNodes><leafValues>0.1976 -0.0336 -0.0926 0.033</leafValues></_>
<_><internalNodes>1 2 463 0.01627 0 -2 464 0.01785 -1 -3 465 0.01688</internalNodes><leafValues>0.0187 -0.1431 -0.1229 0.1489</leafValues></_>
<_><internalNodes>1 2 466 -0.00351 0 -2 467 0.00064 -1 -3 468 -0.00082</internalNodes><leafValues>-0.0198 -0.068 0.0932 0.0142</leafValues></_>
<_><internalNodes>1 2 469 -0.01041 0 -2 470 0.01199 -1 -3 471 -0.00369</internalNodes><leafValues>-0.1305 0.0644 0.0523 -0.0126</leafValues></_>
<_><internalNodes>1 2 472 0.00687 0 -2 473 -0.05801 -1 -3 474 0.0162</internalNodes><leafValues>-0.1169 -0.099 0.0216 0.1424</leafValues></_>
<_><internalNodes>1 2 475 0.00076 0 -2 476 -0.00125 -1 -3 477 -0.01755</internalNodes><leafValues>-0.0799 0.058 0.0449 -0.0789</leafValues></_>
<_><internalNodes>1 2 478 -0.00632 0 -2 479 -0.00858 -1 -3 480 -0.00204</internalNodes><leafValues>0.0586 0.0561 -0.1338 -0.0157</leafValues></_>
<_><internalNodes>1 2 481 0.00211 0 -2 482 -0.00607 -1 -3 483 0.03537</internalNodes><leafValues>0.0278 0.0797 -0.0531 -0.1236</leafValues></_>
<_><internalNodes>1 2 484 0.00601 0 -2 485 0.00156 -1 -3 486 0.03867</internalNodes><leafValues>0.0259 -0.0934 -0.0721 0.101</leafValues></_>
<_><internalNodes>1 2 487 0.00778 0 -2 488 -0.00082 -1 -3 489 -0.10416</internalNodes><leafValues>-0.043 0.177 0.0277 -0.1637</leafValues></_>
<_><internalNodes>1 2 490 -0.00449 0 -2 491 -0.02744 -1 -3 492 0.00626</internalNodes><leafValues>0.0553 -0.0085 -0.1541 0.078</leafValues></_>
<_><internalNodes>1 2 493 -0.01175 0 -2 494 0.01144 -1 -3 495 -0.00156</internalNodes><leafValues>-0.1527 0.0398 0.0075 -0.0318</leafValues></_>
<_><internalNodes>1 2 496 0.02274 0 -2 497 0.00082 -1 -3 498 -0.02878</internalNodes><leafValues>0.0211 -0.2721 -0.054 -0.084</leafValues></_>
<_><internalNodes>1 2 499 -0.00266 0 -2 500 0.01389 -1 -3 501 -0.004</internalNodes><leafValues>0.0818 0.0343 -0.0595 -0.0638</leafValues></_>
<_><internalNodes>1 2 502 -0.01395 0 -2 503 0.01108 -1 -3 504 -0.0007</internalNodes><leafValues>0.0352 0.0178 0.1887 -0.0498</leafValues></_>
<_><internalNodes>1 2 505 0.1113 0 -2 506 -0.00687 -1 -3 507 -0.00565</internalNodes><leafValues>-0.0665 0.0239 0.0221 -0.2364</leafValues></_>
<_><internalNodes>1 2 508 0.061 0 -2 509 -0.01895 -1 -3 510 0.01004</internalNodes><leafValues>0.1326 -0.1577 0.0007 0.0131</leafValues></_>
<_><internalNodes>1 2 511 0.02628 0 -2 512 -0.00729 -1 -3 513 -0.00174</internalNodes><leafValues>0.0419 -0.0392 -0.0347 0.1174</leafValues></_>
<_><internalNodes>1 2 514 0.01553 0 -2 515 -0.02292 -1 -3 516 0.01193</internalNodes><leafValues>-0.0523 -0.1881 0.0213 0.0104</leafValues></_>
<_><internalNodes>1 2 517 0.00607 0 -2 518 -0.02536 -1 -3 519 -0.00101</internalNodes><leafValues>0.0638 0.0959 -0.0412 -0.0107</leafValues></_>
<_><internalNodes>1 2 520 -0.00241 0 -2 521 -0.00601 -1 -3 522 0.00388</internalNodes><leafValues>0.1078 -0.0134 -0.1104 0.0654</leafValues></_>
<_><internalNodes>1 2 523 -0.12265 0 -2 524 0.03714 -1 -3 525 0.14621</internalNodes><leafValues>-0.1932 0.0327 0.0081 -0.038</leafValues></_>
<_><internalNodes>1 2 526 0.05466 0 -2 527 0.00388 -1 -3 528 0.01419</internalNodes><leafValues>0.0174 -0.2224 -0.0882 -0.0397</leafValues></_>
<_><internalNodes>1 2 529 -0.077 0 -2 530 0.00577 -1 -3 531 -0.07162</internalNodes><leafValues>-0.0692 -0.1029 -0.2577 0.0175</leafValues></_>
<_><internalNodes>1 2 532 0.00217 0 -2 533 -0.00803 -1 -3 534 -0.00406</internalNodes><leafValues>-0.0564 0.0411 0.0342 -0.0788</leafValues></_>
<_><internalNodes>1 2 535 -0.00424 0 -2 536 0.04837 -1 -3 537 0.03915</internalNodes><leafValues>0.0271 0.0302 -0.0935 -0.0683</leafValues></_>
<_><internalNodes>1 2 538 -0.00095 0 -2 539 -0.10483 -1 -3 540 0.043</internalNodes><leafValues>0.0718 0.0327 -0.0709 -0.0897</leafValues></_>
<_><internalNodes>1 2 541 -0.04233 0 -2 542 -0.0253 -1 -3 543 0.0173</internalNodes><leafValues>0.0863 0.0136 -0.2462 -0.0823</leafValues></_>
<_><internalNodes>1 2 544 -0.00705 0 -2 545 -0.00504 -1 -3 546 0.00253</internalNodes><leafValues>0.2464 0.0086 0.0228 -0.0803</leafValues></_>
<_><internalNodes>1 2 547 0.02762 0 -2 548 0.05319 -1 -3 549 0.01614</internalNodes><leafValues>0.0269 -0.1116 -0.0937 0.1643</leafValues></_>
<_><internalNodes>1 2 550 -0.33371 0 -2 551 -0.01218 -1 -3 552 -0.08835</internalNodes><leafValues>0.1632 -0.0321 -0.0067 0.0861</leafValues></_>
<_><internalNodes>1 2 553 -0.09109 0 -2 554 -0.2023 -1 -3 555 0.01205</internalNodes><leafValues>0.0713 -0.017 -0.0363 0.1187</leafValues></_>
<_><internalNodes>1 2 556 -0.01059 0 -2 557 -0.0466 -1 -3 558 0.00064</internalNodes><leafValues>0.0627 0.0298 -0.0686 -0.0491</leafValues></_>
<_><internalNodes>1 2 559 -0.00082 0 -2 560 0.07339 -1 -3 561 0.04837</internalNodes><leafValues>0.0361 0.0217 -0.0587 -0.1089</leafValues></_>
<_><internalNodes>1 2 562 -0.00662 0 -2 563 0.00046 -1 -3 564 0.09958</internalNodes><leafValues>-0.0022 0.0029 0.1438 -0.0838</leafValues></_>
<_><internalNodes>1 2 565 -0.00681 0 -2 566 -0.00967 -1 -3 567 -0.00015</internalNodes><leafValues>0.1592 -0.0604 0.0282 0.0079</leafValues></_>
<_><internalNodes>1 2 568 0.0054 0 -2 569 -0.00229 -1 -3 570 0.01181</internalNodes><leafValues>0.0377 -0.0734 -0.028 0.0437</leafValues></_>
<_><internalNodes>1 2 571 0.00272 0 -2 572 -0.01102 -1 -3 573 -0.00058</internalNodes><leafValues>0.0091 -0.0484 -0.0913 0.0598</leafValues></_>
<_><internalNodes>1 2 574 -0.00467 0 -2 575 0.01785 -1 -3 576 0.0018</internalNodes><leafValues>0.0956 -0.0415 -0.0581 0.0417</leafValues></_>
<_><internalNodes>1 2 577 -0.00131 0 -2 578 0.0278 -1 -3 579 -0.00259</internalNodes><leafValues>-0.0816 0.0524 0.1621 -0.0095</leafValues></_>
<_><internalNodes>1 2 580 -0.01022 0 -2 581 -0.01205 -1 -3 582 0.00491</internalNodes><leafValues>0.0206 0.0126 -0.1579 -0.1144</leafValues></_>
<_><internalNodes>1 2 583 -0.00357 0 -2 584 0.03824 -1 -3 585 -0.00479</internalNodes><leafValues>-0.1127 0.0667 0.097 -0.0096</leafValues></_>
<_><internalNodes>1 2 586 -0.00797 0 -2 587 -0.15414 -1 -3 588 -0.00186</internalNodes><leafValues>0.1653 0.0409 0.0314 -0.0293</leafValues></_>
<_><internalNodes>1 2 589 0.0134 0 -2 590 -0.04758 -1 -3 591 -0.0065</internalNodes><leafValues>0.0724 -0.109 -0.0372 0.0699</leafValues></_>
<_><internalNodes>1 2 592 -0.00699 0 -2 593 -0.00296 -1 -3 594 -0.01218</internalNodes><leafValues>-0.0499 0.0767 0.0957 -0.025</leafValues></_>
<_><internalNodes>1 2 595 -0.01047 0 -2 596 0.01889 -1 -3 597 0.02823</internalNodes><leafValues>-0.1627 -0.0009 0.1004 0.0858</leafValues></_>
<_><internalNodes>1 2 598 0.06149 0 -2 599 0.00497 -1 -3 600 -0.01059</internalNodes><leafValues>-0.0051 0.0351 0.0761 -0.1698</leafValues></_>
<_><internalNodes>1 2 601 0.00601 0 -2 602 -0.00235 -1 -3 603 -0.01352</internalNodes><leafValues>0.0504 -0.1546 -0.0413 0.0693</leafValues></_>
<_><internalNodes>1 2 604 -0.0029 0 -2 605 0.01071 -1 -3 606 0.00217</internalNodes><leafValues>-0.1245 -0.0173 0.1595 0.0446</leafValues></_>
<_><internalNodes>1 2 607 0.01962 0 -2 608 0.00333 -1 -3 609 -0.02005</internalNodes><leafValues>0.05 0.1026 -0.0323 -0.0839</leafValues></_>
<_><internalNodes>1 2 610 0.00314 0 -2 611 -0.00674 -1 -3 612 0.01205</internalNodes><leafValues>-0.109 -0.1017 0.0187 0.053</leafValues></_>
<_><internalNodes>1 2 613 -0.00345 0 -2 614 -0.31155 -1 -3 615 -0.00137</internalNodes><leafValues>0.0975 -0.0623 -0.1168 0.0225</leafValues></_>
<_><internalNodes>1 2 616 0.00443 0 -2 617 -0.0007 -1 -3 618 0.00491</internalNodes><leafValues>-0.0276 -0.1329 0.0348 0.0133</leafValues></_>
<_><internalNodes>1 2 619 -0.03171 0 -2 620 0.00638 -1 -3 621 -0.01907</internalNodes><leafValues>0.1038 0.059 -0.1452 -0.0203</leafValues></_>
<_><internalNodes>1 2 622 0.02573 0 -2 623 0.00443 -1 -3 624 -0.05386</internalNodes><leafValues>0.0195 0.0532 -0.061 -0.1572</leafValues></_>
<_><internalNodes>1 2 625 -0.00577 0 -2 626 -0.02573 -1 -3 627 0.00436</internalNodes><leafValues>0.0878 -0.0171 -0.0891 0.042</leafValues></_>
<_><internalNodes>1 2 628 0.00388 0 -2 629 0.00247 -1 -3 630 0.00711</internalNodes><leafValues>-0.0581 0.0667 0.035 -0.03</leafValues></_>
<_><internalNodes>1 2 631 0.01004 0 -2 632 0.02048 -1 -3 633 0.00192</internalNodes><leafValues>0.0169 -0.1067 -0.1061 0.0541</leafValues></_>
<_><internalNodes>1 2 634 0.00699 0 -2 635 -0.00784 -1 -3 636 -0.03116</internalNodes><leafValues>0.0506 0.1467 -0.0087 -0.1688</leafValues></_>
<_><internalNodes>1 2 637 0.00516 0 -2 638 0.00461 -1 -3 639 0.66299</internalNodes><leafValues>0.0133 -0.1849 -0.0783 0.1484</leafValues></_>
<_><internalNodes>1 2 640 0.00375 0 -2 641 0.01785 -1 -3 642 -0.0206</internalNodes><leafValues>0.0058 0.1742 -0.0596 0.0336</leafValues></_>
<_><internalNodes>1 2 643 0.00259 0 -2 644 0.00766 -1 -3 645 -0.02792</internalNodes><leafValues>0.0007 0.0949 0.0893 -0.0798</leafValues></_>
<_><internalNodes>1 2 646 0.01248 0 -2 647 0.00168 -1 -3 648 -0.02023</internalNodes><leafValues>0.0206 0.0492 -0.0508 -0.2219</leafValues></_>
<_><internalNodes>1 2 649 0.02335 0 -2 650 -0.01157 -1 -3 651 -0.0087</internalNodes><leafValues>-0.1665 0.1771 -0.0031 0.0419</leafValues></_>
<_><internalNodes>1 2 652 0.02109 0 -2 653 -0.01285 -1 -3 654 0.00491</internalNodes><leafValues>0.0481 0.1062 -0.0427 -0.0404</leafValues></_>
<_><internalNodes>1 2 655 0.01541 0 -2 656 -0.00192 -1 -3 657 0.0043</internalNodes><leafValues>0.035 0.0995 -0.0265 -0.0726</leafValues></_>
<_><internalNodes>1 2 658 0.0032 0 -2 659 0.00497 -1 -3 660 0.00931</internalNodes><leafValues>0.0019 -0.0476 0.1055 -0.1859</leafValues></_>
<_><internalNodes>1 2 661 0.01126 0 -2 662 0.0004 -1 -3 663 -0.01126</internalNodes><leafValues>-0.0214 0.0527 0.0493 -0.1329</leafValues></_>
<_><internalNodes>1 2 664 -0.00247 0 -2 665 -0.00528 -1 -3 666 0.00772</internalNodes><leafValues>-0.1336 -0.0012 0.0777 -0.0962</leafValues></_>
<_><internalNodes>1 2 667 0.08475 0 -2 668 -0.01004 -1 -3 669 0.0433</internalNodes><leafValues>-0.0598 -0.1201 0.0198 0.1374</leafValues></_>
<_><internalNodes>1 2 670 0.056 0 -2 671 0.00729 -1 -3 672 0.04001</internalNodes><leafValues>-0.0899 -0.0065 0.0098 0.1298</leafValues></_>
<_><internalNodes>1 2 673 0.00058 0 -2 674 0.00974 -1 -3 675 -0.0007</internalNodes><leafValues>-0.0147 0.0719 -0.1056 -0.0067</leafValues></_>
<_><internalNodes>1 2 676 0.00089 0 -2 677 -0.01077 -1 -3 678 0.004</internalNodes><leafValues>-0.0338 -0.0231 0.0297 -0.1338</leafValues></_>
<_><internalNodes>1 2 679 -0.0159 0 -2 680 0.00558 -1 -3 681 0.01535</internalNodes><leafValues>-0.1471 -0.0022 0.0139 0.093</leafValues></_>
<_><internalNodes>1 2 682 -0.00119 0 -2 683 -0.01505 -1 -3 684 0.00278</internalNodes><leafValues>0.026 -0.0196 -0.0939 0.0504</leafValues></_>
<_><internalNodes>1 2 685 -0.46585 0 -2 686 0.06009 -1 -3 687 0.00192</internalNodes><leafValues>-0.1424 -0.0146 0.1205 0.0613</leafValues></_>
<_><internalNodes>1 2 688 0.00589 0 -2 689 -0.04068 -1 -3 690 0.02029</internalNodes><leafValues>0.071 -0.0949 -0.001 0.107</leafValues></_>
<_><internalNodes>1 2 691 0.00168 0 -2 692 0.00467 -1 -3 693 -0.00113</internalNodes><leafValues>0.0005 -0.056 -0.1069 0.0464</leafValues></_>
<_><internalNodes>1 2 694 0.00357 0 -2 695 0.00381 -1 -3 696 -0.07394</internalNodes><leafValues>-0.0089 0.047 0.054 -0.1434</leafValues></_>
<_><internalNodes>1 2 697 0.00241 0 -2 698 -0.00638 -1 -3 699 0.00314</internalNodes><leafValues>0.0279 0.0609 -0.0431 -0.0479</leafValues></_>
<_><internalNodes>1 2 700 -0.01535 0 -2 701 0.01328 -1 -3 702 -0.25443</internalNodes><leafValues>-0.1079 -0.1093 0.0666 0.0151</leafValues></_>
<_><internalNodes>1 2 703 -0.07523 0 -2 704 0.02963 -1 -3 705 -0.00046</internalNodes><leafValues>0.0509 0.0105 0.2477 -0.0463</leafValues></_>
<_><internalNodes>1 2 706 0.00565 0 -2 707 -0.03165 -1 -3 708 -0.0054</internalNodes><leafValues>0.0744 0.1078 -1e-04 -0.1091</leafValues></_>
<_><internalNodes>1 2 709 0.0347 0 -2 710 -0.00613 -1 -3 711 -0.01419</internalNodes><leafValues>-0.0823 -0.228 0.0125 -0.0311</leafValues></_>
<_><internalNodes>1 2 712 0.01309 0 -2 713 -0.00125 -1 -3 714 -0.22165</internalNodes><leafValues>0.0471 0.111 -0.0155 -0.114</leafValues></_>
<_><internalNodes>1 2 715 0.02304 0 -2 716 -0.00174 -1 -3 717 0.01828</internalNodes><leafValues>0.0332 -0.1553 -0.021 0.0475</leafValues></_>
<_><internalNodes>1 2 718 0.01456 0 -2 719 -0.00943 -1 -3 720 0.25681</internalNodes><leafValues>0.0866 -0.0837 -0.0007 0.1128</leafValues></_>
<_><internalNodes>1 2 721 -0.00693 0 -2 722 0.00046 -1 -3 723 0.01041</internalNodes><leafValues>0.0089 -0.0063 0.1246 -0.1499</leafValues></_>
<_><internalNodes>1 2 724 -0.00284 0 -2 725 -0.14536 -1 -3 726 0.00021</internalNodes><leafValues>0.125 -0.014 -0.0724 0.0398</leafValues></_>
<_><internalNodes>1 2 727 -0.01016 0 -2 728 0.01553 -1 -3 729 0.00418</internalNodes><leafValues>-0.1611 -0.0104 0.006 0.0446</leafValues></_>
<_><internalNodes>1 2 730 -0.01492 0 -2 731 -0.02322 -1 -3 732 0.02383</internalNodes><leafValues>0.178 0.0115 0.0161 -0.0631</leafValues></_>
<_><internalNodes>1 2 733 0.00388 0 -2 734 -0.06827 -1 -3 735 0.03513</internalNodes><leafValues>0.0638 0.0761 -0.0213 -0.1095</leafValues></_>
<_><internalNodes>1 2 736 0.00137 0 -2 737 -0.0408 -1 -3 738 0.02274</internalNodes><leafValues>-0.0768 -0.0031 0.0189 0.0609</leafValues></_>
<_><internalNodes>1 2 739 -0.00754 0 -2 740 0.00674 -1 -3 741 -0.01047</internalNodes><leafValues>-0.0668 -0.104 0.1237 -0.001</leafValues></_>
<_><internalNodes>1 2 742 -0.00613 0 -2 743 0.00497 -1 -3 744 0.00851</internalNodes><leafValues>0.0735 -0.0384 -0.0805 0.0364</leafValues></_>
<_><internalNodes>1 2 745 0.00937 0 -2 746 0.0112 -1 -3 747 0.02084</internalNodes><leafValues>-0.0048 -0.2087 0.067 -0.0336</leafValues></_>
<_><internalNodes>1 2 748 0.00345 0 -2 749 -0.03323 -1 -3 750 0.04971</internalNodes><leafValues>-0.1166 -0.1505 0.016 0.0365</leafValues></_>
<_><internalNodes>1 2 751 0.00131 0 -2 752 -0.01285 -1 -3 753 0.04935</internalNodes><leafValues>0.0435 0.0087 -0.0313 0.1046</leafValues></_>
<_><internalNodes>1 2 754 0.05191 0 -2 755 0.01413 -1 -3 756 0.05331</internalNodes><leafValues>-0.0085 -0.2245 0.0626 0.0654</leafValues></_>
<_><internalNodes>1 2 757 -0.01389 0 -2 758 0.04965 -1 -3 759 -0.00211</internalNodes><leafValues>-0.056 -0.061 0.131 0.0082</leafValues></_>
<_><internalNodes>1 2 760 -0.00461 0 -2 761 0.00351 -1 -3 762 -0.00314</internalNodes><leafValues>-0.1146 -0.0671 0.0495 0.0166</leafValues></_>
<_><internalNodes>1 2 763 0.00113 0 -2 764 0.00253 -1 -3 765 -0.00241</internalNodes><leafValues>-0.0023 0.0654 -0.0951 -0.0276</leafValues></_>
<_><internalNodes>1 2 766 -0.00247 0 -2 767 -0.04733 -1 -3 768 -0.03476</internalNodes><leafValues>0.149 0.1295 -0.1047 0.0013</leafValues></_>
<_><internalNodes>1 2 769 -0.00119 0 -2 770 0.0004 -1 -3 771 -0.00455</internalNodes><leafValues>-0.0075 0.0372 0.0868 -0.042</leafValues></_>
<_><internalNodes>1 2 772 -0.00143 0 -2 773 -0.01401 -1 -3 774 0.00076</internalNodes><leafValues>0.0965 0.0364 -0.0644 -0.0441</leafValues></_>
<_><internalNodes>1 2 775 0.00461 0 -2 776 0.05258 -1 -3 777 -0.0054</internalNodes><leafValues>0.0216 -0.08 -0.0984 0.0325</leafValues></_>
<_><internalNodes>1 2 778 0.00247 0 -2 779 0.00534 -1 -3 780 -0.00015</internalNodes><leafValues>-0.0016 0.0493 0.0546 -0.0707</leafValues></_>
<_><internalNodes>1 2 781 0.00919 0 -2 782 0.00198 -1 -3 783 -0.00095</internalNodes><leafValues>-0.0311 -0.0267 0.0338 0.0882</leafValues></_>
<_><internalNodes>1 2 784 -0.00089 0 -2 785 -0.07169 -1 -3 786 0.00436</internalNodes><leafValues>-0.0998 -0.0306 0.051 0.0352</leafValues></_>
<_><internalNodes>1 2 787 -0.01834 0 -2 788 0.01309 -1 -3 789 0.00668</internalNodes><leafValues>-0.1783 0.015 -0.0483 -0.0535</leafValues></_>
<_><internalNodes>1 2 790 -0.00894 0 -2 791 0.03262 -1 -3 792 0.00919</internalNodes><leafValues>0.0374 0.0066 0.2534 -0.066</leafValues></_>
<_><internalNodes>1 2 793 0.00125 0 -2 794 0.00278 -1 -3 795 0.00064</internalNodes><leafValues>-0.0494 0.0506 0.0283 -0.0614</leafValues></_>
<_><internalNodes>1 2 796 -0.00461 0 -2 797 0.28036 -1 -3 798 -0.0546</internalNodes><leafValues>-0.105 -0.0996 0.0258 0.0152</leafValues></_>
<_><internalNodes>1 2 799 -0.01041 0 -2 800 0.04477 -1 -3 801 -0.0062</internalNodes><leafValues>-0.1199 0.0613 0.0479 -0.0082</leafValues></_>
<_><internalNodes>1 2 802 0.00552 0 -2 803 -0.00821 -1 -3 804 -0.00912</internalNodes><leafValues>0.0603 -0.105 -0.0341 0.0511</leafValues></_>
<_><internalNodes>1 2 805 -0.00742 0 -2 806 0.11276 -1 -3 807 0.01089</internalNodes><leafValues>-0.0917 0.0162 0.0841 -0.0938</leafValues></_>
<_><internalNodes>1 2 808 -0.21017 0 -2 809 0.04654 -1 -3 810 -0.01871</internalNodes><leafValues>0.0041 -0.1306 0.1443 -0.0028</leafValues></_>
<_><internalNodes>1 2 811 -0.00113 0 -2 812 0.2095 -1 -3 813 -0.00925</internalNodes><leafValues>-0.0602 0.0441 0.1543 -0.0055</leafValues></_>
<_><internalNodes>1 2 814 -0.00015 0 -2 815 0.00101 -1 -3 816 -0.01682</internalNodes><leafValues>-0.0606 0.0243 0.0454 -0.0674</leafValues></_>
<_><internalNodes>1 2 817 -0.00229 0 -2 818 0.0275 -1 -3 819 -0.00229</internalNodes><leafValues>0.0645 0.029 -0.041 -0.0368</leafValues></_>
<_><internalNodes>1 2 820 0.00052 0 -2 821 -0.00107 -1 -3 822 -0.01547</internalNodes><leafValues>-0.0209 0.079 0.0309 -0.0662</leafValues></_>
<_><internalNodes>1 2 823 0.00204 0 -2 824 -0.01291 -1 -3 825 0.05875</internalNodes><leafValues>0.0664 -0.104 -0.0063 0.002</leafValues></_>
<_><internalNodes>1 2 826 -0.00424 0 -2 827 0.04367 -1 -3 828 0.00064</internalNodes><leafValues>-0.1546 0.0176 0.0564 -0.0327</leafValues></_>
<_><internalNodes>1 2 829 0.00558 0 -2 830 -0.00864 -1 -3 831 -0.0029</internalNodes><leafValues>-0.1011 0.1218 -0.0028 0.011</leafValues></_>
<_><internalNodes>1 2 832 0.00644 0 -2 833 0.00089 -1 -3 834 -0.03366</internalNodes><leafValues>0.0314 0.17 -0.0362 -0.0598</leafValues></_>
<_><internalNodes>1 2 835 -0.01779 0 -2 836 -0.00473 -1 -3 837 -0.09171</internalNodes><leafValues>0.1657 -0.073 0.011 0.0014</leafValues></_>
<_><internalNodes>1 2 838 -0.00424 0 -2 839 -0.11288 -1 -3 840 -0.00064</internalNodes><leafValues>0.115 -0.0252 -0.13 0.0247</leafValues></_>
<_><internalNodes>1 2 841 -0.01743 0 -2 842 -0.00882 -1 -3 843 -0.05386</internalNodes><leafValues>-0.0793 0.0562 0.0645 -0.0237</leafValues></_>
<_><internalNodes>1 2 844 0.00668 0 -2 845 -0.0054 -1 -3 846 -0.01767</internalNodes><leafValues>0.0552 -0.0547 -0.0501 0.0652</leafValues></_>
<_><internalNodes>1 2 847 0.05289 0 -2 848 0.09323 -1 -3 849 -0.00986</internalNodes><leafValues>-0.0184 0.1366 0.0626 -0.0273</leafValues></_>
<_><internalNodes>1 2 850 0.04495 0 -2 851 0.02188 -1 -3 852 0.05289</internalNodes><leafValues>0.0177 -0.1571 -0.0532 0.1077</leafValues></_>
<_><internalNodes>1 2 853 0.00827 0 -2 854 -0.00522 -1 -3 855 -0.00034</internalNodes><leafValues>-0.077 0.167 0.0013 0.032</leafValues></_>
<_><internalNodes>1 2 856 -0.00204 0 -2 857 -0.04758 -1 -3 858 0.00577</internalNodes><leafValues>-0.0486 -0.0622 0.0373 0.029</leafValues></_>
<_><internalNodes>1 2 859 0.00272 0 -2 860 -0.00211 -1 -3 861 0.00137</internalNodes><leafValues>0.0173 0.0055 -0.0548 0.0652</leafValues></_>
<_><internalNodes>1 2 862 0.0394 0 -2 863 -0.00174 -1 -3 864 -0.03421</internalNodes><leafValues>0.0397 0.0391 -0.0195 -0.1031</leafValues></_>
<_><internalNodes>1 2 865 0.00949 0 -2 866 -0.00711 -1 -3 867 0.01254</internalNodes><leafValues>0.0373 -0.154 -0.0112 0.0173</leafValues></_>
<_><internalNodes>1 2 868 -0.01407 0 -2 869 -0.00674 -1 -3 870 0.00143</internalNodes><leafValues>0.0902 -0.0521 -0.0216 0.0145</leafValues></_>
<_><internalNodes>1 2 871 0.00504 0 -2 872 -0.02402 -1 -3 873 0.01059</internalNodes><leafValues>-0.074 -0.0521 0.0218 -0.1698</leafValues></_>
<_><internalNodes>1 2 874 -0.00461 0 -2 875 0.01877 -1 -3 876 0.00308</internalNodes><leafValues>-0.0641 0.0299 0.0834 -0.0605</leafValues></_>
<_><internalNodes>1 2 877 0.00278 0 -2 878 -0.0032 -1 -3 879 0.03336</internalNodes><leafValues>0.0517 -0.087 -0.0095 -0.0012</leafValues></_>
<_><internalNodes>1 2 880 -0.02756 0 -2 881 -0.01456 -1 -3 882 -0.11435</internalNodes><leafValues>0.1303 -0.0684 -0.0902 0.0036</leafValues></_>
<_><internalNodes>1 2 883 -0.07065 0 -2 884 0.0054 -1 -3 885 -0.0032</internalNodes><leafValues>-0.14 0.0364 0.1094 -0.0158</leafValues></_>
<_><internalNodes>1 2 886 -0.00607 0 -2 887 -0.08688 -1 -3 888 -0.00143</internalNodes><leafValues>0.13 -0.0153 -0.0958 0.0331</leafValues></_>
<_><internalNodes>1 2 889 -0.00565 0 -2 890 -0.00211 -1 -3 891 -0.0062</internalNodes><leafValues>-0.1305 -0.0695 0.0018 0.0183</leafValues></_>
<_><internalNodes>1 2 892 0.00223 0 -2 893 0.0162 -1 -3 894 0.00711</internalNodes><leafValues>-0.0009 -0.031 0.0981 -0.162</leafValues></_>
<_><internalNodes>1 2 895 0.0007 0 -2 896 -0.00656 -1 -3 897 0.00101</internalNodes><leafValues>0.0257 -0.042 -0.058 0.0564</leafValues></_>
<_><internalNodes>1 2 898 -0.00943 0 -2 899 -0.01907 -1 -3 900 -0.03214</internalNodes><leafValues>-0.0031 -0.1362 0.15 -0.0028</leafValues></_>
<_><internalNodes>1 2 901 0.00034 0 -2 902 -0.0278 -1 -3 903 -0.02768</internalNodes><leafValues>0.0626 -0.0868 -0.0377 0.0345</leafValues></_>
<_><internalNodes>1 2 904 0.02145 0 -2 905 0.01395 -1 -3 906 0.03299</internalNodes><leafValues>0.0236 -0.0992 -0.0368 0.0405</leafValues></_>
<_><internalNodes>1 2 907 0.00589 0 -2 908 -0.02347 -1 -3 909 0.202</internalNodes><leafValues>0.034 0.0745 -0.0253 -0.1226</leafValues></_>
<_><internalNodes>1 2 910 -0.0029 0 -2 911 -0.0043 -1 -3 912 -0.00076</internalNodes><leafValues>0.0919 -0.0626 -0.0279 0.0051</leafValues></_>
<_><internalNodes>1 2 913 -0.00638 0 -2 914 -0.00253 -1 -3 915 0.01785</internalNodes><leafValues>0.0432 -0.0005 -0.1447 0.1182</leafValues></_>
<_><internalNodes>1 2 916 0.01523 0 -2 917 -0.00266 -1 -3 918 -0.0051</internalNodes><leafValues>-0.0467 -0.1472 0.0201 -0.0086</leafValues></_>
<_><internalNodes>1 2 919 0.00308 0 -2 920 -0.00021 -1 -3 921 0.00705</internalNodes><leafValues>0.0357 -0.0337 -0.0234 -0.1718</leafValues></_>
<_><internalNodes>1 2 922 0.0538 0 -2 923 0.07693 -1 -3 924 -0.02487</internalNodes><leafValues>0.0046 0.0952 0.1035 -0.0806</leafValues></_>
<_><internalNodes>1 2 925 0.01041 0 -2 926 0.0043 -1 -3 927 -0.01834</internalNodes><leafValues>-0.0359 0.1484 0.0191 0.0125</leafValues></_>
<_><internalNodes>1 2 928 -0.00839 0 -2 929 0.00229 -1 -3 930 -0.01022</internalNodes><leafValues>0.0658 -0.0759 -0.0355 -0.0042</leafValues></_>
<_><internalNodes>1 2 931 0.00778 0 -2 932 0.0007 -1 -3 933 0.04269</internalNodes><leafValues>-0.0503 0.0586 0.0096 0.2771</leafValues></_>
<_><internalNodes>1 2 934 0.00784 0 -2 935 -0.00253 -1 -3 936 -0.04776</internalNodes><leafValues>-0.0545 0.1079 0.0182 -0.0821</leafValues></_>
<_><internalNodes>1 2 937 -0.01089 0 -2 938 -0.00876 -1 -3 939 -0.02341</internalNodes><leafValues>0.2128 -0.1453 0.0456 -0.0012</leafValues></_>
<_><internalNodes>1 2 940 0.02237 0 -2 941 0.00174 -1 -3 942 -0.04416</internalNodes><leafValues>-0.034 0.1179 0.0255 0.0078</leafValues></_>
<_><internalNodes>1 2 943 0.00363 0 -2 944 -0.0004 -1 -3 945 0.00229</internalNodes><leafValues>0.0138 0.0969 -0.0535 -0.0221</leafValues></_>
<_><internalNodes>1 2 946 0.01328 0 -2 947 0.00552 -1 -3 948 0.02731</internalNodes><leafValues>0.0291 -0.0874 -0.0272 0.1414</leafValues></_>
<_><internalNodes>1 2 949 0.00284 0 -2 950 -0.00394 -1 -3 951 -0.00204</internalNodes><leafValues>0.0349 0.0743 -0.0443 0.0028</leafValues></_>
<_><internalNodes>1 2 952 -0.09201 0 -2 953 -0.00174 -1 -3 954 0.05087</internalNodes><leafValues>-0.1998 -0.0025 -0.0518 0.0628</leafValues></_>
<_><internalNodes>1 2 955 -0.00363 0 -2 956 0.03452 -1 -3 957 0.00351</internalNodes><leafValues>-0.1459 -0.0119 -0.0284 0.0336</leafValues></_>
<_><internalNodes>1 2 958 -0.0209 0 -2 959 0.04227 -1 -3 960 0.00333</internalNodes><leafValues>0.0517 0.009 0.1807 -0.056</leafValues></_>
<_><internalNodes>1 2 961 -0.00699 0 -2 962 0.00296 -1 -3 963 -0.01004</internalNodes><leafValues>-0.0951 -0.0673 0.0606 0.0216</leafValues></_>
<_><internalNodes>1 2 964 0.00644 0 -2 965 -0.0538 -1 -3 966 -0.00449</internalNodes><leafValues>-0.0434 0.0493 0.0218 -0.0855</leafValues></_>
<_><internalNodes>1 2 967 0.09225 0 -2 968 0.01065 -1 -3 969 0.02603</internalNodes><leafValues>0.0047 -0.02 -0.0617 0.1487</leafValues></_>
<_><internalNodes>1 2 970 0.00229 0 -2 971 -0.12466 -1 -3 972 -0.00186</internalNodes><leafValues>-0.0717 -0.0216 0.0011 0.0734</leafValues></_>
<_><internalNodes>1 2 973 0.00784 0 -2 974 0.15189 -1 -3 975 -0.06302</internalNodes><leafValues>0.0128 0.0603 -0.1734 -0.0918</leafValues></_>
<_><internalNodes>1 2 976 -0.0065 0 -2 977 0.01431 -1 -3 978 -0.00992</internalNodes><leafValues>0.0913 0.0307 -0.0386 -0.0193</leafValues></_>
<_><internalNodes>1 2 979 -0.00345 0 -2 980 0.0029 -1 -3 981 -0.00229</internalNodes><leafValues>-0.0038 -0.0847 0.0895 0.0008</leafValues></_>
<_><internalNodes>1 2 982 -0.00394 0 -2 983 -0.00327 -1 -3 984 -0.12997</internalNodes><leafValues>-0.1005 -0.0595 0.0444 0.0145</leafValues></_>
<_><internalNodes>1 2 985 -0.01627 0 -2 986 0.05148 -1 -3 987 -0.01419</internalNodes><leafValues>-0.0641 -0.0507 0.1637 0.0206</leafValues></_>
<_><internalNodes>1 2 988 -0.42422 0 -2 989 0.13852 -1 -3 990 -0.01981</internalNodes><leafValues>0.1151 -0.0707 -0.0288 0.0009</leafValues></_>
<_><internalNodes>1 2 991 0.01602 0 -2 992 -0.00235 -1 -3 993 -0.01785</internalNodes><leafValues>0.025 0.1167 -0.0304 0.005</leafValues></_>
<_><internalNodes>1 2 994 -0.00058 0 -2 995 0.0004 -1 -3 996 -0.00443</internalNodes><leafValues>0.0734 0.0174 -0.0301 -0.0347</leafValues></_>
<_><internalNodes>1 2 997 -0.0004 0 -2 998 -0.02487 -1 -3 999 0.00674</internalNodes><leafValues>0.0564 0.0024 -0.071 0.0562</leafValues></_>
<_><internalNodes>1 2 1000 0.00168 0 -2 1001 0.00497 -1 -3 1002 0.03439</internalNodes><leafValues>0.0174 -0.1204 -0.046 0.0078</leafValues></_>
<_><internalNodes>1 2 1003 0.00858 0 -2 1004 0.00119 -1 -3 1005 0.00681</internalNodes><leafValues>0.0258 -0.0592 -0.0724 0.0503</leafValues></_>
<_><internalNodes>1 2 1006 0.01004 0 -2 1007 -0.00192 -1 -3 1008 0.0015</internalNodes><leafValues>0.0374 0.1514 -0.015 -0.0431</leafValues></_>
<_><internalNodes>1 2 1009 0.02158 0 -2 1010 0.00424 -1 -3 1011 0.01437</internalNodes><leafValues>0.0096 -0.295 -0.0603 0.0396</leafValues></_>
<_><internalNodes>1 2 1012 0.01718 0 -2 1013 -0.01236 -1 -3 1014 -0.04099</internalNodes><leafValues>0.0711 0.1543 -0.0108 -0.0338</leafValues></_>
<_><internalNodes>1 2 1015 0.01205 0 -2 1016 0.00186 -1 -3 1017 0.00174</internalNodes><leafValues>-0.0029 0.0533 -0.1147 -0.0654</leafValues></_>
<_><internalNodes>1 2 1018 0.01108 0 -2 1019 -0.02847 -1 -3 1020 -0.00327</internalNodes><leafValues>0.0971 0.055 0.0063 -0.0621</leafValues></_>
<_><internalNodes>1 2 1021 -0.01498 0 -2 1022 -0.06277 -1 -3 1023 0.00339</internalNodes><leafValues>-0.1823 0.0027 0.0949 -0.0589</leafValues></_>
<_><internalNodes>1 2 1024 -0.0065 0 -2 1025 0.01083 -1 -3 1026 0.01053</internalNodes><leafValues>-0.1117 0.025 -0.0043 -0.0542</leafValues></_>
<_><internalNodes>1 2 1027 -0.00491 0 -2 1028 -0.04611 -1 -3 1029 -0.00101</internalNodes><leafValues>-0.0644 0.0266 0.0733 -0.0323</leafValues></_>
<_><internalNodes>1 2 1030 -0.00485 0 -2 1031 -0.03506 -1 -3 1032 -0.03403</internalNodes><leafValues>0.2199 -0.2277 0.0346 -0.0021</leafValues></_>
<_><internalNodes>1 2 1033 -0.01627 0 -2 1034 0.07065 -1 -3 1035 0.00534</internalNodes><leafValues>-0.0194 -0.0131 0.1579 0.0653</leafValues></_>
<_><internalNodes>1 2 1036 -0.00876 0 -2 1037 0.00034 -1 -3 1038 -0.00015</internalNodes><leafValues>0.2504 0.0155 0.0363 -0.0277</leafValues></_>
<_><internalNodes>1 2 1039 0.0563 0 -2 1040 -0.0062 -1 -3 1041 -0.00034</internalNodes><leafValues>0.1288 -0.0675 -0.0 -0.225</leafValues></_>
<_><internalNodes>1 2 1042 0.00095 0 -2 1043 0.00558 -1 -3 1044 0.02908</internalNodes><leafValues>-0.006 -0.0637 0.0411 0.0945</leafValues></_>
<_><internalNodes>1 2 1045 -0.00711 0 -2 1046 0.01852 -1 -3 1047 0.00058</internalNodes><leafValues>-0.1525 -0.0116 0.0 0.0386</leafValues></_>
<_><internalNodes>1 2 1048 -0.00162 0 -2 1049 0.01346 -1 -3 1050 -0.00662</internalNodes><leafValues>0.0731 0.0487 -0.1081 -0.0072</leafValues></_>
<_><internalNodes>1 2 1051 0.00253 0 -2 1052 -0.00168 -1 -3 1053 0.04465</internalNodes><leafValues>0.0359 -0.1478 -0.0104 0.0031</leafValues></_>
<_><internalNodes>1 2 1054 -0.00241 0 -2 1055 -0.00351 -1 -3 1056 -0.00406</internalNodes><leafValues>-0.055 -0.0897 0.0745 -0.0039</leafValues></_>
<_><internalNodes>1 2 1057 0.00278 0 -2 1058 -0.00137 -1 -3 1059 -0.02835</internalNodes><leafValues>0.0382 0.0176 -0.0096 -0.127</leafValues></_>
<_><internalNodes>1 2 1060 -0.00418 0 -2 1061 0.04794 -1 -3 1062 9e-05</internalNodes><leafValues>-0.1913 -0.0289 -0.0264 0.0244</leafValues></_>
<_><internalNodes>1 2 1063 0.11588 0 -2 1064 -0.00729 -1 -3 1065 0.07053</internalNodes><leafValues>-0.1132 0.1564 -0.0008 -0.0819</leafValues></_>
<_><internalNodes>1 2 1066 -0.03659 0 -2 1067 0.01004 -1 -3 1068 0.76389</internalNodes><leafValues>-0.162 -0.0 0.1949 0.1157</leafValues></_>
<_><internalNodes>1 2 1069 0.00626 0 -2 1070 0.01389 -1 -3 1071 -0.04453</internalNodes><leafValues>-0.0024 0.1087 0.0681 -0.0808</leafValues></_>
<_><internalNodes>1 2 1072 0.00211 0 -2 1073 0.00101 -1 -3 1074 0.00912</internalNodes><leafValues>0.0108 0.0306 -0.0872 -0.0695</leafValues></_>
<_><internalNodes>1 2 1075 0.00333 0 -2 1076 0.00839 -1 -3 1077 -0.01028</internalNodes><leafValues>-0.0056 0.0851 -0.0959 -0.0321</leafValues></_>
<_><internalNodes>1 2 1078 -0.00174 0 -2 1079 -0.18723 -1 -3 1080 -0.00198</internalNodes><leafValues>0.0786 0.0484 -0.0959 -0.0071</leafValues></_>
<_><internalNodes>1 2 1081 0.00046 0 -2 1082 0.00528 -1 -3 1083 -0.0015</internalNodes><leafValues>0.0307 0.0599 -0.0699 -0.0685</leafValues></_>
<_><internalNodes>1 2 1084 -0.01828 0 -2 1085 0.01016 -1 -3 1086 -0.00082</internalNodes><leafValues>0.0924 -0.0446 -0.0424 0.0085</leafValues></_>
<_><internalNodes>1 2 1087 -0.01242 0 -2 1088 -0.06943 -1 -3 1089 -0.00204</internalNodes><leafValues>0.0587 0.0369 -0.1277 -0.0089</leafValues></_>
<_><internalNodes>1 2 1090 -0.00052 0 -2 1091 -0.20645 -1 -3 1092 0.0018</internalNodes><leafValues>0.1081 -0.047 0.0207 0.0267</leafValues></_>
<_><internalNodes>1 2 1093 -0.06558 0 -2 1094 -0.06851 -1 -3 1095 -0.00052</internalNodes><leafValues>-0.005 0.0372 -0.1486 -0.0101</leafValues></_>
<_><internalNodes>1 2 1096 0.00259 0 -2 1097 -0.01889 -1 -3 1098 -0.00876</internalNodes><leafValues>-0.0807 0.0417 0.017 -0.0953</leafValues></_>
<_><internalNodes>1 2 1099 0.00174 0 -2 1100 0.00168 -1 -3 1101 -0.02756</internalNodes><leafValues>0.0003 0.1086 -0.0934 0.0132</leafValues></_>
<_><internalNodes>1 2 1102 -0.00504 0 -2 1103 -0.02823 -1 -3 1104 0.01401</internalNodes><leafValues>0.028 -0.0035 -0.0891 0.06</leafValues></_>
<_><internalNodes>1 2 1105 -0.02908 0 -2 1106 -0.00833 -1 -3 1107 -0.00546</internalNodes><leafValues>-0.0969 -0.0772 0.1119 -0.0008</leafValues></_>
<_><internalNodes>1 2 1108 0.00381 0 -2 1109 0.00705 -1 -3 1110 -0.0256</internalNodes><leafValues>-0.0101 -0.135 0.0312 0.012</leafValues></_>
<_><internalNodes>1 2 1111 0.00528 0 -2 1112 -0.00089 -1 -3 1113 0.00754</internalNodes><leafValues>0.0338 0.0909 -0.0232 -0.0807</leafValues></_>
<_><internalNodes>1 2 1114 -0.01309 0 -2 1115 0.00473 -1 -3 1116 0.00333</internalNodes><leafValues>-0.0832 0.0053 0.0496 0.0876</leafValues></_>
<_><internalNodes>1 2 1117 -0.02463 0 -2 1118 -0.00473 -1 -3 1119 -0.00302</internalNodes><leafValues>0.1302 0.0262 -0.1748 -0.0174</leafValues></_>
<_><internalNodes>1 2 1120 -0.00113 0 -2 1121 9e-05 -1 -3 1122 -0.00247</internalNodes><leafValues>0.0577 0.0278 -0.0382 -0.0325</leafValues></_>
<_><internalNodes>1 2 1123 0.00589 0 -2 1124 0.0032 -1 -3 1125 0.0062</internalNodes><leafValues>0.019 -0.1937 -0.0359 -0.0106</leafValues></_>
<_><internalNodes>1 2 1126 0.0145 0 -2 1127 0.00119 -1 -3 1128 -0.00351</internalNodes><leafValues>0.0021 -0.0317 -0.0636 0.0791</leafValues></_>
<_><internalNodes>1 2 1129 -0.02408 0 -2 1130 0.0076 -1 -3 1131 -0.01035</internalNodes><leafValues>-0.0238 -0.1251 0.1112 -0.0028</leafValues></_>
<_><internalNodes>1 2 1132 -0.01047 0 -2 1133 -0.07083 -1 -3 1134 0.07761</internalNodes><leafValues>0.2301 0.0104 -0.0795 -0.1225</leafValues></_>
<_><internalNodes>1 2 1135 0.0051 0 -2 1136 0.00467 -1 -3 1137 0.02701</internalNodes><leafValues>-0.0389 0.0468 0.0169 -0.1288</leafValues></_>
<_><internalNodes>1 2 1138 -0.0004 0 -2 1139 0.00809 -1 -3 1140 0.00131</internalNodes><leafValues>-0.0515 -0.012 0.0609 0.0428</leafValues></_>
<_><internalNodes>1 2 1141 -0.00473 0 -2 1142 -0.02042 -1 -3 1143 -0.00143</internalNodes><leafValues>0.1421 0.0516 -0.0835 -0.0054</leafValues></_>
<_><internalNodes>1 2 1144 0.00143 0 -2 1145 -0.00912 -1 -3 1146 0.00241</internalNodes><leafValues>-0.0629 0.0535 0.0034 -0.0847</leafValues></_>
<_><internalNodes>1 2 1147 0.01187 0 -2 1148 -0.00613 -1 -3 1149 -0.00613</internalNodes><leafValues>-0.0488 0.0614 0.0251 -0.018</leafValues></_>
<_><internalNodes>1 2 1150 0.00491 0 -2 1151 -0.00284 -1 -3 1152 -0.00504</internalNodes><leafValues>-0.0242 -0.1138 0.0322 -0.0132</leafValues></_>
<_><internalNodes>1 2 1153 0.00113 0 -2 1154 -0.01138 -1 -3 1155 0.09848</internalNodes><leafValues>-0.0603 -0.0739 0.0216 -0.0015</leafValues></_>
<_><internalNodes>1 2 1156 -0.00137 0 -2 1157 9e-05 -1 -3 1158 0.00198</internalNodes><leafValues>0.0659 -0.0524 -0.0431 0.0325</leafValues></_>
<_><internalNodes>1 2 1159 -0.01114 0 -2 1160 -0.00717 -1 -3 1161 0.00485</internalNodes><leafValues>0.0733 -0.0093 -0.1101 0.0349</leafValues></_>
<_><internalNodes>1 2 1162 0.00229 0 -2 1163 3e-05 -1 -3 1164 0.00204</internalNodes><leafValues>-0.0257 -0.0736 0.0375 0.0382</leafValues></_>
<_><internalNodes>1 2 1165 0.00851 0 -2 1166 -0.03067 -1 -3 1167 0.01956</internalNodes><leafValues>0.0292 -0.0916 -0.0107 0.1087</leafValues></_>
<_><internalNodes>1 2 1168 0.00064 0 -2 1169 -0.13846 -1 -3 1170 0.01077</internalNodes><leafValues>-0.1011 -0.0206 0.0162 -0.1303</leafValues></_>
<_><internalNodes>1 2 1171 0.00381 0 -2 1172 -0.00198 -1 -3 1173 0.00742</internalNodes><leafValues>-0.0385 -0.0743 0.0301 0.0211</leafValues></_>
<_><internalNodes>1 2 1174 0.00388 0 -2 1175 -0.0007 -1 -3 1176 -0.00064</internalNodes><leafValues>0.0252 0.0958 -0.0384 -0.0312</leafValues></_>
<_><internalNodes>1 2 1177 -0.01694 0 -2 1178 -0.08658 -1 -3 1179 -0.00095</internalNodes><leafValues>0.0386 0.032 -0.1102 -0.0094</leafValues></_>
<_><internalNodes>1 2 1180 0.00137 0 -2 1181 -0.00143 -1 -3 1182 -0.01859</internalNodes><leafValues>0.0069 -0.0807 -0.0555 0.077</leafValues></_>
<_><internalNodes>1 2 1183 0.00259 0 -2 1184 9e-05 -1 -3 1185 -0.02304</internalNodes><leafValues>-0.0197 0.049 0.0265 -0.0741</leafValues></_>
<_><internalNodes>1 2 1186 -0.00699 0 -2 1187 0.00668 -1 -3 1188 -0.10464</internalNodes><leafValues>-0.1197 -0.067 0.0695 0.012</leafValues></_>
<_><internalNodes>1 2 1189 0.00882 0 -2 1190 0.0408 -1 -3 1191 -0.01218</internalNodes><leafValues>0.0107 0.1209 -0.135 -0.0548</leafValues></_>
<_><internalNodes>1 2 1192 9e-05 0 -2 1193 0.04385 -1 -3 1194 0.09</internalNodes><leafValues>0.0283 -0.0728 -0.036 0.0478</leafValues></_>
<_><internalNodes>1 2 1195 0.00241 0 -2 1196 -0.00021 -1 -3 1197 -3e-05</internalNodes><leafValues>0.0048 -0.0053 -0.0388 0.0707</leafValues></_>
<_><internalNodes>1 2 1198 -0.00119 0 -2 1199 -0.00162 -1 -3 1200 -0.00235</internalNodes><leafValues>-0.0256 0.0518 0.0611 -0.031</leafValues></_>
<_><internalNodes>1 2 1201 0.00107 0 -2 1202 0.00534 -1 -3 1203 0.07175</internalNodes><leafValues>0.0171 -0.046 -0.0613 0.1399</leafValues></_>
<_><internalNodes>1 2 1204 0.00528 0 -2 1205 0.0015 -1 -3 1206 0.00314</internalNodes><leafValues>-0.0095 -0.0916 0.0374 -0.009</leafValues></_>
<_><internalNodes>1 2 1207 -0.02994 0 -2 1208 -0.0134 -1 -3 1209 3e-05</internalNodes><leafValues>0.0716 -0.0208 -0.0786 0.0294</leafValues></_>
<_><internalNodes>1 2 1210 0.0004 0 -2 1211 0.00296 -1 -3 1212 -0.00101</internalNodes><leafValues>-0.0015 0.0015 0.0441 -0.0935</leafValues></_>
<_><internalNodes>1 2 1213 0.00308 0 -2 1214 -0.00156 -1 -3 1215 0.00406</internalNodes><leafValues>0.0148 -0.006 -0.0415 0.0673</leafValues></_>
<_><internalNodes>1 2 1216 -0.00436 0 -2 1217 -0.12503 -1 -3 1218 -0.00137</internalNodes><leafValues>-0.2206 -0.0124 -0.0233 0.032</leafValues></_>
<_><internalNodes>1 2 1219 0.00479 0 -2 1220 -0.06131 -1 -3 1221 0.00461</internalNodes><leafValues>0.0765 0.2156 -0.0146 0.0114</leafValues></_>
<_><internalNodes>1 2 1222 -0.0043 0 -2 1223 -0.00064 -1 -3 1224 -0.00095</internalNodes><leafValues>0.0166 0.049 -0.0734 -0.004</leafValues></_>
<_><internalNodes>1 2 1225 0.12527 0 -2 1226 0.03055 -1 -3 1227 0.00174</internalNodes><leafValues>0.0088 -0.2095 -0.0806 -0.0338</leafValues></_>
<_><internalNodes>1 2 1228 0.01645 0 -2 1229 -0.01328 -1 -3 1230 -0.0018</internalNodes><leafValues>-0.0728 0.0841 0.0026 -0.0282</leafValues></_>
<_><internalNodes>1 2 1231 0.0253 0 -2 1232 0.01706 -1 -3 1233 -0.15134</internalNodes><leafValues>-0.0007 -0.1635 -0.055 0.1001</leafValues></_>
<_><internalNodes>1 2 1234 -0.00284 0 -2 1235 -0.00388 -1 -3 1236 0.01059</internalNodes><leafValues>0.107 0.0131 0.01 -0.0607</leafValues></_>
<_><internalNodes>1 2 1237 0.00162 0 -2 1238 0.00284 -1 -3 1239 0.01517</internalNodes><leafValues>-0.0027 -0.0791 0.0472 0.0069</leafValues></_>
<_><internalNodes>1 2 1240 0.01755 0 -2 1241 0.01474 -1 -3 1242 0.00089</internalNodes><leafValues>0.0084 0.1376 -0.0446 -0.0227</leafValues></_>
<_><internalNodes>1 2 1243 -0.00558 0 -2 1244 -0.0076 -1 -3 1245 -0.00113</internalNodes><leafValues>-0.0482 0.0144 0.0965 -0.0308</leafValues></_>
<_><internalNodes>1 2 1246 -0.05954 0 -2 1247 0.009 -1 -3 1248 -0.00381</internalNodes><leafValues>-0.0467 -0.0811 0.1775 0.001</leafValues></_>
<_><internalNodes>1 2 1249 -0.06168 0 -2 1250 0.02835 -1 -3 1251 -0.03391</internalNodes><leafValues>-0.0228 -0.0781 -0.2042 0.0099</leafValues></_>
<_><internalNodes>1 2 1252 -0.02487 0 -2 1253 -0.08823 -1 -3 1254 -0.03262</internalNodes><leafValues>-0.1936 -0.0737 -0.033 0.0105</leafValues></_>
<_><internalNodes>1 2 1255 -3e-05 0 -2 1256 0.00778 -1 -3 1257 0.0004</internalNodes><leafValues>-0.061 -0.0185 0.0684 0.0385</leafValues></_>
<_><internalNodes>1 2 1258 0.0032 0 -2 1259 0.02231 -1 -3 1260 -0.01968</internalNodes><leafValues>-0.0055 -0.0327 -0.1009 0.0447</leafValues></_>
<_><internalNodes>1 2 1261 0.00204 0 -2 1262 0.00235 -1 -3 1263 0.03604</internalNodes><leafValues>-0.0925 0.0306 -0.0165 -0.087</leafValues></_>
<_><internalNodes>1 2 1264 0.07425 0 -2 1265 -0.03098 -1 -3 1266 -0.00302</internalNodes><leafValues>0.0313 0.2318 -0.0108 -0.1613</leafValues></_>
<_><internalNodes>1 2 1267 0.0162 0 -2 1268 0.01712 -1 -3 1269 -0.04129</internalNodes><leafValues>-0.0064 0.1319 0.0544 -0.1048</leafValues></_>
<_><internalNodes>1 2 1270 0.00699 0 -2 1271 -0.04935 -1 -3 1272 0.05478</internalNodes><leafValues>0.0334 0.0633 -0.0241 -0.073</leafValues></_>
<_><internalNodes>1 2 1273 0.00339 0 -2 1274 0.00345 -1 -3 1275 0.00375</internalNodes><leafValues>-0.0506 -0.0021 0.0108 0.11</leafValues></_>
<_><internalNodes>1 2 1276 0.04996 0 -2 1277 -0.00131 -1 -3 1278 0.02066</internalNodes><leafValues>0.0277 -0.1537 -0.0127 0.0611</leafValues></_>
<_><internalNodes>1 2 1279 -0.01181 0 -2 1280 0.01218 -1 -3 1281 -0.01669</internalNodes><leafValues>-0.2024 0.0461 -0.0143 -0.0077</leafValues></_>
<_><internalNodes>1 2 1282 0.00735 0 -2 1283 0.0087 -1 -3 1284 0.07632</internalNodes><leafValues>0.01 -0.0364 -0.0944 -0.2089</leafValues></_>
<_><internalNodes>1 2 1285 -0.04929 0 -2 1286 0.01755 -1 -3 1287 0.00027</internalNodes><leafValues>-0.062 0.0201 -0.2698 -0.0314</leafValues></_>
<_><internalNodes>1 2 1288 -0.00308 0 -2 1289 -0.0112 -1 -3 1290 -0.00296</internalNodes><leafValues>0.0601 0.044 -0.0734 -0.0027</leafValues></_>
<_><internalNodes>1 2 1291 0.00272 0 -2 1292 -0.0029 -1 -3 1293 0.05716</internalNodes><leafValues>0.0117 0.0395 -0.0421 -0.1832</leafValues></_>
<_><internalNodes>1 2 1294 -0.00815 0 -2 1295 -0.02017 -1 -3 1296 0.00113</internalNodes><leafValues>0.0227 -0.0067 -0.1328 0.0437</leafValues></_>
<_><internalNodes>1 2 1297 0.00046 0 -2 1298 0.01132 -1 -3 1299 -0.00143</internalNodes><leafValues>-0.0688 -0.0389 0.0057 0.0254</leafValues></_>
<_><internalNodes>1 2 1300 0.12271 0 -2 1301 0.00479 -1 -3 1302 -0.00723</internalNodes><leafValues>-0.0146 -0.0626 0.0456 0.1135</leafValues></_>
<_><internalNodes>1 2 1303 -0.01407 0 -2 1304 -0.00864 -1 -3 1305 -0.00748</internalNodes><leafValues>-0.1235 0.0409 0.0643 -0.0268</leafValues></_>
<_><internalNodes>1 2 1306 -0.0195 0 -2 1307 -0.02975 -1 -3 1308 -0.00198</internalNodes><leafValues>0.1022 -0.0445 -0.09 0.0167</leafValues></_>
<_><internalNodes>1 2 1309 0.01352 0 -2 1310 0.0184 -1 -3 1311 0.00662</internalNodes><leafValues>0.0013 0.1164 -0.0932 -0.0536</leafValues></_>
<_><internalNodes>1 2 1312 0.01328 0 -2 1313 0.00565 -1 -3 1314 0.01614</internalNodes><leafValues>0.0071 0.0307 -0.0489 0.1551</leafValues></_>
<_><internalNodes>1 2 1315 0.00778 0 -2 1316 0.00052 -1 -3 1317 -0.0112</internalNodes><leafValues>0.0014 -0.0408 -0.0503 0.0527</leafValues></_>
<_><internalNodes>1 2 1318 -0.00833 0 -2 1319 0.03403 -1 -3 1320 0.00137</internalNodes><leafValues>-0.0548 0.0232 0.0484 -0.0255</leafValues></_>
<_><internalNodes>1 2 1321 -0.00272 0 -2 1322 -0.00821 -1 -3 1323 0.00101</internalNodes><leafValues>-0.0991 -0.0254 0.0448 0.0323</leafValues></_>
<_><internalNodes>1 2 1324 -0.0054 0 -2 1325 0.0394 -1 -3 1326 0.00937</internalNodes><leafValues>-0.0957 -0.0022 0.0941 0.0674</leafValues></_>
<_><internalNodes>1 2 1327 -0.00406 0 -2 1328 0.00986 -1 -3 1329 0.00443</internalNodes><leafValues>0.0497 -0.0052 -0.0147 -0.0942</leafValues></_>
<_><internalNodes>1 2 1330 -0.06009 0 -2 1331 -0.04507 -1 -3 1332 0.02188</internalNodes><leafValues>0.1807 0.0046 0.0295 -0.0598</leafValues></_>
<_><internalNodes>1 2 1333 -0.00064 0 -2 1334 -0.05667 -1 -3 1335 0.09042</internalNodes><leafValues>0.0647 0.0002 -0.0462 0.0867</leafValues></_>
<_><internalNodes>1 2 1336 0.00119 0 -2 1337 -0.00613 -1 -3 1338 0.03287</internalNodes><leafValues>-0.0862 0.059 -0.0017 -0.0758</leafValues></_>
<_><internalNodes>1 2 1339 0.0101 0 -2 1340 -0.00266 -1 -3 1341 0.01035</internalNodes><leafValues>-0.0463 0.0064 0.0056 0.1709</leafValues></_>
<_><internalNodes>1 2 1342 -0.00314 0 -2 1343 0.00345 -1 -3 1344 0.02475</internalNodes><leafValues>-0.0979 0.0008 0.0324 0.0735</leafValues></_>
<_><internalNodes>1 2 1345 -0.00577 0 -2 1346 -0.01852 -1 -3 1347 -0.02591</internalNodes><leafValues>0.0606 -0.0639 -0.0524 0.0234</leafValues></_>
<_><internalNodes>1 2 1348 -0.00381 0 -2 1349 -0.03952 -1 -3 1350 0.00143</internalNodes><leafValues>-0.1747 -0.0104 -0.0292 0.04</leafValues></_>
<_><internalNodes>1 2 1351 0.00101 0 -2 1352 0.02744 -1 -3 1353 0.00186</internalNodes><leafValues>0.0204 -0.0086 -0.0566 -0.0713</leafValues></_>
<_><internalNodes>1 2 1354 0.00082 0 -2 1355 -0.00705 -1 -3 1356 -0.00607</internalNodes><leafValues>0.0658 -0.0432 -0.0489 0.0241</leafValues></_>
<_><internalNodes>1 2 1357 0.00034 0 -2 1358 0.00168 -1 -3 1359 0.00107</internalNodes><leafValues>-0.0658 0.0338 0.0202 -0.0312</leafValues></_>
<_><internalNodes>1 2 1360 -0.00742 0 -2 1361 -0.04086 -1 -3 1362 0.02945</internalNodes><leafValues>-0.0082 0.0151 -0.1127 -0.0522</leafValues></_>
<_><internalNodes>1 2 1363 0.0311 0 -2 1364 0.00058 -1 -3 1365 -0.01486</internalNodes><leafValues>-0.0156 0.0555 0.0297 -0.1237</leafValues></_>
<_><internalNodes>1 2 1366 0.00095 0 -2 1367 -0.00369 -1 -3 1368 -0.03702</internalNodes><leafValues>-0.0065 0.004 0.0391 -0.1111</leafValues></_>
<_><internalNodes>1 2 1369 -0.00211 0 -2 1370 0.03812 -1 -3 1371 0.00357</internalNodes><leafValues>0.0348 -0.0283 -0.0794 0.0461</leafValues></_>
<_><internalNodes>1 2 1372 0.01266 0 -2 1373 -0.01389 -1 -3 1374 0.00955</internalNodes><leafValues>-0.0466 -0.0763 0.0128 0.1742</leafValues></_>
<_><internalNodes>1 2 1375 0.0004 0 -2 1376 0.00095 -1 -3 1377 -0.02322</internalNodes><leafValues>-0.0334 0.0569 0.0154 -0.0047</leafValues></_>
<_><internalNodes>1 2 1378 -0.00198 0 -2 1379 0.00272 -1 -3 1380 0.01639</internalNodes><leafValues>-0.0548 0.0408 0.0368 -0.023</leafValues></_>
<_><internalNodes>1 2 1381 0.00778 0 -2 1382 -0.00516 -1 -3 1383 0.01114</internalNodes><leafValues>0.096 -0.0755 0.0107 0.0254</leafValues></_>
<_><internalNodes>1 2 1384 -0.02145 0 -2 1385 -0.0065 -1 -3 1386 -0.00284</internalNodes><leafValues>0.1671 -0.0707 0.0476 0.0011</leafValues></_>
<_><internalNodes>1 2 1387 0.07852 0 -2 1388 -0.00571 -1 -3 1389 0.01315</internalNodes><leafValues>-0.0542 -0.0121 0.0011 0.1618</leafValues></_>
<_><internalNodes>1 2 1390 -0.00107 0 -2 1391 0.0062 -1 -3 1392 -0.00058</internalNodes><leafValues>0.0574 0.0214 -0.0327 -0.0388</leafValues></_>
<_><internalNodes>1 2 1393 -0.03104 0 -2 1394 0.01169 -1 -3 1395 -0.0137</internalNodes><leafValues>-0.0707 -0.0622 0.0949 0.0137</leafValues></_>
<_><internalNodes>1 2 1396 -0.10141 0 -2 1397 0.05875 -1 -3 1398 -0.06027</internalNodes><leafValues>-0.0872 -0.0294 0.0266 0.0238</leafValues></_>
<_><internalNodes>1 2 1399 -0.02017 0 -2 1400 -0.07108 -1 -3 1401 0.00278</internalNodes><leafValues>0.1664 0.0126 0.0102 -0.0275</leafValues></_>
<_><internalNodes>1 2 1402 -0.02646 0 -2 1403 -0.01462 -1 -3 1404 -0.00046</internalNodes><leafValues>-0.0529 0.0218 -0.2302 -0.0194</leafValues></_>
<_><internalNodes>1 2 1405 -0.00095 0 -2 1406 0.07187 -1 -3 1407 0.00333</internalNodes><leafValues>-0.0686 0.0175 0.0466 -0.0335</leafValues></_>
<_><internalNodes>1 2 1408 -0.02243 0 -2 1409 0.00027 -1 -3 1410 0.0051</internalNodes><leafValues>-0.0355 -0.02 0.0963 0.027</leafValues></_>
<_><internalNodes>1 2 1411 -0.00443 0 -2 1412 -0.00259 -1 -3 1413 0.01926</internalNodes><leafValues>0.1244 -1e-04 0.003 -0.0883</leafValues></_>
<_><internalNodes>1 2 1414 0.00851 0 -2 1415 -0.00296 -1 -3 1416 -0.02823</internalNodes><leafValues>-0.0713 0.0863 -0.0008 -0.0142</leafValues></_>
<_><internalNodes>1 2 1417 0.0015 0 -2 1418 0.00162 -1 -3 1419 -0.00406</internalNodes><leafValues>-0.046 0.0527 0.0112 0.0041</leafValues></_>
<_><internalNodes>1 2 1420 -0.05826 0 -2 1421 0.03842 -1 -3 1422 -0.00449</internalNodes><leafValues>-0.1789 -0.0624 0.0237 0.0087</leafValues></_>
<_><internalNodes>1 2 1423 0.00089 0 -2 1424 -0.01181 -1 -3 1425 0.00259</internalNodes><leafValues>-0.077 0.0409 0.0029 -0.0343</leafValues></_>
<_><internalNodes>1 2 1426 -0.01852 0 -2 1427 0.00107 -1 -3 1428 -0.0051</internalNodes><leafValues>0.0743 0.025 -0.0241 -0.0272</leafValues></_>
<_><internalNodes>1 2 1429 -0.00052 0 -2 1430 -0.02341 -1 -3 1431 0.01199</internalNodes><leafValues>0.0265 0.0479 -0.0812 -0.0137</leafValues></_>
<_><internalNodes>1 2 1432 0.00613 0 -2 1433 -0.00168 -1 -3 1434 0.04282</internalNodes><leafValues>0.0268 -0.0876 -0.0137 0.0557</leafValues></_>
<_><internalNodes>1 2 1435 0.0018 0 -2 1436 -0.0007 -1 -3 1437 0.01627</internalNodes><leafValues>0.0106 0.0138 -0.0582 0.0744</leafValues></_>
<_><internalNodes>1 2 1438 0.00052 0 -2 1439 -0.00058 -1 -3 1440 0.02573</internalNodes><leafValues>-0.0273 -0.0671 0.0225 0.0424</leafValues></_>
<_><internalNodes>1 2 1441 0.01358 0 -2 1442 -0.00272 -1 -3 1443 0.00528</internalNodes><leafValues>-0.0759 0.0754 -0.0022 -0.0967</leafValues></_>
<_><internalNodes>1 2 1444 -0.04959 0 -2 1445 -0.00308 -1 -3 1446 0.00357</internalNodes><leafValues>0.1202 -0.0142 0.0044 0.071</leafValues></_>
<_><internalNodes>1 2 1447 -0.00772 0 -2 1448 0.00809 -1 -3 1449 -0.02823</internalNodes><leafValues>-0.0019 0.0379 0.1568 -0.0128</leafValues></_>
<_><internalNodes>1 2 1450 0.00565 0 -2 1451 0.02878 -1 -3 1452 0.00229</internalNodes><leafValues>0.0028 -0.1051 0.1115 0.051</leafValues></_>
<_><internalNodes>1 2 1453 0.02603 0 -2 1454 0.095 -1 -3 1455 0.01291</internalNodes><leafValues>0.0137 -0.0508 -0.1621 0.0841</leafValues></_>
<_><internalNodes>1 2 1456 0.00717 0 -2 1457 -0.004 -1 -3 1458 -0.00223</internalNodes><leafValues>-0.0597 0.0525 0.0164 -0.0922</leafValues></_>
<_><internalNodes>1 2 1459 0.00571 0 -2 1460 0.01041 -1 -3 1461 0.00687</internalNodes><leafValues>-0.0006 0.1254 -0.104 -0.0088</leafValues></_>
<_><internalNodes>1 2 1462 0.00351 0 -2 1463 -0.00296 -1 -3 1464 0.00479</internalNodes><leafValues>-0.0166 -0.0581 0.0279 0.0726</leafValues></_>
<_><internalNodes>1 2 1465 0.00241 0 -2 1466 0.00388 -1 -3 1467 -0.0076</internalNodes><leafValues>-0.0293 0.0934 0.0418 0.0046</leafValues></_>
<_><internalNodes>1 2 1468 0.00803 0 -2 1469 -0.00046 -1 -3 1470 -0.00302</internalNodes><leafValues>-0.0393 0.0394 0.024 -0.0531</leafValues></_>
<_><internalNodes>1 2 1471 -0.00436 0 -2 1472 0.01511 -1 -3 1473 -0.00296</internalNodes><leafValues>-0.068 -0.0209 0.0901 0.0229</leafValues></_>
<_><internalNodes>1 2 1474 -0.00473 0 -2 1475 -0.00015 -1 -3 1476 -0.05515</internalNodes><leafValues>-0.0987 -0.1134 0.0064 0.0088</leafValues></_>
<_><internalNodes>1 2 1477 0.00479 0 -2 1478 0.00461 -1 -3 1479 -0.00461</internalNodes><leafValues>0.0158 0.047 -0.0487 -0.082</leafValues></_>
<_><internalNodes>1 2 1480 -0.0383 0 -2 1481 -0.02438 -1 -3 1482 -0.00143</internalNodes><leafValues>0.0351 -0.0234 -0.1056 0.0156</leafValues></_>
<_><internalNodes>1 2 1483 -0.0477 0 -2 1484 -0.04514 -1 -3 1485 0.00528</internalNodes><leafValues>0.2903 -0.0062 -0.1542 0.0669</leafValues></_>
<_><internalNodes>1 2 1486 -0.01743 0 -2 1487 -0.07455 -1 -3 1488 0.0051</internalNodes><leafValues>-0.114 -0.0233 0.1465 0.0105</leafValues></_>
<_><internalNodes>1 2 1489 0.00735 0 -2 1490 -0.03806 -1 -3 1491 0.00064</internalNodes><leafValues>0.0364 0.0501 -0.0203 -0.0394</leafValues></_>
<_><internalNodes>1 2 1492 0.00113 0 -2 1493 -0.00089 -1 -3 1494 -0.01163</internalNodes><leafValues>-0.0456 0.0834 0.0063 -0.0099</leafValues></_>
<_><internalNodes>1 2 1495 -0.00082 0 -2 1496 -0.0004 -1 -3 1497 -0.00113</internalNodes><leafValues>-0.0329 -0.0588 0.0514 0.0018</leafValues></_>
<_><internalNodes>1 2 1498 0.03458 0 -2 1499 -0.00656 -1 -3 1500 -0.00455</internalNodes><leafValues>0.0168 -0.0324 -0.0433 0.0882</leafValues></_>
<_><internalNodes>1 2 1501 -0.00662 0 -2 1502 0.00369 -1 -3 1503 -0.00192</internalNodes><leafValues>-0.0019 0.0105 0.0819 -0.037</leafValues></_>
<_><internalNodes>1 2 1504 -0.00143 0 -2 1505 -0.12387 -1 -3 1506 -0.00156</internalNodes><leafValues>-0.1261 0.0397 -0.0161 -0.0079</leafValues></_>
<_><internalNodes>1 2 1507 -0.00076 0 -2 1508 -0.04526 -1 -3 1509 -0.00851</internalNodes><leafValues>0.073 0.0247 -0.0067 -0.0203</leafValues></_>
<_><internalNodes>1 2 1510 0.01547 0 -2 1511 0.01572 -1 -3 1512 -0.00839</internalNodes><leafValues>-0.0132 -0.033 0.0441 0.0882</leafValues></_>
<_><internalNodes>1 2 1513 -0.04672 0 -2 1514 -0.00168 -1 -3 1515 0.00253</internalNodes><leafValues>0.0549 -0.017 -0.0849 0.0205</leafValues></_>
<_><internalNodes>1 2 1516 -0.01663 0 -2 1517 0.01566 -1 -3 1518 0.00687</internalNodes><leafValues>0.0632 -0.0039 -0.0661 -0.0563</leafValues></_>
<_><internalNodes>1 2 1519 0.0029 0 -2 1520 0.0004 -1 -3 1521 0.03116</internalNodes><leafValues>0.0193 -0.0714 -0.0227 0.0655</leafValues></_>
<_><internalNodes>1 2 1522 -0.03268 0 -2 1523 -0.00491 -1 -3 1524 -0.00711</internalNodes><leafValues>0.1258 -0.1 -0.0006 -0.0024</leafValues></_>
<_><internalNodes>1 2 1525 0.0192 0 -2 1526 0.00064 -1 -3 1527 -0.00314</internalNodes><leafValues>0.0121 0.1639 -0.0255 -0.0574</leafValues></_>
<_><internalNodes>1 2 1528 0.0018 0 -2 1529 0.21255 -1 -3 1530 -0.00363</internalNodes><leafValues>-0.0191 -0.0413 0.0748 0.0558</leafValues></_>
<_><internalNodes>1 2 1531 -0.00241 0 -2 1532 -0.00552 -1 -3 1533 -0.00284</internalNodes><leafValues>-0.0445 -0.0592 0.036 -0.0033</leafValues></_>
<_><internalNodes>1 2 1534 -0.00266 0 -2 1535 -0.00211 -1 -3 1536 0.00705</internalNodes><leafValues>0.0918 0.001 -0.0096 -0.0461</leafValues></_>
<_><internalNodes>1 2 1537 -0.00058 0 -2 1538 -0.00034 -1 -3 1539 0.16013</internalNodes><leafValues>0.0414 -1e-04 -0.014 -0.0504</leafValues></_>
<_><internalNodes>1 2 1540 0.00662 0 -2 1541 -0.00394 -1 -3 1542 0.01663</internalNodes><leafValues>-0.0507 -0.0626 0.0123 0.0587</leafValues></_>
<_><internalNodes>1 2 1543 -0.02408 0 -2 1544 0.00998 -1 -3 1545 -0.00107</internalNodes><leafValues>-0.0178 0.0293 0.0545 -0.0244</leafValues></_>
<_><internalNodes>1 2 1546 0.28769 0 -2 1547 0.0192 -1 -3 1548 -0.00632</internalNodes><leafValues>-0.0032 0.016 0.0556 -0.2165</leafValues></_>
<_><internalNodes>1 2 1549 0.00174 0 -2 1550 0.01279 -1 -3 1551 0.00558</internalNodes><leafValues>-0.0041 0.0562 -0.0907 -0.0703</leafValues></_>
<_><internalNodes>1 2 1552 0.04056 0 -2 1553 -0.00076 -1 -3 1554 -0.0015</internalNodes><leafValues>0.0226 -0.1865 -0.0149 -0.0143</leafValues></_>
<_><internalNodes>1 2 1555 0.24905 0 -2 1556 0.1572 -1 -3 1557 0.00699</internalNodes><leafValues>0.0055 -0.0833 -0.0617 0.1379</leafValues></_>
<_><internalNodes>1 2 1558 -0.01633 0 -2 1559 0.01321 -1 -3 1560 -0.00211</internalNodes><leafValues>-0.0357 -0.0511 0.11 0.0016</leafValues></_>
<_><internalNodes>1 2 1561 0.00418 0 -2 1562 0.0098 -1 -3 1563 -0.00058</internalNodes><leafValues>-0.0014 0.0448 -0.0851 -0.0235</leafValues></_>
<_><internalNodes>1 2 1564 0.00082 0 -2 1565 -0.00058 -1 -3 1566 -0.0018</internalNodes><leafValues>0.0044 -0.0376 -0.056 0.0302</leafValues></_>
<_><internalNodes>1 2 1567 0.00113 0 -2 1568 0.01688 -1 -3 1569 0.00412</internalNodes><leafValues>0.0078 0.0328 -0.0525 -0.0328</leafValues></_>
<_><internalNodes>1 2 1570 0.00845 0 -2 1571 0.01602 -1 -3 1572 0.03049</internalNodes><leafValues>-0.0126 0.0733 0.0313 -0.1237</leafValues></_>
<_><internalNodes>1 2 1573 0.28024 0 -2 1574 0.00833 -1 -3 1575 0.05643</internalNodes><leafValues>-0.0238 0.1067 0.0149 -0.1115</leafValues></_>
<_><internalNodes>1 2 1576 0.00089 0 -2 1577 -0.00217 -1 -3 1578 0.00259</internalNodes><leafValues>-0.0821 0.0221 1e-04 -0.0615</leafValues></_>
<_><internalNodes>1 2 1579 0.00058 0 -2 1580 0.02615 -1 -3 1581 0.00131</internalNodes><leafValues>0.0043 0.06 -0.0449 -0.0218</leafValues></_>
<_><internalNodes>1 2 1582 -0.00217 0 -2 1583 0.03641 -1 -3 1584 -0.02939</internalNodes><leafValues>0.0431 -0.0996 -0.0385 -0.0062</leafValues></_>
<_><internalNodes>1 2 1585 0.02567 0 -2 1586 -0.00223 -1 -3 1587 -0.00552</internalNodes><leafValues>-0.04 0.1549 0.0073 -0.0213</leafValues></_>
<_><internalNodes>1 2 1588 -0.00058 0 -2 1589 0.05289 -1 -3 1590 -9e-05</internalNodes><leafValues>-0.0558 0.0368 0.022 -0.0167</leafValues></_>
<_><internalNodes>1 2 1591 0.01566 0 -2 1592 0.00601 -1 -3 1593 -0.00534</internalNodes><leafValues>0.0017 -0.0566 -0.0471 0.0795</leafValues></_>
<_><internalNodes>1 2 1594 0.01346 0 -2 1595 0.00656 -1 -3 1596 0.0054</internalNodes><leafValues>0.0213 -0.0689 -0.0139 0.0817</leafValues></_>
<_><internalNodes>1 2 1597 -0.0015 0 -2 1598 0.00436 -1 -3 1599 0.00699</internalNodes><leafValues>0.0392 -0.0326 -0.0223 0.0334</leafValues></_>
<_><internalNodes>1 2 1600 0.00223 0 -2 1601 0.01016 -1 -3 1602 -0.09378</internalNodes><leafValues>-0.046 -0.0381 0.0081 0.0555</leafValues></_>
<_><internalNodes>1 2 1603 0.00095 0 -2 1604 0.00418 -1 -3 1605 0.01566</internalNodes><leafValues>-0.0026 0.0104 -0.0658 0.1068</leafValues></_>
<_><internalNodes>1 2 1606 -0.00064 0 -2 1607 -0.0325 -1 -3 1608 -0.02274</internalNodes><leafValues>-0.15 -0.0594 -0.0214 0.0172</leafValues></_>
<_><internalNodes>1 2 1609 -0.00455 0 -2 1610 0.02682 -1 -3 1611 0.0076</internalNodes><leafValues>-0.0637 -0.0034 0.0394 0.043</leafValues></_>
<_><internalNodes>1 2 1612 0.00583 0 -2 1613 -0.00894 -1 -3 1614 0.00613</internalNodes><leafValues>-0.0426 -0.0498 0.0206 0.0257</leafValues></_>
<_><internalNodes>1 2 1615 -0.00418 0 -2 1616 0.0007 -1 -3 1617 0.00101</internalNodes><leafValues>-0.0158 0.0008 0.0708 -0.0547</leafValues></_>
<_><internalNodes>1 2 1618 0.01053 0 -2 1619 -0.00308 -1 -3 1620 0.03561</internalNodes><leafValues>-0.0722 0.0345 0.0007 0.1964</leafValues></_>
<_><internalNodes>1 2 1621 -0.00839 0 -2 1622 0.00381 -1 -3 1623 -0.00089</internalNodes><leafValues>0.0703 0.005 -0.0592 -0.0449</leafValues></_>
<_><internalNodes>1 2 1624 -0.00662 0 -2 1625 0.10495 -1 -3 1626 -0.00449</internalNodes><leafValues>0.0442 0.0441 -0.1134 -0.0162</leafValues></_>
<_><internalNodes>1 2 1627 0.00314 0 -2 1628 -0.08475 -1 -3 1629 -0.02444</internalNodes><leafValues>-0.1996 0.0501 0.0096 -0.0721</leafValues></_>
<_><internalNodes>1 2 1630 -0.0065 0 -2 1631 -0.00638 -1 -3 1632 -0.34549</internalNodes><leafValues>0.0888 0.0382 0.0031 -0.0307</leafValues></_>
<_><internalNodes>1 2 1633 -0.00259 0 -2 1634 0.00778 -1 -3 1635 0.00064</internalNodes><leafValues>-0.0191 -0.0319 0.155 0.0068</leafValues></_>
<_><internalNodes>1 2 1636 -0.05191 0 -2 1637 0.03787 -1 -3 1638 -0.03769</internalNodes><leafValues>-0.0913 -0.0531 0.0237 0.0158</leafValues></_>
<_><internalNodes>1 2 1639 0.00046 0 -2 1640 -0.01804 -1 -3 1641 0.02603</internalNodes><leafValues>0.0295 0.0464 -0.0204 -0.0047</leafValues></_>
<_><internalNodes>1 2 1642 0.04233 0 -2 1643 0.00107 -1 -3 1644 0.20724</internalNodes><leafValues>0.0057 0.0542 -0.0281 -0.271</leafValues></_>
<_><internalNodes>1 2 1645 -0.00827 0 -2 1646 -0.01596 -1 -3 1647 0.02567</internalNodes><leafValues>-0.235 0.0083 -0.0209 -0.0493</leafValues></_>
<_><internalNodes>1 2 1648 -0.0007 0 -2 1649 -0.00113 -1 -3 1650 -0.04507</internalNodes><leafValues>-0.033 -0.0632 0.0361 0.003</leafValues></_>
<_><internalNodes>1 2 1651 -0.00143 0 -2 1652 -0.00058 -1 -3 1653 -0.00284</internalNodes><leafValues>0.0052 -0.0116 -0.0611 0.0425</leafValues></_>
<_><internalNodes>1 2 1654 0.01157 0 -2 1655 -0.00375 -1 -3 1656 -0.00162</internalNodes><leafValues>-0.0189 0.0539 0.0226 -0.0701</leafValues></_>
<_><internalNodes>1 2 1657 0.004 0 -2 1658 -0.00778 -1 -3 1659 -0.0015</internalNodes><leafValues>-0.0227 -0.0429 0.0251 0.0718</leafValues></_>
<_><internalNodes>1 2 1660 0.0054 0 -2 1661 0.00156 -1 -3 1662 -0.00583</internalNodes><leafValues>0.0157 0.0308 -0.0363 -0.0683</leafValues></_>
<_><internalNodes>1 2 1663 -0.00119 0 -2 1664 0.12436 -1 -3 1665 0.00827</internalNodes><leafValues>0.0514 -0.0199 -0.0367 0.0625</leafValues></_>
<_><internalNodes>1 2 1666 -0.03238 0 -2 1667 -0.03885 -1 -3 1668 0.0062</internalNodes><leafValues>0.0542 0.0084 -0.1592 -0.0418</leafValues></_>
<_><internalNodes>1 2 1669 -0.00583 0 -2 1670 0.01443 -1 -3 1671 0.00058</internalNodes><leafValues>-0.0475 0.0242 0.0643 -0.0349</leafValues></_>
<_><internalNodes>1 2 1672 0.00851 0 -2 1673 0.0051 -1 -3 1674 -0.00186</internalNodes><leafValues>0.0003 0.0054 0.0627 -0.0979</leafValues></_>
<_><internalNodes>1 2 1675 -0.00674 0 -2 1676 -0.00632 -1 -3 1677 -0.00797</internalNodes><leafValues>0.2028 0.0439 0.05 -0.0109</leafValues></_>
<_><internalNodes>1 2 1678 0.00101 0 -2 1679 -0.00803 -1 -3 1680 0.00638</internalNodes><leafValues>0.0297 -0.0281 -0.0315 0.0469</leafValues></_>
<_><internalNodes>1 2 1681 -0.07028 0 -2 1682 0.04349 -1 -3 1683 -0.01297</internalNodes><leafValues>-0.071 -0.0424 0.0733 0.0148</leafValues></_>
<_><internalNodes>1 2 1684 0.11368 0 -2 1685 0.01596 -1 -3 1686 -0.01907</internalNodes><leafValues>-0.0204 0.1174 0.0299 -0.0047</leafValues></_>
<_><internalNodes>1 2 1687 0.00229 0 -2 1688 -0.00705 -1 -3 1689 0.00223</internalNodes><leafValues>-0.0358 -0.008 0.0041 0.0767</leafValues></_>
<_><internalNodes>1 2 1690 0.00082 0 -2 1691 0.00742 -1 -3 1692 0.00449</internalNodes><leafValues>-0.0163 -0.0127 0.0405 0.0587</leafValues></_>
<_><internalNodes>1 2 1693 -0.00052 0 -2 1694 -0.01163 -1 -3 1695 0.05002</internalNodes><leafValues>0.0132 0.0203 -0.0692 -0.0353</leafValues></_>
<_><internalNodes>1 2 1696 -0.00662 0 -2 1697 -0.06119 -1 -3 1698 -0.00912</internalNodes><leafValues>0.0627 0.0158 -0.0369 -0.0272</leafValues></_>
<_><internalNodes>1 2 1699 -0.00046 0 -2 1700 0.00412 -1 -3 1701 0.03787</internalNodes><leafValues>0.0314 -0.0207 -0.037 0.0569</leafValues></_>
<_><internalNodes>1 2 1702 0.0477 0 -2 1703 0.02176 -1 -3 1704 0.09879</internalNodes><leafValues>0.0132 -0.0577 0.1023 0.0396</leafValues></_>
<_><internalNodes>1 2 1705 -0.00107 0 -2 1706 0.05234 -1 -3 1707 0.00125</internalNodes><leafValues>0.0255 0.0039 -0.0483 -0.0636</leafValues></_>
<_><internalNodes>1 2 1708 -0.00766 0 -2 1709 0.00406 -1 -3 1710 0.004</internalNodes><leafValues>0.1019 0.0143 -0.0829 -0.0299</leafValues></_>
<_><internalNodes>1 2 1711 -0.01035 0 -2 1712 0.12619 -1 -3 1713 0.0004</internalNodes><leafValues>-0.0401 -0.0232 -0.2181 0.0239</leafValues></_>
<_><internalNodes>1 2 1714 0.00522 0 -2 1715 0.00174 -1 -3 1716 -0.00156</internalNodes><leafValues>-0.0375 -0.0334 0.0102 0.0518</leafValues></_>
<_><internalNodes>1 2 1717 -0.00601 0 -2 1718 0.03348 -1 -3 1719 0.00467</internalNodes><leafValues>-0.0118 0.0017 0.1366 -0.0541</leafValues></_>
<_><internalNodes>1 2 1720 -0.00497 0 -2 1721 -0.00107 -1 -3 1722 -0.00314</internalNodes><leafValues>0.1411 -0.0503 -0.0037 0.0039</leafValues></_>
<_><internalNodes>1 2 1723 0.00247 0 -2 1724 -0.00729 -1 -3 1725 -0.00162</internalNodes><leafValues>-0.0886 -0.0164 -0.0043 0.0442</leafValues></_>
<_><internalNodes>1 2 1726 -0.01065 0 -2 1727 0.01889 -1 -3 1728 0.00095</internalNodes><leafValues>-0.0312 0.0045 0.1271 -0.0336</leafValues></_>
<_><internalNodes>1 2 1729 -0.00278 0 -2 1730 0.00058 -1 -3 1731 -0.0062</internalNodes><leafValues>0.0547 -0.0402 -0.0364 0.0047</leafValues></_>
<_><internalNodes>1 2 1732 0.0004 0 -2 1733 0.00381 -1 -3 1734 -0.00095</internalNodes><leafValues>-0.0418 0.0362 0.0304 -0.0424</leafValues></_>
<_><internalNodes>1 2 1735 -0.08524 0 -2 1736 -0.00333 -1 -3 1737 0.02322</internalNodes><leafValues>0.0024 0.0093 -0.1371 -0.0644</leafValues></_>
<_><internalNodes>1 2 1738 0.04965 0 -2 1739 -0.01797 -1 -3 1740 0.00046</internalNodes><leafValues>0.0797 -0.0016 0.0081 -0.0876</leafValues></_>
<_><internalNodes>1 2 1741 -0.01797 0 -2 1742 -0.00058 -1 -3 1743 0.00229</internalNodes><leafValues>-0.0766 -0.0132 0.2664 0.0301</leafValues></_>
<_><internalNodes>1 2 1744 0.00357 0 -2 1745 -0.00064 -1 -3 1746 0.00748</internalNodes><leafValues>-0.0197 -0.067 0.0255 0.0295</leafValues></_>
<_><internalNodes>1 2 1747 -0.00577 0 -2 1748 -0.00198 -1 -3 1749 0.00107</internalNodes><leafValues>0.1334 -0.0305 0.005 0.0131</leafValues></_>
<_><internalNodes>1 2 1750 -0.0112 0 -2 1751 0.00229 -1 -3 1752 -0.00186</internalNodes><leafValues>-0.0856 -0.0373 0.0168 0.0178</leafValues></_>
<_><internalNodes>1 2 1753 -0.00021 0 -2 1754 -0.04703 -1 -3 1755 -0.00113</internalNodes><leafValues>0.0127 -0.0377 -0.0859 0.0211</leafValues></_>
<_><internalNodes>1 2 1756 0.00644 0 -2 1757 0.00412 -1 -3 1758 -0.01218</internalNodes><leafValues>-0.0112 0.038 0.0275 -0.0984</leafValues></_>
<_><internalNodes>1 2 1759 -0.00723 0 -2 1760 0.0079 -1 -3 1761 0.01608</internalNodes><leafValues>-0.0971 0.0224 0.1595 -0.0162</leafValues></_>
<_><internalNodes>1 2 1762 0.0004 0 -2 1763 0.02591 -1 -3 1764 -0.00412</internalNodes><leafValues>0.0045 0.0111 0.0869 -0.0738</leafValues></_>
<_><internalNodes>1 2 1765 -0.00339 0 -2 1766 -0.03403 -1 -3 1767 0.00241</internalNodes><leafValues>0.0923 -0.0118 -0.0683 0.0355</leafValues></_>
<_><internalNodes>1 2 1768 -0.00058 0 -2 1769 0.00058 -1 -3 1770 -0.03513</internalNodes><leafValues>-0.0718 -0.0459 0.0101 0.0191</leafValues></_>
<_><internalNodes>1 2 1771 0.00565 0 -2 1772 0.01041 -1 -3 1773 0.00027</internalNodes><leafValues>-0.0039 -0.0031 -0.1261 0.1182</leafValues></_>
<_><internalNodes>1 2 1774 0.00406 0 -2 1775 -0.00754 -1 -3 1776 -0.0231</internalNodes><leafValues>0.0389 0.029 -0.0011 -0.0919</leafValues></_>
<_><internalNodes>1 2 1777 0.00937 0 -2 1778 -0.01309 -1 -3 1779 -0.00424</internalNodes><leafValues>-0.0472 0.1416 0.0038 -0.0646</leafValues></_>
<_><internalNodes>1 2 1780 0.0015 0 -2 1781 0.08206 -1 -3 1782 -0.00046</internalNodes><leafValues>0.0048 0.0984 -0.0438 -0.0265</leafValues></_>
<_><internalNodes>1 2 1783 -0.00113 0 -2 1784 0.02255 -1 -3 1785 -0.00412</internalNodes><leafValues>-0.0513 0.0396 0.0594 -0.0074</leafValues></_>
<_><internalNodes>1 2 1786 0.00034 0 -2 1787 -0.00302 -1 -3 1788 0.06284</internalNodes><leafValues>0.0258 -0.01 -0.0378 0.0486</leafValues></_>
<_><internalNodes>1 2 1789 0.00308 0 -2 1790 0.02396 -1 -3 1791 0.0441</internalNodes><leafValues>0.0667 -0.0875 -0.0081 0.1056</leafValues></_>
<_><internalNodes>1 2 1792 0.00259 0 -2 1793 0.00772 -1 -3 1794 -0.0098</internalNodes><leafValues>-0.0087 0.146 0.0285 -0.0588</leafValues></_>
<_><internalNodes>1 2 1795 0.00235 0 -2 1796 -0.00296 -1 -3 1797 -0.00601</internalNodes><leafValues>-0.0478 -0.0236 0.0034 0.0548</leafValues></_>
<_><internalNodes>1 2 1798 0.0043 0 -2 1799 0.01468 -1 -3 1800 -0.01132</internalNodes><leafValues>0.0081 0.0511 -0.0403 -0.0261</leafValues></_>
<_><internalNodes>1 2 1801 -0.00449 0 -2 1802 -0.00839 -1 -3 1803 0.00259</internalNodes><leafValues>-0.0389 0.0128 0.0441 -0.0496</leafValues></_>
<_><internalNodes>1 2 1804 -0.00229 0 -2 1805 0.01419 -1 -3 1806 -0.0126</internalNodes><leafValues>-0.0282 -0.0334 -0.1859 0.017</leafValues></_>
<_><internalNodes>1 2 1807 -0.02347 0 -2 1808 0.00803 -1 -3 1809 -0.04025</internalNodes><leafValues>-0.1477 -0.0642 0.0352 0.008</leafValues></_>
<_><internalNodes>1 2 1810 0.00986 0 -2 1811 -0.03806 -1 -3 1812 0.00229</internalNodes><leafValues>0.0523 0.0087 -0.0125 0.1095</leafValues></_>
<_><internalNodes>1 2 1813 0.00546 0 -2 1814 0.04813 -1 -3 1815 -0.00491</internalNodes><leafValues>0.0132 0.0198 -0.0207 -0.1276</leafValues></_>
<_><internalNodes>1 2 1816 0.00101 0 -2 1817 -0.01273 -1 -3 1818 0.05466</internalNodes><leafValues>0.047 -0.0606 -0.0035 0.0396</leafValues></_>
<_><internalNodes>1 2 1819 -0.00107 0 -2 1820 0.00266 -1 -3 1821 0.00034</internalNodes><leafValues>0.0397 -0.0051 -0.0382 -0.052</leafValues></_>
<_><internalNodes>1 2 1822 0.05582 0 -2 1823 -0.00583 -1 -3 1824 0.00156</internalNodes><leafValues>-0.0064 -0.0297 0.0931 0.0114</leafValues></_>
<_><internalNodes>1 2 1825 -0.00034 0 -2 1826 3e-05 -1 -3 1827 -0.00223</internalNodes><leafValues>-0.0248 0.0186 0.0607 -0.0403</leafValues></_>
<_><internalNodes>1 2 1828 0.00674 0 -2 1829 -0.08591 -1 -3 1830 0.01047</internalNodes><leafValues>-0.0569 0.0628 -0.0021 -0.0169</leafValues></_>
<_><internalNodes>1 2 1831 -0.15543 0 -2 1832 -0.0795 -1 -3 1833 -0.00156</internalNodes><leafValues>0.003 -0.0353 -0.195 0.0142</leafValues></_>
<_><internalNodes>1 2 1834 -0.02408 0 -2 1835 -0.00192 -1 -3 1836 0.00113</internalNodes><leafValues>0.0046 -0.0097 -0.0963 0.031</leafValues></_>
<_><internalNodes>1 2 1837 -0.00992 0 -2 1838 0.01096 -1 -3 1839 -0.00034</internalNodes><leafValues>0.0445 0.0206 -0.0819 -0.0218</leafValues></_>
<_><internalNodes>1 2 1840 0.03702 0 -2 1841 -0.00272 -1 -3 1842 -0.00778</internalNodes><leafValues>0.035 0.0588 -0.0092 -0.1011</leafValues></_>
<_><internalNodes>1 2 1843 0.00089 0 -2 1844 -0.00119 -1 -3 1845 -0.0079</internalNodes><leafValues>0.035 0.1569 -0.0203 0.0203</leafValues></_>
<_><internalNodes>1 2 1846 0.00253 0 -2 1847 0.00064 -1 -3 1848 0.00937</internalNodes><leafValues>-0.0021 0.0387 -0.0384 -0.0488</leafValues></_>
<_><internalNodes>1 2 1849 -0.00394 0 -2 1850 -0.02451 -1 -3 1851 0.00314</internalNodes><leafValues>0.0237 0.0212 -0.0543 -0.0272</leafValues></_>
<_><internalNodes>1 2 1852 -0.02133 0 -2 1853 0.00473 -1 -3 1854 -0.0007</internalNodes><leafValues>-0.0292 0.0249 0.0763 -0.0183</leafValues></_>
<_><internalNodes>1 2 1855 0.0322 0 -2 1856 0.05142 -1 -3 1857 -0.01694</internalNodes><leafValues>0.0033 0.1242 -0.1953 -0.1976</leafValues></_>
<_><internalNodes>1 2 1858 0.11624 0 -2 1859 0.02054 -1 -3 1860 -0.01736</internalNodes><leafValues>-0.0025 -0.0256 0.0478 -0.2128</leafValues></_>
<_><internalNodes>1 2 1861 0.00296 0 -2 1862 -0.03616 -1 -3 1863 -0.00473</internalNodes><leafValues>-0.0659 -0.0317 -0.0002 0.0576</leafValues></_>
<_><internalNodes>1 2 1864 -0.00363 0 -2 1865 0.15359 -1 -3 1866 -0.0004</internalNodes><leafValues>0.0371 0.012 -0.038 -0.0277</leafValues></_>
<_><internalNodes>1 2 1867 0.12802 0 -2 1868 0.00406 -1 -3 1869 0.00613</internalNodes><leafValues>0.0015 -0.1013 0.0659 0.0021</leafValues></_>
<_><internalNodes>1 2 1870 0.0051 0 -2 1871 0.00797 -1 -3 1872 0.00656</internalNodes><leafValues>0.0112 -0.1082 -0.0453 0.0378</leafValues></_>
<_><internalNodes>1 2 1873 0.00211 0 -2 1874 -0.05222 -1 -3 1875 0.39267</internalNodes><leafValues>-0.1784 -0.0189 0.0081 -0.1727</leafValues></_>
<_><internalNodes>1 2 1876 0.01517 0 -2 1877 -0.03824 -1 -3 1878 -0.08524</internalNodes><leafValues>-0.0743 0.1508 0.0011 0.017</leafValues></_>
<_><internalNodes>1 2 1879 -0.00223 0 -2 1880 0.01724 -1 -3 1881 -0.00357</internalNodes><leafValues>0.0779 0.0354 -0.0806 -0.0119</leafValues></_>
<_><internalNodes>1 2 1882 0.03299 0 -2 1883 0.01028 -1 -3 1884 0.0051</internalNodes><leafValues>0.0119 -0.1468 -0.0519 -0.0074</leafValues></_>
<_><internalNodes>1 2 1885 -0.01193 0 -2 1886 -0.00143 -1 -3 1887 -0.00394</internalNodes><leafValues>0.1642 0.0334 0.0097 -0.0113</leafValues></_>
<_><internalNodes>1 2 1888 0.0079 0 -2 1889 0.00705 -1 -3 1890 -0.00052</internalNodes><leafValues>-0.0162 0.0565 0.0652 -0.0115</leafValues></_>
<_><internalNodes>1 2 1891 -0.00919 0 -2 1892 0.017 -1 -3 1893 -0.00748</internalNodes><leafValues>-0.064 -0.0182 0.0668 0.0201</leafValues></_>
<_><internalNodes>1 2 1894 -0.0173 0 -2 1895 -0.0018 -1 -3 1896 0.00656</internalNodes><leafValues>0.0435 0.0086 -0.1082 -0.0754</leafValues></_>
<_><internalNodes>1 2 1897 -0.00186 0 -2 1898 -0.00363 -1 -3 1899 0.00015</internalNodes><leafValues>0.0664 -0.0103 -0.0541 0.026</leafValues></_>
<_><internalNodes>1 2 1900 -0.00229 0 -2 1901 0.13168 -1 -3 1902 0.36282</internalNodes><leafValues>-0.0704 0.0162 0.0322 -0.055</leafValues></_>
<_><internalNodes>1 2 1903 0.00339 0 -2 1904 0.00119 -1 -3 1905 -0.21469</internalNodes><leafValues>0.0164 0.1426 -0.0259 -0.0462</leafValues></_>
<_><internalNodes>1 2 1906 -0.004 0 -2 1907 0.00998 -1 -3 1908 0.00198</internalNodes><leafValues>-0.0218 0.0011 0.0745 -0.051</leafValues></_>
<_><internalNodes>1 2 1909 0.00412 0 -2 1910 -0.00552 -1 -3 1911 -0.00528</internalNodes><leafValues>0.0132 0.0639 -0.0285 -0.0106</leafValues></_>
<_><internalNodes>1 2 1912 -0.02005 0 -2 1913 0.02707 -1 -3 1914 0.01614</internalNodes><leafValues>-0.0744 -0.0124 0.0787 0.0323</leafValues></_>
<_><internalNodes>1 2 1915 -0.02005 0 -2 1916 -0.00229 -1 -3 1917 -0.00296</internalNodes><leafValues>-0.0167 -0.0533 0.1291 0.0013</leafValues></_>
<_><internalNodes>1 2 1918 -0.00668 0 -2 1919 -0.01785 -1 -3 1920 0.00497</internalNodes><leafValues>-0.0648 0.003 0.0873 -0.0452</leafValues></_>
<_><internalNodes>1 2 1921 0.04233 0 -2 1922 0.00027 -1 -3 1923 0.00522</internalNodes><leafValues>-0.0158 -0.1154 0.0213 0.062</leafValues></_>
<_><internalNodes>1 2 1924 0.05844 0 -2 1925 -0.02542 -1 -3 1926 0.0087</internalNodes><leafValues>-0.0588 -0.1344 0.0084 0.007</leafValues></_>
<_><internalNodes>1 2 1927 -0.00131 0 -2 1928 0.0043 -1 -3 1929 0.00064</internalNodes><leafValues>0.0572 -0.0379 -0.0546 0.0132</leafValues></_>
<_><internalNodes>1 2 1930 -0.00876 0 -2 1931 -0.01346 -1 -3 1932 0.01468</internalNodes><leafValues>-0.1356 0.0105 0.0104 -0.0604</leafValues></_>
<_><internalNodes>1 2 1933 0.01096 0 -2 1934 0.00143 -1 -3 1935 0.15964</internalNodes><leafValues>-0.0051 -0.0552 0.0388 0.1568</leafValues></_>
<_><internalNodes>1 2 1936 -0.0275 0 -2 1937 -0.00076 -1 -3 1938 -0.00345</internalNodes><leafValues>-0.117 -0.0337 0.1052 0.007</leafValues></_>
<_><internalNodes>1 2 1939 0.02438 0 -2 1940 0.00247 -1 -3 1941 0.0563</internalNodes><leafValues>0.0048 0.0053 -0.0476 0.1276</leafValues></_>
<_><internalNodes>1 2 1942 0.00461 0 -2 1943 0.00211 -1 -3 1944 -0.00101</internalNodes><leafValues>-0.0289 -0.0119 0.0205 0.0496</leafValues></_>
<_><internalNodes>1 2 1945 -0.00363 0 -2 1946 -0.01187 -1 -3 1947 0.00467</internalNodes><leafValues>0.0434 0.0177 -0.0713 -0.0296</leafValues></_>
<_><internalNodes>1 2 1948 0.36557 0 -2 1949 -0.00327 -1 -3 1950 0.01328</internalNodes><leafValues>0.0356 -0.2659 -0.0044 0.1485</leafValues></_>
<_><internalNodes>1 2 1951 0.00381 0 -2 1952 -0.01022 -1 -3 1953 0.00064</internalNodes><leafValues>-0.0263 -0.0528 0.0243 0.0446</leafValues></_>
<_><internalNodes>1 2 1954 0.00253 0 -2 1955 -0.00937 -1 -3 1956 0.00156</internalNodes><leafValues>0.0378 -0.0211 -0.0256 0.0587</leafValues></_>
<_><internalNodes>1 2 1957 -0.0015 0 -2 1958 0.00027 -1 -3 1959 0.02841</internalNodes><leafValues>0.0416 -0.0348 -0.0328 0.0205</leafValues></_>
<_><internalNodes>1 2 1960 -0.00436 0 -2 1961 -0.01071 -1 -3 1962 -0.00235</internalNodes><leafValues>0.0594 0.0126 -0.0337 -0.0289</leafValues></_>
<_><internalNodes>1 2 1963 0.0015 0 -2 1964 -0.0054 -1 -3 1965 0.00723</internalNodes><leafValues>0.043 -0.0594 0.0008 0.0725</leafValues></_>
<_><internalNodes>1 2 1966 -0.00101 0 -2 1967 -0.04459 -1 -3 1968 -0.03207</internalNodes><leafValues>0.05 -0.0472 -0.0804 0.0135</leafValues></_>
<_><internalNodes>1 2 1969 -0.00742 0 -2 1970 0.04001 -1 -3 1971 -0.0134</internalNodes><leafValues>-0.0823 -0.0188 0.0262 0.0189</leafValues></_>
<_><internalNodes>1 2 1972 -0.10135 0 -2 1973 0.01639 -1 -3 1974 -0.02176</internalNodes><leafValues>-0.2028 0.0425 -0.0122 -0.0031</leafValues></_>
<_><internalNodes>1 2 1975 0.00034 0 -2 1976 -0.00247 -1 -3 1977 0.15433</internalNodes><leafValues>0.0078 0.0051 -0.0649 0.0481</leafValues></_>
<_><internalNodes>1 2 1978 0.01083 0 -2 1979 -0.05899 -1 -3 1980 -0.01846</internalNodes><leafValues>-0.0494 0.0169 0.0184 -0.0991</leafValues></_>
<_><internalNodes>1 2 1981 -0.00253 0 -2 1982 0.03976 -1 -3 1983 0.02878</internalNodes><leafValues>-0.0937 0.0161 0.009 -0.0307</leafValues></_>
<_><internalNodes>1 2 1984 0.02048 0 -2 1985 0.00955 -1 -3 1986 0.18906</internalNodes><leafValues>0.0028 0.1011 -0.0731 -0.0836</leafValues></_>
<_><internalNodes>1 2 1987 -0.00101 0 -2 1988 0.01376 -1 -3 1989 -0.06131</internalNodes><leafValues>0.0119 -0.1282 0.0947 -0.0055</leafValues></_>
<_><internalNodes>1 2 1990 -0.00906 0 -2 1991 -0.01822 -1 -3 1992 0.00504</internalNodes><leafValues>0.0698 0.016 -0.0571 -0.0345</leafValues></_>
<_><internalNodes>1 2 1993 0.00461 0 -2 1994 -0.00198 -1 -3 1995 -0.00046</internalNodes><leafValues>0.0186 0.0507 -0.0255 -0.0236</leafValues></_>
<_><internalNodes>1 2 1996 -0.0004 0 -2 1997 0.00772 -1 -3 1998 -0.00198</internalNodes><leafValues>0.0441 -0.0579 -0.05 0.0197</leafValues></_>
<_><internalNodes>1 2 1999 0.009 0 -2 2000 -0.00076 -1 -3 2001 -0.00369</internalNodes><leafValues>-0.0464 -0.0433 0.001 0.0562</leafValues></_>
<_><internalNodes>1 2 2002 0.01096 0 -2 2003 0.02585 -1 -3 2004 0.0145</internalNodes><leafValues>0.0012 0.0372 0.1148 -0.1164</leafValues></_>
<_><internalNodes>1 2 2005 -0.02579 0 -2 2006 0.00381 -1 -3 2007 -0.01834</internalNodes><leafValues>-0.1055 0.0446 0.0405 -0.0008</leafValues></_>
<_><internalNodes>1 2 2008 0.04544 0 -2 2009 0.05612 -1 -3 2010 0.01096</internalNodes><leafValues>0.0005 0.0987 -0.0953 -0.0919</leafValues></_>
<_><internalNodes>1 2 2011 -0.01547 0 -2 2012 -0.00064 -1 -3 2013 -0.00339</internalNodes><leafValues>-0.0714 -0.0347 0.0827 0.0055</leafValues></_>
<_><internalNodes>1 2 2014 0.00851 0 -2 2015 -0.05606 -1 -3 2016 0.00101</internalNodes><leafValues>0.0663 -0.0181 -0.0176 0.0646</leafValues></_>
<_><internalNodes>1 2 2017 -0.00986 0 -2 2018 0.31729 -1 -3 2019 0.00119</internalNodes><leafValues>0.0665 -0.0123 -0.1978 0.0187</leafValues></_>
<_><internalNodes>1 2 2020 0.00107 0 -2 2021 -0.00046 -1 -3 2022 0.1597</internalNodes><leafValues>0.0105 0.05 -0.027 -0.0784</leafValues></_>
<_><internalNodes>1 2 2023 -0.00113 0 -2 2024 0.08817 -1 -3 2025 0.0015</internalNodes><leafValues>-0.0141 -0.0025 -0.126 0.0305</leafValues></_>
<_><internalNodes>1 2 2026 0.02707 0 -2 2027 -0.06863 -1 -3 2028 -0.00266</internalNodes><leafValues>0.0491 -0.1559 -0.0094 0.0738</leafValues></_>
<_><internalNodes>1 2 2029 -0.00516 0 -2 2030 -0.01004 -1 -3 2031 0.00076</internalNodes><leafValues>0.0198 -0.008 -0.0876 0.0335</leafValues></_>
<_><internalNodes>1 2 2032 0.00058 0 -2 2033 -0.0217 -1 -3 2034 0.00247</internalNodes><leafValues>-0.0644 -0.0128 0.0018 0.0398</leafValues></_>
<_><internalNodes>1 2 2035 0.00156 0 -2 2036 0.01218 -1 -3 2037 -0.0184</internalNodes><leafValues>-0.0014 0.0775 -0.0837 -0.0041</leafValues></_>
<_><internalNodes>1 2 2038 -0.00815 0 -2 2039 0.00754 -1 -3 2040 0.00687</internalNodes><leafValues>-0.0741 0.0194 0.0162 -0.0249</leafValues></_>
<_><internalNodes>1 2 2041 0.0043 0 -2 2042 -9e-05 -1 -3 2043 0.00174</internalNodes><leafValues>0.0318 -0.0533 -0.0183 0.0266</leafValues></_>
<_><internalNodes>1 2 2044 0.22421 0 -2 2045 0.03964 -1 -3 2046 0.01987</internalNodes><leafValues>-0.0074 -0.2738 0.0327 0.1988</leafValues></_>
<_><internalNodes>1 2 2047 -0.00131 0 -2 2048 -0.00406 -1 -3 2049 0.07156</internalNodes><leafValues>0.0232 0.0142 -0.0709 -0.0676</leafValues></_>
<_><internalNodes>1 2 2050 0.00699 0 -2 2051 -0.0087 -1 -3 2052 0.00198</internalNodes><leafValues>-0.0362 0.092 0.0058 -0.0582</leafValues></_>
<_><internalNodes>1 2 2053 -0.00198 0 -2 2054 -0.0502 -1 -3 2055 -0.00168</internalNodes><leafValues>-0.0804 -0.0372 0.0337 0.0082</leafValues></_>
<_><internalNodes>1 2 2056 -0.00674 0 -2 2057 -0.00156 -1 -3 2058 0.00229</internalNodes><leafValues>-0.0812 -0.0053 0.0101 0.0276</leafValues></_>
<_><internalNodes>1 2 2059 -0.00174 0 -2 2060 -0.0015 -1 -3 2061 -0.05411</internalNodes><leafValues>0.061 -0.072 -0.0037 0.0012</leafValues></_>
<_><internalNodes>1 2 2062 -0.00174 0 -2 2063 -0.00229 -1 -3 2064 0.00833</internalNodes><leafValues>-0.0002 0.0285 -0.0778 -0.0541</leafValues></_>
<_><internalNodes>1 2 2065 -0.00803 0 -2 2066 -0.00638 -1 -3 2067 -0.00406</internalNodes><leafValues>0.0269 -0.0223 -0.0465 0.0235</leafValues></_>
<_><internalNodes>1 2 2068 -0.05984 0 -2 2069 0.01907 -1 -3 2070 -0.00931</internalNodes><leafValues>-0.0265 0.0398 0.0956 -0.0207</leafValues></_>
<_><internalNodes>1 2 2071 -0.01315 0 -2 2072 0.0015 -1 -3 2073 0.01242</internalNodes><leafValues>-0.09 -0.0006 -0.0022 0.0431</leafValues></_>
<_><internalNodes>1 2 2074 0.00479 0 -2 2075 -0.01364 -1 -3 2076 -0.00607</internalNodes><leafValues>-0.0406 0.1733 0.0035 -0.012</leafValues></_>
<_><internalNodes>1 2 2077 -0.00308 0 -2 2078 0.00815 -1 -3 2079 0.01126</internalNodes><leafValues>-0.0813 -0.0067 0.0252 0.0291</leafValues></_>
<_><internalNodes>1 2 2080 -0.00339 0 -2 2081 0.01773 -1 -3 2082 -0.00296</internalNodes><leafValues>-0.0869 -0.024 0.0329 0.0149</leafValues></_>
<_><internalNodes>1 2 2083 -0.02328 0 -2 2084 0.00864 -1 -3 2085 -0.00156</internalNodes><leafValues>-0.1145 -0.0279 0.0739 0.0136</leafValues></_>
<_><internalNodes>1 2 2086 -0.04605 0 -2 2087 0.02237 -1 -3 2088 -0.02786</internalNodes><leafValues>0.0195 0.085 0.1812 -0.0069</leafValues></_>
<_><internalNodes>1 2 2089 -0.00089 0 -2 2090 0.01266 -1 -3 2091 -0.00082</internalNodes><leafValues>0.0351 0.0278 -0.024 -0.029</leafValues></_>
<_><internalNodes>1 2 2092 -0.00131 0 -2 2093 0.00156 -1 -3 2094 -0.03671</internalNodes><leafValues>-0.023 0.0318 0.0367 -0.0227</leafValues></_>
<_><internalNodes>1 2 2095 0.0032 0 -2 2096 -0.00046 -1 -3 2097 -0.06277</internalNodes><leafValues>-0.0175 0.0938 0.0207 -0.0485</leafValues></_>
<_><internalNodes>1 2 2098 -3e-05 0 -2 2099 0.00046 -1 -3 2100 0.01047</internalNodes><leafValues>0.0316 -0.0315 -0.0186 0.0456</leafValues></_>
<_><internalNodes>1 2 2101 0.00888 0 -2 2102 -0.0004 -1 -3 2103 -0.00174</internalNodes><leafValues>-0.022 0.0074 0.0223 -0.082</leafValues></_>
<_><internalNodes>1 2 2104 0.00772 0 -2 2105 0.00601 -1 -3 2106 0.0015</internalNodes><leafValues>-0.0008 0.0033 -0.068 0.0914</leafValues></_>
<_><internalNodes>1 2 2107 -0.00772 0 -2 2108 -0.02988 -1 -3 2109 -0.00327</internalNodes><leafValues>-0.0252 0.0219 0.0392 -0.0353</leafValues></_>
<_><internalNodes>1 2 2110 0.00693 0 -2 2111 -0.00034 -1 -3 2112 -3e-05</internalNodes><leafValues>-0.0412 0.154 0.0036 -0.0693</leafValues></_>
<_><internalNodes>1 2 2113 0.00247 0 -2 2114 -0.00412 -1 -3 2115 -0.00095</internalNodes><leafValues>-0.0433 -0.0919 0.002 0.0541</leafValues></_>
<_><internalNodes>1 2 2116 -0.01938 0 -2 2117 -0.00082 -1 -3 2118 0.00046</internalNodes><leafValues>0.1035 0.0045 -0.0093 -0.0348</leafValues></_>
<_><internalNodes>1 2 2119 -0.00687 0 -2 2120 -0.00357 -1 -3 2121 0.00351</internalNodes><leafValues>0.0454 -0.0019 -0.0625 0.0513</leafValues></_>
<_><internalNodes>1 2 2122 0.0051 0 -2 2123 0.00339 -1 -3 2124 0.00229</internalNodes><leafValues>-0.0011 0.0215 -0.0606 0.1094</leafValues></_>
<_><internalNodes>1 2 2125 0.00095 0 -2 2126 -0.0007 -1 -3 2127 0.00021</internalNodes><leafValues>0.0223 -0.0326 -0.04 0.0529</leafValues></_>
<_><internalNodes>1 2 2128 0.00357 0 -2 2129 0.00998 -1 -3 2130 -0.00113</internalNodes><leafValues>-0.0028 0.081 -0.0528 -0.0087</leafValues></_>
<_><internalNodes>1 2 2131 -0.01535 0 -2 2132 0.00046 -1 -3 2133 0.01297</internalNodes><leafValues>0.1187 -0.0 -0.0103 -0.0756</leafValues></_>
<_><internalNodes>1 2 2134 -0.01108 0 -2 2135 0.05045 -1 -3 2136 -3e-05</internalNodes><leafValues>-0.1056 0.0206 0.0466 -0.0119</leafValues></_>
<_><internalNodes>1 2 2137 -0.00522 0 -2 2138 0.00919 -1 -3 2139 0.00284</internalNodes><leafValues>-0.1312 -0.0093 0.0687 0.021</leafValues></_>
<_><internalNodes>1 2 2140 0.0007 0 -2 2141 -0.19083 -1 -3 2142 -0.03555</internalNodes><leafValues>0.0737 0.0057 0.0044 -0.05</leafValues></_>
<_><internalNodes>1 2 2143 0.00192 0 -2 2144 -0.00223 -1 -3 2145 -0.00558</internalNodes><leafValues>0.0332 0.0822 -0.0152 0.0052</leafValues></_>
<_><internalNodes>1 2 2146 0.00021 0 -2 2147 0.00064 -1 -3 2148 0.00113</internalNodes><leafValues>-0.0388 0.0275 0.0227 -0.0293</leafValues></_>
<_><internalNodes>1 2 2149 -0.00485 0 -2 2150 0.01578 -1 -3 2151 -0.00394</internalNodes><leafValues>-0.0862 0.0266 0.1298 -0.0055</leafValues></_>
<_><internalNodes>1 2 2152 0.00253 0 -2 2153 -0.00876 -1 -3 2154 -0.00638</internalNodes><leafValues>-0.0482 -0.0644 0.006 0.037</leafValues></_>
<_><internalNodes>1 2 2155 0.0015 0 -2 2156 0.07089 -1 -3 2157 -0.01309</internalNodes><leafValues>0.0137 0.0423 -0.0931 -0.0421</leafValues></_>
<_><internalNodes>1 2 2158 0.00638 0 -2 2159 0.01682 -1 -3 2160 0.00241</internalNodes><leafValues>0.0011 -0.1152 0.1034 0.017</leafValues></_>
<_><internalNodes>1 2 2161 -0.00461 0 -2 2162 -0.00296 -1 -3 2163 -0.00668</internalNodes><leafValues>0.0847 -0.0391 -0.0378 0.0047</leafValues></_>
<_><internalNodes>1 2 2164 0.01596 0 -2 2165 0.22989 -1 -3 2166 0.23105</internalNodes><leafValues>-0.0008 0.0813 -0.0607 -0.1356</leafValues></_>
<_><internalNodes>1 2 2167 0.02048 0 -2 2168 -0.02316 -1 -3 2169 -0.09109</internalNodes><leafValues>0.0298 -0.0627 -0.0129 0.0551</leafValues></_>
<_><internalNodes>1 2 2170 0.0029 0 -2 2171 0.00345 -1 -3 2172 0.16342</internalNodes><leafValues>-0.0039 -0.0454 0.0393 0.0864</leafValues></_>
<_><internalNodes>1 2 2173 -0.00351 0 -2 2174 0.00919 -1 -3 2175 -0.00015</internalNodes><leafValues>0.0364 0.0045 -0.0239 -0.0487</leafValues></_>
<_><internalNodes>1 2 2176 0.00345 0 -2 2177 0.00772 -1 -3 2178 -0.00558</internalNodes><leafValues>0.0164 0.0195 -0.0273 -0.1018</leafValues></_>
<_><internalNodes>1 2 2179 -0.00046 0 -2 2180 -0.16232 -1 -3 2181 0.00742</internalNodes><leafValues>0.0387 0.0156 -0.0565 -0.0459</leafValues></_>
<_><internalNodes>1 2 2182 0.0253 0 -2 2183 0.00235 -1 -3 2184 -0.02963</internalNodes><leafValues>-0.0154 0.2855 0.0172 -0.2083</leafValues></_>
<_><internalNodes>1 2 2185 0.00961 0 -2 2186 0.00443 -1 -3 2187 -0.0748</internalNodes><leafValues>0.0043 -0.0225 -0.0395 0.0953</leafValues></_>
<_><internalNodes>1 2 2188 0.00076 0 -2 2189 0.0043 -1 -3 2190 0.01846</internalNodes><leafValues>0.004 0.0052 -0.0574 0.0886</leafValues></_>
<_><internalNodes>1 2 2191 -0.00375 0 -2 2192 0.02524 -1 -3 2193 -0.00748</internalNodes><leafValues>0.0794 -0.0546 -0.006 0.0022</leafValues></_>
<_><internalNodes>1 2 2194 0.02621 0 -2 2195 -0.00125 -1 -3 2196 -0.00125</internalNodes><leafValues>0.0105 0.0835 -0.0307 -0.0256</leafValues></_>
<_><internalNodes>1 2 2197 -0.00497 0 -2 2198 0.01364 -1 -3 2199 0.00595</internalNodes><leafValues>-0.0448 0.0317 0.0254 -0.0226</leafValues></_>
<_><internalNodes>1 2 2200 0.00491 0 -2 2201 -0.08151 -1 -3 2202 -0.00473</internalNodes><leafValues>-0.0742 0.0878 0.0066 -0.0786</leafValues></_>
<_><internalNodes>1 2 2203 0.05539 0 -2 2204 -0.00955 -1 -3 2205 -0.00095</internalNodes><leafValues>0.0106 0.0844 -0.0258 -0.0405</leafValues></_>
<_><internalNodes>1 2 2206 0.00259 0 -2 2207 -0.00064 -1 -3 2208 0.04355</internalNodes><leafValues>0.0338 -0.053 -0.0051 0.1069</leafValues></_>
<_><internalNodes>1 2 2209 0.00168 0 -2 2210 -0.00052 -1 -3 2211 0.06424</internalNodes><leafValues>0.0365 -0.0609 -0.0036 0.0408</leafValues></_>
<_><internalNodes>1 2 2212 0.004 0 -2 2213 0.00021 -1 -3 2214 0.03171</internalNodes><leafValues>-0.0377 0.0409 0.0006 -0.1172</leafValues></_>
<_><internalNodes>1 2 2215 0.30338 0 -2 2216 -0.00082 -1 -3 2217 0.01151</internalNodes><leafValues>-0.0293 0.1313 0.0098 -0.0262</leafValues></_>
<_><internalNodes>1 2 2218 0.05875 0 -2 2219 0.0007 -1 -3 2220 -0.1611</internalNodes><leafValues>-0.0112 0.2849 0.0202 -0.3867</leafValues></_>
<_><internalNodes>1 2 2221 -0.00717 0 -2 2222 0.00388 -1 -3 2223 0.01297</internalNodes><leafValues>-0.0509 0.0114 0.0878 -0.0559</leafValues></_>
<_><internalNodes>1 2 2224 -0.00095 0 -2 2225 -0.00284 -1 -3 2226 0.00784</internalNodes><leafValues>-0.1052 1e-04 -0.0169 0.0444</leafValues></_>
<_><internalNodes>1 2 2227 0.02396 0 -2 2228 0.00137 -1 -3 2229 -0.00851</internalNodes><leafValues>0.0045 0.1345 -0.0325 0.0157</leafValues></_>
<_><internalNodes>1 2 2230 0.00211 0 -2 2231 0.00162 -1 -3 2232 -0.00339</internalNodes><leafValues>-0.0198 0.0597 0.02 -0.0138</leafValues></_>
<_><internalNodes>1 2 2233 0.02603 0 -2 2234 0.00253 -1 -3 2235 -0.00632</internalNodes><leafValues>-0.0138 0.0709 0.022 -0.0611</leafValues></_>
<_><internalNodes>1 2 2236 -0.07059 0 -2 2237 -0.01065 -1 -3 2238 -0.00644</internalNodes><leafValues>0.1399 0.0269 -0.2345 -0.0108</leafValues></_>
<_><internalNodes>1 2 2239 0.00919 0 -2 2240 0.01077 -1 -3 2241 0.01279</internalNodes><leafValues>0.0137 -0.0523 -0.0512 0.0833</leafValues></_>
<_><internalNodes>1 2 2242 -0.00101 0 -2 2243 0.00308 -1 -3 2244 0.00082</internalNodes><leafValues>-0.0449 0.0163 0.1307 -0.0281</leafValues></_>
<_><internalNodes>1 2 2245 -0.01431 0 -2 2246 -0.06284 -1 -3 2247 0.02609</internalNodes><leafValues>-0.2489 0.0034 0.1423 -0.0413</leafValues></_>
<_><internalNodes>1 2 2248 0.00101 0 -2 2249 -0.00699 -1 -3 2250 -0.00455</internalNodes><leafValues>-0.0691 -0.0341 -0.002 0.0466</leafValues></_>
<_><internalNodes>1 2 2251 0.08701 0 -2 2252 0.00174 -1 -3 2253 -0.00449</internalNodes><leafValues>0.0112 -0.0402 -0.0387 -0.2124</leafValues></_>
<_><internalNodes>1 2 2254 -0.01718 0 -2 2255 0.02029 -1 -3 2256 -0.01083</internalNodes><leafValues>-0.0675 0.1032 0.0725 0.0047</leafValues></_>
<_><internalNodes>1 2 2257 -0.0054 0 -2 2258 0.00876 -1 -3 2259 0.02945</internalNodes><leafValues>-0.0802 0.012 0.0221 -0.0473</leafValues></_>
<_><internalNodes>1 2 2260 -0.00272 0 -2 2261 -0.00644 -1 -3 2262 0.00516</internalNodes><leafValues>-0.1043 0.0009 0.0654 -0.0568</leafValues></_>
<_><internalNodes>1 2 2263 0.01285 0 -2 2264 0.004 -1 -3 2265 0.0463</internalNodes><leafValues>0.0026 0.0929 -0.051 -0.1052</leafValues></_>
<_><internalNodes>1 2 2266 -0.00406 0 -2 2267 0.00217 -1 -3 2268 0.0275</internalNodes><leafValues>0.0014 -0.0178 0.0562 0.0429</leafValues></_>
<_><internalNodes>1 2 2269 -0.00925 0 -2 2270 0.02005 -1 -3 2271 0.00467</internalNodes><leafValues>-0.0861 0.0007 0.068 0.0553</leafValues></_>
<_><internalNodes>1 2 2272 0.00333 0 -2 2273 -0.0455 -1 -3 2274 -0.00674</internalNodes><leafValues>0.0341 -0.0443 -0.0183 0.0394</leafValues></_>
<_><internalNodes>1 2 2275 0.01077 0 -2 2276 -0.00095 -1 -3 2277 0.0043</internalNodes><leafValues>-0.024 -0.0928 0.0201 0.0405</leafValues></_>
<_><internalNodes>1 2 2278 0.03549 0 -2 2279 -0.03043 -1 -3 2280 0.02158</internalNodes><leafValues>-0.0654 0.0122 -0.0002 0.1604</leafValues></_>
<_><internalNodes>1 2 2281 0.01419 0 -2 2282 -0.00302 -1 -3 2283 -0.05374</internalNodes><leafValues>0.0309 0.1422 -0.0152 0.0076</leafValues></_>
<_><internalNodes>1 2 2284 0.00845 0 -2 2285 0.01425 -1 -3 2286 -0.00229</internalNodes><leafValues>0.0144 0.016 -0.0818 -0.0602</leafValues></_>
<_><internalNodes>1 2 2287 -0.00089 0 -2 2288 0.01541 -1 -3 2289 0.00119</internalNodes><leafValues>-0.0121 -0.0392 0.05 0.0109</leafValues></_>
<_><internalNodes>1 2 2290 -0.0004 0 -2 2291 -0.01517 -1 -3 2292 0.00919</internalNodes><leafValues>-0.0403 -0.0335 0.0264 0.0239</leafValues></_>
<_><internalNodes>1 2 2293 -0.03659 0 -2 2294 -0.01089 -1 -3 2295 -0.00723</internalNodes><leafValues>0.0294 -0.0386 -0.0871 0.0141</leafValues></_>
<_><internalNodes>1 2 2296 -0.00314 0 -2 2297 -0.08023 -1 -3 2298 0.01944</internalNodes><leafValues>-0.1063 0.0008 -0.0033 0.0671</leafValues></_>
<_><internalNodes>1 2 2299 0.02109 0 -2 2300 0.00369 -1 -3 2301 0.00986</internalNodes><leafValues>-0.0139 -0.1596 0.022 0.1164</leafValues></_>
<_><internalNodes>1 2 2302 -0.00076 0 -2 2303 -0.07431 -1 -3 2304 0.01419</internalNodes><leafValues>-0.0779 -0.007 1e-04 0.0305</leafValues></_>
<_><internalNodes>1 2 2305 0.16708 0 -2 2306 -0.01285 -1 -3 2307 -0.0762</internalNodes><leafValues>-0.0515 0.2177 0.0077 -0.0992</leafValues></_>
<_><internalNodes>1 2 2308 0.00235 0 -2 2309 0.02023 -1 -3 2310 0.01663</internalNodes><leafValues>-0.0008 0.0342 -0.062 -0.0575</leafValues></_>
<_><internalNodes>1 2 2311 0.15323 0 -2 2312 0.0314 -1 -3 2313 0.0632</internalNodes><leafValues>0.0145 -0.2134 -0.019 0.0718</leafValues></_>
<_><internalNodes>1 2 2314 -0.03085 0 -2 2315 -0.00333 -1 -3 2316 0.00339</internalNodes><leafValues>0.0162 0.015 -0.085 -0.0219</leafValues></_>
<_><internalNodes>1 2 2317 -0.05856 0 -2 2318 0.02658 -1 -3 2319 -0.00131</internalNodes><leafValues>-0.0924 -0.0242 0.008 0.0158</leafValues></_>
<_><internalNodes>1 2 2320 -0.00076 0 -2 2321 -0.00064 -1 -3 2322 -0.0004</internalNodes><leafValues>0.0279 -0.032 -0.0396 0.0228</leafValues></_>
<_><internalNodes>1 2 2323 0.00406 0 -2 2324 -0.0032 -1 -3 2325 -0.02982</internalNodes><leafValues>-0.039 -0.039 0.0014 0.0658</leafValues></_>
<_><internalNodes>1 2 2326 0.24765 0 -2 2327 -0.00198 -1 -3 2328 -0.05069</internalNodes><leafValues>0.0288 0.209 -0.006 -0.2432</leafValues></_>
<_><internalNodes>1 2 2329 -0.03079 0 -2 2330 0.17386 -1 -3 2331 -0.02493</internalNodes><leafValues>0.1386 0.0347 -0.0424 -0.0125</leafValues></_>
<_><internalNodes>1 2 2332 -0.05484 0 -2 2333 0.5289 -1 -3 2334 0.14224</internalNodes><leafValues>-0.0286 0.0083 -0.2119 -0.0801</leafValues></_>
<_><internalNodes>1 2 2335 0.00162 0 -2 2336 0.16415 -1 -3 2337 -0.00345</internalNodes><leafValues>-0.0132 0.0774 0.0132 0.0019</leafValues></_>
<_><internalNodes>1 2 2338 -0.00754 0 -2 2339 -0.00162 -1 -3 2340 -0.00449</internalNodes><leafValues>-0.0038 -0.0375 -0.1424 0.0103</leafValues></_>
<_><internalNodes>1 2 2341 0.00449 0 -2 2342 0.16122 -1 -3 2343 -0.00192</internalNodes><leafValues>0.0007 -0.017 0.055 -0.1237</leafValues></_>
<_><internalNodes>1 2 2344 -0.02426 0 -2 2345 0.00888 -1 -3 2346 0.00211</internalNodes><leafValues>1e-04 0.0093 0.0764 -0.0419</leafValues></_>
<_><internalNodes>1 2 2347 0.00229 0 -2 2348 -0.01724 -1 -3 2349 -0.03268</internalNodes><leafValues>0.1037 0.0277 0.0034 -0.0798</leafValues></_>
<_><internalNodes>1 2 2350 0.00058 0 -2 2351 -0.0463 -1 -3 2352 0.00113</internalNodes><leafValues>0.0486 0.0243 -0.0386 -0.0448</leafValues></_>
<_><internalNodes>1 2 2353 0.01688 0 -2 2354 -0.03732 -1 -3 2355 -0.02554</internalNodes><leafValues>-0.0352 0.0455 0.016 -0.0782</leafValues></_>
<_><internalNodes>1 2 2356 0.05374 0 -2 2357 -9e-05 -1 -3 2358 -0.03061</internalNodes><leafValues>0.0142 0.0885 -0.0202 -0.1384</leafValues></_>
<_><internalNodes>1 2 2359 0.00229 0 -2 2360 0.00833 -1 -3 2361 -0.00095</internalNodes><leafValues>-0.013 -0.0419 0.0426 0.0148</leafValues></_>
<_><internalNodes>1 2 2362 0.00027 0 -2 2363 -0.00211 -1 -3 2364 0.00345</internalNodes><leafValues>0.0142 0.0368 -0.0289 -0.0198</leafValues></_>
<_><internalNodes>1 2 2365 0.00076 0 -2 2366 -0.00998 -1 -3 2367 0.02029</internalNodes><leafValues>-0.047 -0.0608 0.0124 0.036</leafValues></_>
<_><internalNodes>1 2 2368 -0.00125 0 -2 2369 -0.00998 -1 -3 2370 0.01157</internalNodes><leafValues>0.0101 -0.007 -0.0668 0.0271</leafValues></_>
<_><internalNodes>1 2 2371 -0.0062 0 -2 2372 -0.09598 -1 -3 2373 -0.02261</internalNodes><leafValues>-0.1566 0.0575 -0.0026 0.0011</leafValues></_>
<_><internalNodes>1 2 2374 0.01273 0 -2 2375 -0.00272 -1 -3 2376 0.00381</internalNodes><leafValues>-0.0479 0.0163 0.0045 0.1233</leafValues></_>
<_><internalNodes>1 2 2377 0.00064 0 -2 2378 0.01138 -1 -3 2379 -0.00089</internalNodes><leafValues>-0.0159 -0.0257 0.0413 0.0584</leafValues></_>
<_><internalNodes>1 2 2380 -0.00845 0 -2 2381 0.02255 -1 -3 2382 0.00095</internalNodes><leafValues>0.0325 -0.0195 0.1744 0.0167</leafValues></_>
<_><internalNodes>1 2 2383 0.00015 0 -2 2384 -0.00266 -1 -3 2385 -0.04337</internalNodes><leafValues>-0.0274 0.1197 0.0237 -0.0402</leafValues></_>
<_><internalNodes>1 2 2386 0.00858 0 -2 2387 0.01974 -1 -3 2388 -0.03616</internalNodes><leafValues>0.0012 -0.1669 0.0677 -0.0196</leafValues></_>
<_><internalNodes>1 2 2389 0.01505 0 -2 2390 0.00137 -1 -3 2391 -0.11813</internalNodes><leafValues>-0.0142 -0.1035 0.0173 0.1539</leafValues></_>
<_><internalNodes>1 2 2392 -0.01663 0 -2 2393 -0.00955 -1 -3 2394 -0.01572</internalNodes><leafValues>0.0679 -0.0373 -0.1113 0.0081</leafValues></_>
<_><internalNodes>1 2 2395 -0.03317 0 -2 2396 0.02701 -1 -3 2397 0.01236</internalNodes><leafValues>0.046 -0.021 -0.0889 0.0201</leafValues></_>
<_><internalNodes>1 2 2398 0.00015 0 -2 2399 0.00314 -1 -3 2400 0.00272</internalNodes><leafValues>-0.0568 0.019 0.0099 -0.0583</leafValues></_>
<_><internalNodes>1 2 2401 -0.01443 0 -2 2402 -0.00754 -1 -3 2403 -0.01266</internalNodes><leafValues>0.0398 -0.0386 -0.104 0.0114</leafValues></_>
<_><internalNodes>1 2 2404 0.01321 0 -2 2405 -0.0123 -1 -3 2406 0.01578</internalNodes><leafValues>-0.0841 0.1178 -1e-04 -0.05</leafValues></_>
<_><internalNodes>1 2 2407 -0.01736 0 -2 2408 0.00046 -1 -3 2409 -0.01181</internalNodes><leafValues>0.0929 -0.0713 -0.0063 0.0006</leafValues></_>
<_><internalNodes>1 2 2410 0.00064 0 -2 2411 0.01602 -1 -3 2412 0.00687</internalNodes><leafValues>0.009 -0.0165 -0.157 -0.1022</leafValues></_>
<_><internalNodes>1 2 2413 0.00351 0 -2 2414 0.01785 -1 -3 2415 0.12473</internalNodes><leafValues>0.0003 -0.0557 0.0692 0.1771</leafValues></_>
<_><internalNodes>1 2 2416 -0.00162 0 -2 2417 0.00369 -1 -3 2418 -0.00156</internalNodes><leafValues>-0.0599 0.03 0.0337 -0.0402</leafValues></_>
<_><internalNodes>1 2 2419 0.00754 0 -2 2420 0.00107 -1 -3 2421 0.00204</internalNodes><leafValues>0.0017 -0.0104 -0.0418 0.0686</leafValues></_>
<_><internalNodes>1 2 2422 0.00107 0 -2 2423 0.0054 -1 -3 2424 0.00259</internalNodes><leafValues>-0.0002 -0.0706 0.0583 0.006</leafValues></_>
<_><internalNodes>1 2 2425 0.00388 0 -2 2426 0.00192 -1 -3 2427 0.00259</internalNodes><leafValues>-0.0123 -0.0311 0.0291 0.1127</leafValues></_>
<_><internalNodes>1 2 2428 0.00876 0 -2 2429 -0.00278 -1 -3 2430 -0.00662</internalNodes><leafValues>-0.0736 0.1075 -0.0009 0.0044</leafValues></_>
<_><internalNodes>1 2 2431 0.0007 0 -2 2432 -0.056 -1 -3 2433 0.02634</internalNodes><leafValues>-0.1079 0.0126 -0.0056 0.0888</leafValues></_>
<_><internalNodes>1 2 2434 0.00058 0 -2 2435 -0.00101 -1 -3 2436 0.04221</internalNodes><leafValues>-0.028 0.0082 0.0176 -0.0885</leafValues></_>
<_><internalNodes>1 2 2437 -0.00406 0 -2 2438 -0.07584 -1 -3 2439 0.00113</internalNodes><leafValues>0.0793 -0.0023 -0.0516 0.0381</leafValues></_>
<_><internalNodes>1 2 2440 0.05276 0 -2 2441 -0.00845 -1 -3 2442 0.04556</internalNodes><leafValues>0.0727 -0.1834 -0.0006 0.0544</leafValues></_>
<_><internalNodes>1 2 2443 -0.00174 0 -2 2444 -0.00583 -1 -3 2445 0.00491</internalNodes><leafValues>0.0299 0.012 -0.0596 -0.0572</leafValues></_>
<_><internalNodes>1 2 2446 0.01437 0 -2 2447 -0.0018 -1 -3 2448 -0.05161</internalNodes><leafValues>-0.05 0.0788 -0.0026 0.0027</leafValues></_>
<_><internalNodes>1 2 2449 0.08591 0 -2 2450 -0.01285 -1 -3 2451 -0.03305</internalNodes><leafValues>0.0482 0.0532 -0.0027 -0.1784</leafValues></_>
<_><internalNodes>1 2 2452 -0.02353 0 -2 2453 0.00101 -1 -3 2454 -3e-05</internalNodes><leafValues>-0.0146 0.0074 0.1117 -0.036</leafValues></_>
<_><internalNodes>1 2 2455 0.01675 0 -2 2456 0.00693 -1 -3 2457 -0.04062</internalNodes><leafValues>-0.0004 -0.0496 -0.0621 0.1017</leafValues></_>
<_><internalNodes>1 2 2458 0.00302 0 -2 2459 -0.01523 -1 -3 2460 0.17166</internalNodes><leafValues>0.0876 -0.0352 0.0031 0.1093</leafValues></_>
<_><internalNodes>1 2 2461 -0.00015 0 -2 2462 0.03378 -1 -3 2463 0.00021</internalNodes><leafValues>-0.0014 -0.0553 0.0669 0.0081</leafValues></_>
<_><internalNodes>1 2 2464 -0.00229 0 -2 2465 -0.01627 -1 -3 2466 0.00424</internalNodes><leafValues>-0.0764 0.0119 0.0069 -0.0424</leafValues></_>
<_><internalNodes>1 2 2467 -0.00247 0 -2 2468 0.00381 -1 -3 2469 0.00217</internalNodes><leafValues>0.034 0.0039 -0.0742 -0.0407</leafValues></_>
<_><internalNodes>1 2 2470 0.08823 0 -2 2471 -0.00998 -1 -3 2472 -0.0062</internalNodes><leafValues>0.0533 0.1999 -0.0077 -0.027</leafValues></_>
<_><internalNodes>1 2 2473 0.01981 0 -2 2474 -0.00198 -1 -3 2475 -0.00388</internalNodes><leafValues>0.016 0.0594 -0.0137 -0.1419</leafValues></_>
<_><internalNodes>1 2 2476 -0.00137 0 -2 2477 0.01877 -1 -3 2478 0.03891</internalNodes><leafValues>-0.0262 0.0229 0.0522 -0.0558</leafValues></_>
<_><internalNodes>1 2 2479 3e-05 0 -2 2480 -0.0029 -1 -3 2481 -0.00467</internalNodes><leafValues>0.0327 -0.0277 -0.0562 0.0274</leafValues></_>
<_><internalNodes>1 2 2482 -0.00027 0 -2 2483 0.00577 -1 -3 2484 -0.00412</internalNodes><leafValues>-0.0033 0.0075 0.0492 -0.0386</leafValues></_>
<_><internalNodes>1 2 2485 0.01578 0 -2 2486 0.00632 -1 -3 2487 -0.02322</internalNodes><leafValues>-0.0025 0.0172 0.0311 -0.1206</leafValues></_>
<_><internalNodes>1 2 2488 0.00375 0 -2 2489 0.00986 -1 -3 2490 0.00882</internalNodes><leafValues>-0.002 0.0008 -0.1071 0.1033</leafValues></_>
<_><internalNodes>1 2 2491 0.00381 0 -2 2492 0.00052 -1 -3 2493 0.0239</internalNodes><leafValues>-0.0136 -0.1368 0.0186 -0.0083</leafValues></_>
<_><internalNodes>1 2 2494 -0.08926 0 -2 2495 9e-05 -1 -3 2496 0.00089</internalNodes><leafValues>-0.0467 0.0022 0.0592 -0.0598</leafValues></_>
<_><internalNodes>1 2 2497 0.00198 0 -2 2498 -0.00143 -1 -3 2499 -0.00974</internalNodes><leafValues>0.0171 0.0947 -0.0152 0.0081</leafValues></_>
<_><internalNodes>1 2 2500 -0.01114 0 -2 2501 0.00101 -1 -3 2502 0.0079</internalNodes><leafValues>0.0776 -0.0135 -0.056 0.0371</leafValues></_>
<_><internalNodes>1 2 2503 0.07083 0 -2 2504 -0.00168 -1 -3 2505 -0.00143</internalNodes><leafValues>-0.039 0.1059 0.0042 -0.0172</leafValues></_>
<_><internalNodes>1 2 2506 0.00381 0 -2 2507 -0.0065 -1 -3 2508 -0.03348</internalNodes><leafValues>-0.0474 0.078 0.0094 -0.0577</leafValues></_>
<_><internalNodes>1 2 2509 -0.00546 0 -2 2510 0.00357 -1 -3 2511 0.00436</internalNodes><leafValues>-0.0012 0.0024 0.0858 -0.0537</leafValues></_>
<_><internalNodes>1 2 2512 -0.00247 0 -2 2513 -0.00711 -1 -3 2514 0.01224</internalNodes><leafValues>0.0169 0.0021 -0.0537 0.0622</leafValues></_>
<_><internalNodes>1 2 2515 0.00125 0 -2 2516 -0.01279 -1 -3 2517 -0.0181</internalNodes><leafValues>-0.0096 0.0255 0.0248 -0.0833</leafValues></_>
<_><internalNodes>1 2 2518 -0.00174 0 -2 2519 0.0372 -1 -3 2520 0.00693</internalNodes><leafValues>0.0469 -0.0011 -0.042 -0.0522</leafValues></_>
<_><internalNodes>1 2 2521 0.03195 0 -2 2522 -0.00443 -1 -3 2523 -0.02029</internalNodes><leafValues>-0.0585 -0.0823 0.0009 0.0879</leafValues></_>
<_><internalNodes>1 2 2524 -0.04318 0 -2 2525 -0.00308 -1 -3 2526 0.00613</internalNodes><leafValues>0.0511 0.0199 -0.0459 -0.0354</leafValues></_>
<_><internalNodes>1 2 2527 0.00406 0 -2 2528 0.009 -1 -3 2529 -0.00406</internalNodes><leafValues>0.0008 0.1804 -0.0714 0.0144</leafValues></_>
<_><internalNodes>1 2 2530 0.0004 0 -2 2531 0.00259 -1 -3 2532 0.00345</internalNodes><leafValues>-0.0265 -0.0301 0.0244 0.0336</leafValues></_>
<_><internalNodes>1 2 2533 -0.00247 0 -2 2534 -0.04733 -1 -3 2535 0.00046</internalNodes><leafValues>0.0236 0.0222 -0.0619 -0.0214</leafValues></_>
<_><internalNodes>1 2 2536 -0.02701 0 -2 2537 -0.21182 -1 -3 2538 0.0054</internalNodes><leafValues>-0.2157 -0.012 0.0506 0.0775</leafValues></_>
<_><internalNodes>1 2 2539 -0.00888 0 -2 2540 -0.00467 -1 -3 2541 -0.00119</internalNodes><leafValues>0.0752 0.013 0.0012 -0.0289</leafValues></_>
<_><internalNodes>1 2 2542 0.00388 0 -2 2543 0.00229 -1 -3 2544 0.01614</internalNodes><leafValues>0.0002 -0.0115 -0.0454 0.1127</leafValues></_>
<_><internalNodes>1 2 2545 0.01187 0 -2 2546 -0.02249 -1 -3 2547 -0.00485</internalNodes><leafValues>-0.0102 0.0165 0.0182 -0.1376</leafValues></_>
<_><internalNodes>1 2 2548 -0.02707 0 -2 2549 -0.11356 -1 -3 2550 -0.01028</internalNodes><leafValues>-0.1686 0.0387 0.1443 -0.009</leafValues></_>
<_><internalNodes>1 2 2551 0.00211 0 -2 2552 -0.00247 -1 -3 2553 -0.01981</internalNodes><leafValues>0.0239 0.0398 -0.0098 -0.0673</leafValues></_>
<_><internalNodes>1 2 2554 -0.00925 0 -2 2555 0.00198 -1 -3 2556 0.00198</internalNodes><leafValues>-0.0516 0.0071 0.0726 -0.0478</leafValues></_>
<_><internalNodes>1 2 2557 0.00577 0 -2 2558 0.00864 -1 -3 2559 0.00412</internalNodes><leafValues>0.0118 -0.0602 -0.0317 0.0465</leafValues></_>
<_><internalNodes>1 2 2560 0.03171 0 -2 2561 -0.00418 -1 -3 2562 0.03415</internalNodes><leafValues>0.0763 0.0727 -0.008 -0.0762</leafValues></_>
<_><internalNodes>1 2 2563 0.00327 0 -2 2564 0.00504 -1 -3 2565 -0.01743</internalNodes><leafValues>0.0105 0.078 -0.0411 -0.0488</leafValues></_>
<_><internalNodes>1 2 2566 0.00699 0 -2 2567 0.00925 -1 -3 2568 -0.00516</internalNodes><leafValues>-0.0022 -0.0042 -0.0432 0.0638</leafValues></_>
<_><internalNodes>1 2 2569 -0.01743 0 -2 2570 0.03342 -1 -3 2571 0.082</internalNodes><leafValues>-0.0743 0.0067 0.0566 -0.1844</leafValues></_>
<_><internalNodes>1 2 2572 0.00485 0 -2 2573 -9e-05 -1 -3 2574 -0.00027</internalNodes><leafValues>0.0081 0.0558 -0.0349 -0.0232</leafValues></_>
<_><internalNodes>1 2 2575 -0.01602 0 -2 2576 0.00858 -1 -3 2577 -3e-05</internalNodes><leafValues>-0.08 0.018 0.0554 -0.0131</leafValues></_>
<_><internalNodes>1 2 2578 0.00479 0 -2 2579 0.0004 -1 -3 2580 -0.03867</internalNodes><leafValues>-0.0124 -0.2111 0.0203 0.0919</leafValues></_>
<_><internalNodes>1 2 2581 0.00571 0 -2 2582 0.00082 -1 -3 2583 0.01077</internalNodes><leafValues>0.0162 -0.0591 -0.0169 0.0711</leafValues></_>
<_><internalNodes>1 2 2584 0.01004 0 -2 2585 -0.18375 -1 -3 2586 0.00143</internalNodes><leafValues>0.0163 0.0755 -0.0169 -0.0298</leafValues></_>
<_><internalNodes>1 2 2587 0.05551 0 -2 2588 -0.00143 -1 -3 2589 -0.00333</internalNodes><leafValues>0.0246 0.1048 -0.0073 -0.273</leafValues></_>
<_><internalNodes>1 2 2590 0.0007 0 -2 2591 -0.01517 -1 -3 2592 -0.00015</internalNodes><leafValues>0.055 -0.0898 0.0044 -0.0074</leafValues></_>
<_><internalNodes>1 2 2593 0.00174 0 -2 2594 -0.0007 -1 -3 2595 0.00162</internalNodes><leafValues>0.0183 0.0427 -0.0304 -0.026</leafValues></_>
<_><internalNodes>1 2 2596 0.0015 0 -2 2597 -0.00589 -1 -3 2598 -0.00198</internalNodes><leafValues>0.0329 -0.0365 -0.0247 0.0335</leafValues></_>
<_><internalNodes>1 2 2599 0.02524 0 -2 2600 -0.00034 -1 -3 2601 -0.00253</internalNodes><leafValues>-0.0466 0.0157 0.0381 -0.042</leafValues></_>
<_><internalNodes>1 2 2602 -0.00089 0 -2 2603 0.00076 -1 -3 2604 0.00162</internalNodes><leafValues>-0.0033 -0.0352 0.0462 0.0185</leafValues></_>
<_><internalNodes>1 2 2605 0.00906 0 -2 2606 0.00607 -1 -3 2607 0.01791</internalNodes><leafValues>0.0127 -0.0593 -0.0416 0.0815</leafValues></_>
<_><internalNodes>1 2 2608 0.00174 0 -2 2609 0.00113 -1 -3 2610 -0.03152</internalNodes><leafValues>0.0165 0.097 -0.0228 -0.0433</leafValues></_>
<_><internalNodes>1 2 2611 -0.00119 0 -2 2612 -0.03555 -1 -3 2613 -0.02365</internalNodes><leafValues>0.0805 0.0885 -0.0507 0.0029</leafValues></_>
<_><internalNodes>1 2 2614 0.0018 0 -2 2615 0.00577 -1 -3 2616 0.01022</internalNodes><leafValues>-0.0183 0.0026 0.0223 0.0736</leafValues></_>
<_><internalNodes>1 2 2617 -0.02249 0 -2 2618 0.00272 -1 -3 2619 0.00266</internalNodes><leafValues>-0.1268 0.0089 0.0514 -0.0377</leafValues></_>
<_><internalNodes>1 2 2620 -0.05661 0 -2 2621 0.04965 -1 -3 2622 0.00253</internalNodes><leafValues>-0.0823 -0.0117 0.0885 0.017</leafValues></_>
<_><internalNodes>1 2 2623 0.00821 0 -2 2624 0.00296 -1 -3 2625 0.009</internalNodes><leafValues>0.0011 -0.0003 -0.0463 0.0917</leafValues></_>
<_><internalNodes>1 2 2626 0.00174 0 -2 2627 0.00174 -1 -3 2628 0.00412</internalNodes><leafValues>0.0031 0.0032 -0.0288 0.0831</leafValues></_>
<_><internalNodes>1 2 2629 0.00217 0 -2 2630 0.00052 -1 -3 2631 0.00125</internalNodes><leafValues>0.0176 -0.0701 -0.0174 0.0396</leafValues></_>
<_><internalNodes>1 2 2632 -0.00046 0 -2 2633 0.00906 -1 -3 2634 -0.00095</internalNodes><leafValues>-0.0077 0.0392 -0.0897 -0.0016</leafValues></_>
<_><internalNodes>1 2 2635 -0.01175 0 -2 2636 -0.00436 -1 -3 2637 0.36606</internalNodes><leafValues>-0.1081 -0.0097 0.0424 0.0785</leafValues></_>
<_><internalNodes>1 2 2638 0.00095 0 -2 2639 0.0043 -1 -3 2640 0.02817</internalNodes><leafValues>-0.0016 0.0449 -0.0481 -0.046</leafValues></_>
<_><internalNodes>1 2 2641 0.14407 0 -2 2642 -0.01035 -1 -3 2643 0.00894</internalNodes><leafValues>-0.0425 -0.0031 0.0021 0.1159</leafValues></_>
<_><internalNodes>1 2 2644 -0.00931 0 -2 2645 0.01114 -1 -3 2646 0.00534</internalNodes><leafValues>0.0025 -0.0252 0.0655 0.0187</leafValues></_>
<_><internalNodes>1 2 2647 0.00534 0 -2 2648 0.00601 -1 -3 2649 -0.03238</internalNodes><leafValues>0.0143 -0.1235 -0.0198 -0.0129</leafValues></_>
<_><internalNodes>1 2 2650 -0.04965 0 -2 2651 0.00021 -1 -3 2652 -0.0018</internalNodes><leafValues>-0.0427 0.007 0.058 -0.0375</leafValues></_>
<_><internalNodes>1 2 2653 -0.00424 0 -2 2654 0.0463 -1 -3 2655 -0.00577</internalNodes><leafValues>0.0753 0.0255 -0.0446 -0.0123</leafValues></_>
<_><internalNodes>1 2 2656 -0.04617 0 -2 2657 -0.01224 -1 -3 2658 -0.0007</internalNodes><leafValues>-0.1276 0.0214 -0.0141 -0.0135</leafValues></_>
<_><internalNodes>1 2 2659 0.04794 0 -2 2660 -0.02921 -1 -3 2661 0.0668</internalNodes><leafValues>0.0548 0.0468 -0.0089 -0.0894</leafValues></_>
<_><internalNodes>1 2 2662 -0.01089 0 -2 2663 -0.00046 -1 -3 2664 0.00217</internalNodes><leafValues>-0.0215 0.0058 0.0734 -0.0402</leafValues></_>
<_><internalNodes>1 2 2665 -0.00119 0 -2 2666 0.00186 -1 -3 2667 -0.0192</internalNodes><leafValues>0.0553 -0.0696 -0.0133 -0.0058</leafValues></_>
<_><internalNodes>1 2 2668 0.00046 0 -2 2669 -0.07791 -1 -3 2670 0.00223</internalNodes><leafValues>-0.0475 0.0381 -0.0023 -0.0252</leafValues></_>
<_><internalNodes>1 2 2671 -0.00211 0 -2 2672 0.08151 -1 -3 2673 -0.00064</internalNodes><leafValues>0.0214 0.0098 0.1607 -0.0194</leafValues></_>
<_><internalNodes>1 2 2674 0.01981 0 -2 2675 -0.00186 -1 -3 2676 0.01749</internalNodes><leafValues>-0.0374 0.1235 0.0045 -0.0054</leafValues></_>
<_><internalNodes>1 2 2677 -0.00174 0 -2 2678 -0.00699 -1 -3 2679 0.01736</internalNodes><leafValues>0.0854 -1e-04 0.0059 -0.0569</leafValues></_>
<_><internalNodes>1 2 2680 0.00351 0 -2 2681 -0.00497 -1 -3 2682 0.00638</internalNodes><leafValues>-0.1036 0.0027 -0.0087 0.0481</leafValues></_>
<_><internalNodes>1 2 2683 -0.0004 0 -2 2684 0.00436 -1 -3 2685 -0.00058</internalNodes><leafValues>0.0369 0.01 -0.0577 -0.0274</leafValues></_>
<_><internalNodes>1 2 2686 0.07492 0 -2 2687 -0.00198 -1 -3 2688 0.02066</internalNodes><leafValues>-0.0219 -0.1929 0.0136 0.0517</leafValues></_>
<_><internalNodes>1 2 2689 0.01791 0 -2 2690 0.00784 -1 -3 2691 0.02658</internalNodes><leafValues>0.002 0.0384 -0.0664 0.1882</leafValues></_>
<_><internalNodes>1 2 2692 -0.00223 0 -2 2693 -0.01547 -1 -3 2694 0.0054</internalNodes><leafValues>0.0314 -0.0081 -0.0733 0.0258</leafValues></_>
<_><internalNodes>1 2 2695 0.00375 0 -2 2696 -0.00455 -1 -3 2697 0.01205</internalNodes><leafValues>-0.0273 -0.0912 0.0108 0.0167</leafValues></_>
<_><internalNodes>1 2 2698 0.00143 0 -2 2699 -0.00235 -1 -3 2700 0.01181</internalNodes><leafValues>0.0214 -0.0462 -0.0122 0.0557</leafValues></_>
<_><internalNodes>1 2 2701 0.09232 0 -2 2702 0.00571 -1 -3 2703 -0.14688</internalNodes><leafValues>-0.0077 0.1396 0.0166 -0.1401</leafValues></_>
<_><internalNodes>1 2 2704 -0.00961 0 -2 2705 -0.01688 -1 -3 2706 0.32602</internalNodes><leafValues>0.0361 0.019 -0.0276 -0.0575</leafValues></_>
<_><internalNodes>1 2 2707 0.01736 0 -2 2708 0.00137 -1 -3 2709 0.04398</internalNodes><leafValues>-0.0257 -0.0149 0.0092 0.0826</leafValues></_>
<_><internalNodes>1 2 2710 -0.21548 0 -2 2711 0.09653 -1 -3 2712 0.01028</internalNodes><leafValues>0.0641 -0.0263 -0.0562 0.0208</leafValues></_>
<_><internalNodes>1 2 2713 0.00143 0 -2 2714 0.00046 -1 -3 2715 0.00247</internalNodes><leafValues>-0.0286 -0.0163 0.0142 0.0454</leafValues></_>
<_><internalNodes>1 2 2716 -0.00876 0 -2 2717 -0.00406 -1 -3 2718 0.00821</internalNodes><leafValues>0.0998 0.0006 0.0037 -0.0788</leafValues></_>
<_><internalNodes>1 2 2719 -0.00089 0 -2 2720 0.00174 -1 -3 2721 -0.00247</internalNodes><leafValues>-0.0521 -0.016 0.0263 0.0271</leafValues></_>
<_><internalNodes>1 2 2722 -0.00101 0 -2 2723 0.00021 -1 -3 2724 -0.01181</internalNodes><leafValues>-0.0612 -0.0143 0.0346 0.0165</leafValues></_>
<_><internalNodes>1 2 2725 0.03445 0 -2 2726 -0.00174 -1 -3 2727 -0.03598</internalNodes><leafValues>-0.0191 -0.1974 0.011 -0.0457</leafValues></_>
<_><internalNodes>1 2 2728 0.00266 0 -2 2729 0.0264 -1 -3 2730 -0.0062</internalNodes><leafValues>-0.0009 0.0493 0.0459 -0.054</leafValues></_>
<_><internalNodes>1 2 2731 0.3765 0 -2 2732 0.01828 -1 -3 2733 0.01889</internalNodes><leafValues>-0.0015 0.1614 -0.1279 -0.0804</leafValues></_>
<_><internalNodes>1 2 2734 -0.00089 0 -2 2735 0.02548 -1 -3 2736 -0.00729</internalNodes><leafValues>0.0044 0.0424 -0.0848 -0.001</leafValues></_>
<_><internalNodes>1 2 2737 0.00656 0 -2 2738 -0.0007 -1 -3 2739 0.02548</internalNodes><leafValues>0.0082 0.0464 -0.0395 -0.0295</leafValues></_>
<_><internalNodes>1 2 2740 -0.0032 0 -2 2741 0.02518 -1 -3 2742 -0.00955</internalNodes><leafValues>-0.071 0.0817 0.0004 0.0016</leafValues></_>
<_><internalNodes>1 2 2743 -0.00107 0 -2 2744 -0.00943 -1 -3 2745 9e-05</internalNodes><leafValues>-0.0219 -0.0329 0.0412 0.0038</leafValues></_>
<_><internalNodes>1 2 2746 -0.15518 0 -2 2747 -0.01517 -1 -3 2748 -0.03244</internalNodes><leafValues>0.1322 -0.0348 -0.0445 0.0035</leafValues></_>
<_><internalNodes>1 2 2749 -0.12393 0 -2 2750 0.15317 -1 -3 2751 0.04373</internalNodes><leafValues>-0.3331 -0.0036 0.1529 0.042</leafValues></_>
<_><internalNodes>1 2 2752 0.03769 0 -2 2753 -0.00546 -1 -3 2754 0.01602</internalNodes><leafValues>-0.0105 -0.0983 0.0284 -0.0027</leafValues></_>
<_><internalNodes>1 2 2755 -0.00577 0 -2 2756 -0.01688 -1 -3 2757 0.00443</internalNodes><leafValues>0.0002 0.0105 -0.1731 -0.0238</leafValues></_>
<_><internalNodes>1 2 2758 -0.00198 0 -2 2759 0.00345 -1 -3 2760 0.00186</internalNodes><leafValues>-0.0192 -0.0328 0.0514 0.0079</leafValues></_>
<_><internalNodes>1 2 2761 0.00113 0 -2 2762 0.00345 -1 -3 2763 0.00742</internalNodes><leafValues>-0.0016 -0.0421 0.0277 0.0691</leafValues></_>
<_><internalNodes>1 2 2764 0.18704 0 -2 2765 -0.00204 -1 -3 2766 0.03073</internalNodes><leafValues>-0.028 0.1417 0.0063 -0.0436</leafValues></_>
<_><internalNodes>1 2 2767 -0.00119 0 -2 2768 -0.02072 -1 -3 2769 0.02402</internalNodes><leafValues>0.0686 0.0119 -0.0012 -0.0455</leafValues></_>
<_><internalNodes>1 2 2770 -0.00577 0 -2 2771 0.00259 -1 -3 2772 -0.01682</internalNodes><leafValues>-0.049 -0.0377 0.0621 0.0147</leafValues></_>
<_><internalNodes>1 2 2773 0.25986 0 -2 2774 -0.00516 -1 -3 2775 0.05142</internalNodes><leafValues>0.0235 0.011 -0.0039 -0.2021</leafValues></_>
<_><internalNodes>1 2 2776 -0.00082 0 -2 2777 -0.11447 -1 -3 2778 -0.00888</internalNodes><leafValues>-0.1104 -0.0061 -0.0051 0.0321</leafValues></_>
<_><internalNodes>1 2 2779 -0.00351 0 -2 2780 -0.06332 -1 -3 2781 -0.00998</internalNodes><leafValues>0.0244 -0.0232 -0.0718 0.0123</leafValues></_>
<_><internalNodes>1 2 2782 0.00821 0 -2 2783 0.00046 -1 -3 2784 -0.07211</internalNodes><leafValues>-0.0193 -0.0803 0.0168 0.0545</leafValues></_>
<_><internalNodes>1 2 2785 0.00406 0 -2 2786 -0.00058 -1 -3 2787 0.00223</internalNodes><leafValues>0.0222 0.0686 -0.0144 -0.0863</leafValues></_>
<_><internalNodes>1 2 2788 -0.00137 0 -2 2789 0.00107 -1 -3 2790 -0.03629</internalNodes><leafValues>0.0472 0.0216 -0.0114 -0.0143</leafValues></_>
<_><internalNodes>1 2 2791 0.00119 0 -2 2792 0.00113 -1 -3 2793 0.353</internalNodes><leafValues>0.003 0.0222 -0.0388 0.1511</leafValues></_>
<_><internalNodes>1 2 2794 -0.00082 0 -2 2795 -0.00778 -1 -3 2796 -0.00089</internalNodes><leafValues>-0.043 0.0072 0.0419 -0.0303</leafValues></_>
<_><internalNodes>1 2 2797 -0.004 0 -2 2798 0.00534 -1 -3 2799 0.02658</internalNodes><leafValues>-0.04 0.0052 0.0427 0.1001</leafValues></_>
<_><internalNodes>1 2 2800 0.00143 0 -2 2801 0.01028 -1 -3 2802 -0.08066</internalNodes><leafValues>0.0167 0.0178 -0.0251 -0.0462</leafValues></_>
<_><internalNodes>1 2 2803 -0.00882 0 -2 2804 0.00565 -1 -3 2805 -0.10117</internalNodes><leafValues>0.0406 0.0154 -0.0433 -0.0457</leafValues></_>
<_><internalNodes>1 2 2806 0.01401 0 -2 2807 0.00107 -1 -3 2808 -0.0101</internalNodes><leafValues>-0.0197 0.1319 0.0146 0.0038</leafValues></_>
<_><internalNodes>1 2 2809 0.00784 0 -2 2810 -0.0062 -1 -3 2811 -0.00723</internalNodes><leafValues>-0.0387 0.0162 0.0022 0.0926</leafValues></_>
<_><internalNodes>1 2 2812 0.00125 0 -2 2813 -0.00253 -1 -3 2814 3e-05</internalNodes><leafValues>-0.0574 -0.0162 -0.0027 0.0608</leafValues></_>
<_><internalNodes>1 2 2815 -0.00021 0 -2 2816 0.02573 -1 -3 2817 0.01523</internalNodes><leafValues>0.0251 -0.0089 -0.0344 -0.0822</leafValues></_>
<_><internalNodes>1 2 2818 -0.00015 0 -2 2819 -0.01175 -1 -3 2820 -0.01108</internalNodes><leafValues>0.0634 0.0254 0.0064 -0.057</leafValues></_>
<_><internalNodes>1 2 2821 0.00137 0 -2 2822 -0.00156 -1 -3 2823 -0.00583</internalNodes><leafValues>-0.015 0.049 0.0221 -0.0573</leafValues></_>
<_><internalNodes>1 2 2824 0.00021 0 -2 2825 -0.01474 -1 -3 2826 -0.00143</internalNodes><leafValues>-0.0519 0.0106 0.0193 -0.0541</leafValues></_>
<_><internalNodes>1 2 2827 0.00406 0 -2 2828 -0.01944 -1 -3 2829 0.01254</internalNodes><leafValues>-0.0849 -0.0562 0.0065 0.1344</leafValues></_>
<_><internalNodes>1 2 2830 0.00168 0 -2 2831 -0.02036 -1 -3 2832 -0.00943</internalNodes><leafValues>0.0291 0.0027 -0.0124 0.0981</leafValues></_>
<_><internalNodes>1 2 2833 0.00217 0 -2 2834 0.00296 -1 -3 2835 0.0159</internalNodes><leafValues>-0.0194 -0.0394 0.0218 0.069</leafValues></_>
<_><internalNodes>1 2 2836 -0.01364 0 -2 2837 -0.06522 -1 -3 2838 0.08792</internalNodes><leafValues>-0.167 -0.0096 0.0615 0.0519</leafValues></_>
<_><internalNodes>1 2 2839 0.00534 0 -2 2840 0.00235 -1 -3 2841 0.00943</internalNodes><leafValues>0.0014 0.0187 -0.0387 0.1386</leafValues></_>
<_><internalNodes>1 2 2842 -0.00534 0 -2 2843 0.0571 -1 -3 2844 -0.00082</internalNodes><leafValues>-0.0657 -0.02 0.0771 0.0211</leafValues></_>
<_><internalNodes>1 2 2845 -0.00027 0 -2 2846 -0.00089 -1 -3 2847 0.00375</internalNodes><leafValues>-0.0233 -0.0047 0.0303 -0.0447</leafValues></_>
<_><internalNodes>1 2 2848 -0.0054 0 -2 2849 3e-05 -1 -3 2850 -0.00015</internalNodes><leafValues>-0.0098 -0.0171 -0.095 0.0197</leafValues></_>
<_><internalNodes>1 2 2851 0.00107 0 -2 2852 0.00137 -1 -3 2853 0.01865</internalNodes><leafValues>-0.02 0.051 0.0213 -0.0378</leafValues></_>
<_><internalNodes>1 2 2854 0.00113 0 -2 2855 -0.00198 -1 -3 2856 -0.05099</internalNodes><leafValues>0.0274 -0.0854 -0.0268 0.0282</leafValues></_>
<_><internalNodes>1 2 2857 0.00046 0 -2 2858 0.01144 -1 -3 2859 -0.00021</internalNodes><leafValues>-0.0256 -0.0435 0.0149 0.0291</leafValues></_>
<_><internalNodes>1 2 2860 0.00174 0 -2 2861 0.00253 -1 -3 2862 0.0054</internalNodes><leafValues>-0.0203 -0.0142 0.0172 0.0605</leafValues></_>
<_><internalNodes>1 2 2863 -0.0087 0 -2 2864 -0.02164 -1 -3 2865 0.0018</internalNodes><leafValues>0.0721 0.0029 -0.0111 -0.0398</leafValues></_>
<_><internalNodes>1 2 2866 -0.00436 0 -2 2867 0.0206 -1 -3 2868 0.02548</internalNodes><leafValues>-0.0584 0.0062 0.0191 0.0933</leafValues></_>
<_><internalNodes>1 2 2869 -0.00095 0 -2 2870 0.00607 -1 -3 2871 0.01022</internalNodes><leafValues>0.0482 0.0036 -0.0273 -0.0495</leafValues></_>
<_><internalNodes>1 2 2872 -0.00027 0 -2 2873 -0.00656 -1 -3 2874 -0.0032</internalNodes><leafValues>0.0387 0.002 -0.0067 -0.0409</leafValues></_>
<_><internalNodes>1 2 2875 -0.00595 0 -2 2876 -0.00229 -1 -3 2877 0.00217</internalNodes><leafValues>-0.0461 0.0063 0.0314 -0.0639</leafValues></_>
<_><internalNodes>1 2 2878 0.00729 0 -2 2879 -0.00296 -1 -3 2880 -0.00229</internalNodes><leafValues>-0.0266 0.0013 0.0133 -0.093</leafValues></_>
<_><internalNodes>1 2 2881 0.10001 0 -2 2882 0.03653 -1 -3 2883 -0.01791</internalNodes><leafValues>-0.0025 0.1097 0.0736 -0.2841</leafValues></_>
<_><internalNodes>1 2 2884 0.0726 0 -2 2885 -0.00119 -1 -3 2886 -0.02023</internalNodes><leafValues>-0.031 -0.0362 0.0047 0.1738</leafValues></_>
<_><internalNodes>1 2 2887 -0.01053 0 -2 2888 -0.00858 -1 -3 2889 0.0126</internalNodes><leafValues>0.1808 0.0028 0.019 -0.082</leafValues></_>
<_><internalNodes>1 2 2890 -0.00723 0 -2 2891 -0.05844 -1 -3 2892 0.00015</internalNodes><leafValues>-0.1194 0.0078 0.0736 -0.0215</leafValues></_>
<_><internalNodes>1 2 2893 0.00131 0 -2 2894 0.00278 -1 -3 2895 0.00565</internalNodes><leafValues>0.0225 -0.0492 -0.0298 0.0308</leafValues></_>
<_><internalNodes>1 2 2896 0.00565 0 -2 2897 -0.00168 -1 -3 2898 0.02054</internalNodes><leafValues>0.0165 0.0628 -0.0165 -0.0397</leafValues></_>
<_><internalNodes>1 2 2899 -0.00021 0 -2 2900 0.00021 -1 -3 2901 -0.00479</internalNodes><leafValues>0.0289 -0.0573 -0.0111 -0.0052</leafValues></_>
<_><internalNodes>1 2 2902 0.05539 0 -2 2903 0.00015 -1 -3 2904 -0.03354</internalNodes><leafValues>-0.0179 -0.1149 0.0188 0.0054</leafValues></_>
<_><internalNodes>1 2 2905 0.01193 0 -2 2906 0.00357 -1 -3 2907 -0.0361</internalNodes><leafValues>-0.0009 -0.0094 0.0307 -0.1404</leafValues></_>
<_><internalNodes>1 2 2908 0.00992 0 -2 2909 0.01572 -1 -3 2910 0.00021</internalNodes><leafValues>-0.038 -0.0236 0.0063 0.0423</leafValues></_>
<_><internalNodes>1 2 2911 -0.00192 0 -2 2912 0.0065 -1 -3 2913 -0.02286</internalNodes><leafValues>0.0245 -0.0727 -0.0406 -0.0034</leafValues></_>
<_><internalNodes>1 2 2914 0.00571 0 -2 2915 0.00705 -1 -3 2916 0.01413</internalNodes><leafValues>-0.0275 0.0279 0.0157 -0.0289</leafValues></_>
<_><internalNodes>1 2 2917 0.00223 0 -2 2918 0.02652 -1 -3 2919 -0.09274</internalNodes><leafValues>0.0006 0.0685 0.044 -0.0662</leafValues></_>
<_><internalNodes>1 2 2920 0.0065 0 -2 2921 0.00339 -1 -3 2922 -0.07352</internalNodes><leafValues>0.0041 -0.129 -0.0356 0.0822</leafValues></_>
<_><internalNodes>1 2 2923 0.00137 0 -2 2924 0.00241 -1 -3 2925 0.00217</internalNodes><leafValues>-0.0228 0.0354 0.0097 -0.0538</leafValues></_>
<_><internalNodes>1 2 2926 0.00284 0 -2 2927 -0.02548 -1 -3 2928 0.00436</internalNodes><leafValues>-0.0507 0.0185 0.0127 -0.0609</leafValues></_>
<_><internalNodes>1 2 2929 0.00021 0 -2 2930 0.04367 -1 -3 2931 0.04721</internalNodes><leafValues>0.0127 -0.0254 -0.0923 0.062</leafValues></_>
<_><internalNodes>1 2 2932 -0.00137 0 -2 2933 -0.02017 -1 -3 2934 0.00076</internalNodes><leafValues>-0.0076 -0.0272 0.049 0.0202</leafValues></_>
<_><internalNodes>1 2 2935 -0.02621 0 -2 2936 -0.10782 -1 -3 2937 0.00076</internalNodes><leafValues>0.1459 -0.0111 -0.0705 0.0176</leafValues></_>
<_><internalNodes>1 2 2938 -0.00699 0 -2 2939 -0.00211 -1 -3 2940 -0.02286</internalNodes><leafValues>0.0692 0.0329 -0.0133 -0.0132</leafValues></_>
<_><internalNodes>1 2 2941 0.00327 0 -2 2942 0.00418 -1 -3 2943 0.00168</internalNodes><leafValues>0.0232 -0.0363 -0.023 0.0335</leafValues></_>
<_><internalNodes>1 2 2944 -0.00131 0 -2 2945 9e-05 -1 -3 2946 0.00076</internalNodes><leafValues>-0.0578 0.0178 0.006 -0.0161</leafValues></_>
<_><internalNodes>1 2 2947 -0.00143 0 -2 2948 -0.00375 -1 -3 2949 -0.16122</internalNodes><leafValues>0.0389 0.0688 -0.0037 -0.0172</leafValues></_>
<_><internalNodes>1 2 2950 -0.04196 0 -2 2951 0.00876 -1 -3 2952 0.00113</internalNodes><leafValues>0.0239 -0.0384 0.2278 0.0067</leafValues></_>
<_><internalNodes>1 2 2953 -0.00156 0 -2 2954 -0.0834 -1 -3 2955 0.00357</internalNodes><leafValues>0.1273 0.0122 -0.0478 -0.0293</leafValues></_>
<_><internalNodes>1 2 2956 0.01517 0 -2 2957 0.01523 -1 -3 2958 -0.00583</internalNodes><leafValues>-0.017 -0.0309 0.0533 0.043</leafValues></_>
<_><internalNodes>1 2 2959 -9e-05 0 -2 2960 -0.00626 -1 -3 2961 -0.00284</internalNodes><leafValues>-0.0311 0.0031 0.02 -0.0516</leafValues></_>
<_><internalNodes>1 2 2962 -0.0051 0 -2 2963 0.02609 -1 -3 2964 -0.00034</internalNodes><leafValues>-0.065 -0.017 0.0468 0.019</leafValues></_>
<_><internalNodes>1 2 2965 0.00858 0 -2 2966 0.00198 -1 -3 2967 -0.15598</internalNodes><leafValues>0.0026 -0.0499 -0.0517 0.0593</leafValues></_>
<_><internalNodes>1 2 2968 0.01492 0 -2 2969 -0.01199 -1 -3 2970 0.0087</internalNodes><leafValues>-0.0223 -0.041 0.0117 -0.2305</leafValues></_>
<_><internalNodes>1 2 2971 0.00308 0 -2 2972 0.00528 -1 -3 2973 0.00314</internalNodes><leafValues>0.0072 0.0211 -0.0416 -0.065</leafValues></_>
<_><internalNodes>1 2 2974 -0.19357 0 -2 2975 -0.02182 -1 -3 2976 -0.00192</internalNodes><leafValues>0.1282 0.0183 -0.22 -0.0111</leafValues></_>
<_><internalNodes>1 2 2977 0.00406 0 -2 2978 -0.00839 -1 -3 2979 -0.03543</internalNodes><leafValues>0.0432 0.026 0.0014 -0.0701</leafValues></_>
<_><internalNodes>1 2 2980 0.12936 0 -2 2981 0.00064 -1 -3 2982 0.02011</internalNodes><leafValues>-0.0055 -0.0391 0.031 -0.1983</leafValues></_>
<_><internalNodes>1 2 2983 -0.00253 0 -2 2984 0.00113 -1 -3 2985 -0.00424</internalNodes><leafValues>-0.0125 -0.0491 0.0389 0.0005</leafValues></_>
<_><internalNodes>1 2 2986 0.02493 0 -2 2987 -0.00882 -1 -3 2988 0.03171</internalNodes><leafValues>-0.0606 -0.1494 0.006 0.0075</leafValues></_>
<_><internalNodes>1 2 2989 -0.01529 0 -2 2990 -0.00998 -1 -3 2991 -0.01645</internalNodes><leafValues>0.017 -0.0773 -0.0196 0.0534</leafValues></_>
<_><internalNodes>1 2 2992 -0.00253 0 -2 2993 -0.00424 -1 -3 2994 0.00601</internalNodes><leafValues>0.0672 -0.0003 -0.0018 -0.0426</leafValues></_>
<_><internalNodes>1 2 2995 0.00174 0 -2 2996 -0.01102 -1 -3 2997 -0.00131</internalNodes><leafValues>-0.0345 0.026 0.0146 -0.0867</leafValues></_>
<_><internalNodes>1 2 2998 0.00693 0 -2 2999 -0.0029 -1 -3 3000 0.00143</internalNodes><leafValues>0.0054 0.0384 -0.0596 -0.0607</leafValues></_>
<_><internalNodes>1 2 3001 -0.00211 0 -2 3002 -0.00186 -1 -3 3003 0.00162</internalNodes><leafValues>0.0506 -0.0266 -0.0075 0.0145</leafValues></_>
<_><internalNodes>1 2 3004 0.0007 0 -2 3005 -0.02383 -1 -3 3006 0.0018</internalNodes><leafValues>-0.0387 0.035 -0.0021 -0.0331</leafValues></_>
<_><internalNodes>1 2 3007 0.09311 0 -2 3008 -0.00229 -1 -3 3009 -0.03677</internalNodes><leafValues>0.0288 0.0808 -0.0057 -0.1805</leafValues></_>
<_><internalNodes>1 2 3010 -0.00174 0 -2 3011 -0.00516 -1 -3 3012 -0.02164</internalNodes><leafValues>0.0525 -0.0654 -0.0019 -0.0042</leafValues></_>
<_><internalNodes>1 2 3013 -0.01114 0 -2 3014 -0.01303 -1 -3 3015 0.00198</internalNodes><leafValues>0.015 -0.0249 -0.0318 0.0223</leafValues></_>
<_><internalNodes>1 2 3016 0.00308 0 -2 3017 0.00308 -1 -3 3018 -0.00284</internalNodes><leafValues>0.0144 0.042 -0.0345 -0.0561</leafValues></_>
<_><internalNodes>1 2 3019 0.00089 0 -2 3020 0.00058 -1 -3 3021 0.00418</internalNodes><leafValues>-0.0403 0.0275 0.0049 -0.045</leafValues></_>
<_><internalNodes>1 2 3022 0.00034 0 -2 3023 -0.02066 -1 -3 3024 0.00931</internalNodes><leafValues>0.0232 0.009 -0.024 0.0678</leafValues></_>
<_><internalNodes>1 2 3025 0.00284 0 -2 3026 -0.00607 -1 -3 3027 -0.00388</internalNodes><leafValues>-0.0151 0.0492 0.0162 -0.0647</leafValues></_>
<_><internalNodes>1 2 3028 0.00583 0 -2 3029 -0.24338 -1 -3 3030 -0.00467</internalNodes><leafValues>-0.228 0.0559 0.0037 -0.1304</leafValues></_>
<_><internalNodes>1 2 3031 0.00131 0 -2 3032 -9e-05 -1 -3 3033 -0.00247</internalNodes><leafValues>0.0046 -0.0539 -0.0528 0.0297</leafValues></_>
<_><internalNodes>1 2 3034 0.00363 0 -2 3035 -0.05533 -1 -3 3036 -0.0054</internalNodes><leafValues>-0.1753 0.0662 0.0083 -0.072</leafValues></_>
<_><internalNodes>1 2 3037 -0.00577 0 -2 3038 0.03568 -1 -3 3039 -0.00253</internalNodes><leafValues>-0.0132 -0.029 0.0881 0.0084</leafValues></_>
<_><internalNodes>1 2 3040 -0.02267 0 -2 3041 -0.01859 -1 -3 3042 0.00418</internalNodes><leafValues>-0.0672 0.0021 0.1007 -0.0338</leafValues></_>
<_><internalNodes>1 2 3043 -0.08127 0 -2 3044 -0.00803 -1 -3 3045 -3e-05</internalNodes><leafValues>0.272 -0.0148 -0.2065 0.015</leafValues></_>
<_><internalNodes>1 2 3046 -0.07101 0 -2 3047 -0.00919 -1 -3 3048 0.00058</internalNodes><leafValues>-0.0704 -0.0262 0.0776 0.0124</leafValues></_>
<_><internalNodes>1 2 3049 -0.00058 0 -2 3050 0.00662 -1 -3 3051 -0.00095</internalNodes><leafValues>0.0386 0.0128 -0.0204 -0.0286</leafValues></_>
<_><internalNodes>1 2 3052 -9e-05 0 -2 3053 -0.06967 -1 -3 3054 0.02225</internalNodes><leafValues>-0.0888 0.0153 0.0177 -0.0411</leafValues></_>
<_><internalNodes>1 2 3055 -0.01022 0 -2 3056 0.01028 -1 -3 3057 -0.0043</internalNodes><leafValues>0.0114 0.0293 0.1473 -0.0082</leafValues></_>
<_><internalNodes>1 2 3058 0.00186 0 -2 3059 -0.00308 -1 -3 3060 -0.02396</internalNodes><leafValues>0.0219 0.0261 -0.006 -0.0581</leafValues></_>
<_><internalNodes>1 2 3061 -0.01163 0 -2 3062 0.00095 -1 -3 3063 0.00162</internalNodes><leafValues>-0.0051 -0.0006 0.0852 -0.0442</leafValues></_>
<_><internalNodes>1 2 3064 0.00143 0 -2 3065 -0.01822 -1 -3 3066 -0.00565</internalNodes><leafValues>-0.078 0.0355 0.0134 -0.0544</leafValues></_>
<_><internalNodes>1 2 3067 0.00034 0 -2 3068 0.00162 -1 -3 3069 -0.00851</internalNodes><leafValues>0.0007 -0.0215 -0.0394 0.0329</leafValues></_>
<_><internalNodes>1 2 3070 0.00668 0 -2 3071 0.00845 -1 -3 3072 -0.00259</internalNodes><leafValues>0.0369 0.0669 -0.0038 -0.065</leafValues></_>
<_><internalNodes>1 2 3073 0.00327 0 -2 3074 -0.00247 -1 -3 3075 -0.00522</internalNodes><leafValues>-0.0588 0.0379 0.0085 -0.0673</leafValues></_>
<_><internalNodes>1 2 3076 0.0043 0 -2 3077 0.01285 -1 -3 3078 0.00211</internalNodes><leafValues>0.0055 0.0334 -0.0416 -0.0147</leafValues></_>
<_><internalNodes>1 2 3079 0.00363 0 -2 3080 -0.00851 -1 -3 3081 -0.02725</internalNodes><leafValues>0.0587 0.0924 0.0032 -0.0584</leafValues></_>
<_><internalNodes>1 2 3082 -0.00754 0 -2 3083 0.00418 -1 -3 3084 -0.00296</internalNodes><leafValues>-0.026 -0.0284 0.0596 0.0023</leafValues></_>
<_><internalNodes>1 2 3085 0.0065 0 -2 3086 0.00351 -1 -3 3087 -0.01065</internalNodes><leafValues>0.0139 0.0949 -0.03 -0.0443</leafValues></_>
<_><internalNodes>1 2 3088 0.10764 0 -2 3089 -0.00735 -1 -3 3090 0.01364</internalNodes><leafValues>0.0301 0.07 -0.0087 -0.1212</leafValues></_>
<_><internalNodes>1 2 3091 -0.00534 0 -2 3092 0.00314 -1 -3 3093 -0.01291</internalNodes><leafValues>-0.0266 -0.0756 0.0602 -0.0011</leafValues></_>
<_><internalNodes>1 2 3094 -0.00052 0 -2 3095 0.00565 -1 -3 3096 3e-05</internalNodes><leafValues>-0.0396 -0.0113 0.0205 0.032</leafValues></_>
<_><internalNodes>1 2 3097 0.00497 0 -2 3098 -0.02213 -1 -3 3099 -0.00888</internalNodes><leafValues>0.0311 -0.0102 -0.016 0.0747</leafValues></_>
<_><internalNodes>1 2 3100 -0.00296 0 -2 3101 0.01224 -1 -3 3102 0.00247</internalNodes><leafValues>0.0354 -0.0225 -0.0619 0.0121</leafValues></_>
<_><internalNodes>1 2 3103 0.00552 0 -2 3104 0.01321 -1 -3 3105 3e-05</internalNodes><leafValues>-0.0299 0.0278 0.0121 -0.025</leafValues></_>
<_><internalNodes>1 2 3106 0.02255 0 -2 3107 -0.03342 -1 -3 3108 0.01913</internalNodes><leafValues>-0.2605 -0.0726 0.0068 0.0179</leafValues></_>
<_><internalNodes>1 2 3109 -0.01181 0 -2 3110 0.00986 -1 -3 3111 -0.00235</internalNodes><leafValues>-0.0768 -0.0302 0.0444 0.0096</leafValues></_>
<_><internalNodes>1 2 3112 0.00204 0 -2 3113 -0.00101 -1 -3 3114 -0.00626</internalNodes><leafValues>0.0223 -0.0216 -0.0195 0.0369</leafValues></_>
<_><internalNodes>1 2 3115 -0.00772 0 -2 3116 0.01492 -1 -3 3117 0.00558</internalNodes><leafValues>0.0755 0.0034 -0.022 -0.053</leafValues></_>
<_><internalNodes>1 2 3118 -0.03604 0 -2 3119 0.05801 -1 -3 3120 0.04874</internalNodes><leafValues>0.1013 0.0019 -0.0791 -0.0505</leafValues></_>
<_><internalNodes>1 2 3121 0.00681 0 -2 3122 0.00595 -1 -3 3123 0.00919</internalNodes><leafValues>-0.0201 0.0913 0.0146 -0.0428</leafValues></_>
<_><internalNodes>1 2 3124 0.00833 0 -2 3125 -0.25595 -1 -3 3126 0.06711</internalNodes><leafValues>-0.0687 -0.0984 0.0063 0.0872</leafValues></_>
<_><internalNodes>1 2 3127 -0.00327 0 -2 3128 0.01462 -1 -3 3129 -0.00351</internalNodes><leafValues>-0.0096 -0.0564 0.0429 -0.0006</leafValues></_>
<_><internalNodes>1 2 3130 0.01584 0 -2 3131 0.00119 -1 -3 3132 -0.03751</internalNodes><leafValues>0.0148 0.0586 -0.0334 -0.0372</leafValues></_>
<_><internalNodes>1 2 3133 -0.01309 0 -2 3134 -0.02048 -1 -3 3135 -0.00473</internalNodes><leafValues>-0.0941 -0.0355 -0.0105 0.0153</leafValues></_>
<_><internalNodes>1 2 3136 -0.01291 0 -2 3137 -0.01883 -1 -3 3138 -0.00919</internalNodes><leafValues>-0.1246 0.032 0.0668 -0.0113</leafValues></_>
<_><internalNodes>1 2 3139 -0.0054 0 -2 3140 -0.02109 -1 -3 3141 -0.18362</internalNodes><leafValues>-0.1199 -0.2455 0.1108 -0.0013</leafValues></_>
<_><internalNodes>1 2 3142 0.26248 0 -2 3143 0.12448 -1 -3 3144 0.01242</internalNodes><leafValues>0.0011 -0.0327 -0.0445 0.1583</leafValues></_>
<_><internalNodes>1 2 3145 -9e-05 0 -2 3146 0.00174 -1 -3 3147 0.00021</internalNodes><leafValues>0.0097 0.0197 -0.0572 -0.0183</leafValues></_>
<_><internalNodes>1 2 3148 0.00803 0 -2 3149 -0.00259 -1 -3 3150 0.00308</internalNodes><leafValues>-0.0351 -0.0069 0.0033 0.1003</leafValues></_>
<_><internalNodes>1 2 3151 0.16702 0 -2 3152 -0.03067 -1 -3 3153 0.01242</internalNodes><leafValues>0.0298 0.1551 -0.0084 -0.0954</leafValues></_>
<_><internalNodes>1 2 3154 -0.01193 0 -2 3155 -0.01541 -1 -3 3156 -0.01669</internalNodes><leafValues>0.1284 -0.2464 -0.0761 0.0042</leafValues></_>
<_><internalNodes>1 2 3157 -0.00125 0 -2 3158 -0.01065 -1 -3 3159 -0.00296</internalNodes><leafValues>-0.0391 0.0347 0.0325 -0.0207</leafValues></_>
<_><internalNodes>1 2 3160 0.00345 0 -2 3161 0.02487 -1 -3 3162 -0.00711</internalNodes><leafValues>-0.0086 0.127 0.0407 -0.0046</leafValues></_>
<_><internalNodes>1 2 3163 -0.01663 0 -2 3164 0.02036 -1 -3 3165 0.00497</internalNodes><leafValues>-0.1606 -0.007 0.1597 0.0331</leafValues></_>
<_><internalNodes>1 2 3166 0.00137 0 -2 3167 9e-05 -1 -3 3168 -0.10855</internalNodes><leafValues>-0.008 0.0916 0.0185 -0.0435</leafValues></_>
<_><internalNodes>1 2 3169 0.00302 0 -2 3170 0.00583 -1 -3 3171 0.0112</internalNodes><leafValues>0.0154 0.1079 -0.0128 -0.1023</leafValues></_>
<_><internalNodes>1 2 3172 0.00082 0 -2 3173 -0.13217 -1 -3 3174 -0.00052</internalNodes><leafValues>0.0376 0.0468 -0.017 -0.0045</leafValues></_>
<_><internalNodes>1 2 3175 -0.00308 0 -2 3176 0.00082 -1 -3 3177 0.05222</internalNodes><leafValues>0.0555 -0.0017 -0.0222 -0.0471</leafValues></_>
<_><internalNodes>1 2 3178 3e-05 0 -2 3179 0.00467 -1 -3 3180 0.02054</internalNodes><leafValues>0.0212 -0.0396 -0.0401 0.0357</leafValues></_>
<_><internalNodes>1 2 3181 0.00937 0 -2 3182 0.01053 -1 -3 3183 0.00406</internalNodes><leafValues>-0.0036 -0.2191 0.0366 -0.0158</leafValues></_>
<_><internalNodes>1 2 3184 0.00302 0 -2 3185 -0.00259 -1 -3 3186 0.00986</internalNodes><leafValues>-0.029 -0.0353 0.0138 0.0359</leafValues></_>
<_><internalNodes>1 2 3187 0.03854 0 -2 3188 0.00699 -1 -3 3189 -0.01834</internalNodes><leafValues>-0.0043 0.2899 0.0356 -0.1762</leafValues></_>
<_><internalNodes>1 2 3190 -0.00076 0 -2 3191 -0.00461 -1 -3 3192 0.00076</internalNodes><leafValues>-0.0128 0.0005 0.0451 -0.0344</leafValues></_>
<_><internalNodes>1 2 3193 -0.00156 0 -2 3194 -0.01797 -1 -3 3195 -0.00534</internalNodes><leafValues>0.0073 -0.009 -0.0744 0.0185</leafValues></_>
<_><internalNodes>1 2 3196 -0.00143 0 -2 3197 -0.00101 -1 -3 3198 0.00082</internalNodes><leafValues>0.0104 0.0146 -0.0452 -0.0182</leafValues></_>
<_><internalNodes>1 2 3199 0.00095 0 -2 3200 0.00253 -1 -3 3201 0.00131</internalNodes><leafValues>0.0166 -0.0425 -0.0178 0.0334</leafValues></_>
<_><internalNodes>1 2 3202 0.00735 0 -2 3203 -0.00912 -1 -3 3204 0.01114</internalNodes><leafValues>-0.0553 0.0288 0.0008 -0.0761</leafValues></_>
<_><internalNodes>1 2 3205 0.0065 0 -2 3206 -0.00668 -1 -3 3207 0.25748</internalNodes><leafValues>-0.0308 -0.0695 0.0119 0.1901</leafValues></_>
<_><internalNodes>1 2 3208 -0.00894 0 -2 3209 0.10049 -1 -3 3210 0.00143</internalNodes><leafValues>0.0532 0.0018 -0.0761 -0.04</leafValues></_>
<_><internalNodes>1 2 3211 0.00052 0 -2 3212 -0.25296 -1 -3 3213 0.0148</internalNodes><leafValues>-0.0904 -0.0096 -0.0098 0.04</leafValues></_>
<_><internalNodes>1 2 3214 0.00278 0 -2 3215 -0.00302 -1 -3 3216 0.29227</internalNodes><leafValues>-0.0413 0.0484 0.0023 -0.1197</leafValues></_>
<_><internalNodes>1 2 3217 0.00162 0 -2 3218 -0.00546 -1 -3 3219 -0.0444</internalNodes><leafValues>-0.0335 0.016 0.0107 -0.08</leafValues></_>
<_><internalNodes>1 2 3220 0.01187 0 -2 3221 -0.00082 -1 -3 3222 0.01773</internalNodes><leafValues>-0.0348 0.0072 0.0077 0.0763</leafValues></_>
<_><internalNodes>1 2 3223 -0.01059 0 -2 3224 -0.07571 -1 -3 3225 -0.07089</internalNodes><leafValues>-0.0076 -0.0406 -0.2348 0.0057</leafValues></_>
<_><internalNodes>1 2 3226 -0.02383 0 -2 3227 0.0007 -1 -3 3228 0.01413</internalNodes><leafValues>0.0638 -0.0089 -0.0263 0.0646</leafValues></_>
<_><internalNodes>1 2 3229 -0.01505 0 -2 3230 0.02884 -1 -3 3231 0.00223</internalNodes><leafValues>-0.0384 0.0224 0.0427 -0.0241</leafValues></_>
<_><internalNodes>1 2 3232 -0.14517 0 -2 3233 0.04324 -1 -3 3234 -0.00351</internalNodes><leafValues>-0.0513 -0.0423 0.0325 0.0155</leafValues></_>
<_><internalNodes>1 2 3235 -0.00174 0 -2 3236 -0.0018 -1 -3 3237 -0.01163</internalNodes><leafValues>-0.0095 0.0716 0.0401 -0.015</leafValues></_>
<_><internalNodes>1 2 3238 -0.00162 0 -2 3239 -0.02426 -1 -3 3240 0.01279</internalNodes><leafValues>0.064 0.0129 -0.077 -0.0222</leafValues></_>
<_><internalNodes>1 2 3241 3e-05 0 -2 3242 -0.00327 -1 -3 3243 0.01205</internalNodes><leafValues>0.0058 0.0081 -0.043 0.0636</leafValues></_>
<_><internalNodes>1 2 3244 0.00363 0 -2 3245 0.0043 -1 -3 3246 -0.01633</internalNodes><leafValues>-0.0039 -0.0483 -0.0512 0.0352</leafValues></_>
<_><internalNodes>1 2 3247 -0.00137 0 -2 3248 -0.02719 -1 -3 3249 0.0018</internalNodes><leafValues>-0.0925 -0.0339 0.0227 0.0038</leafValues></_>
<_><internalNodes>1 2 3250 -0.00198 0 -2 3251 0.02579 -1 -3 3252 0.01205</internalNodes><leafValues>0.0298 -0.001 0.1759 -0.0909</leafValues></_>
<_><internalNodes>1 2 3253 -0.00162 0 -2 3254 0.02939 -1 -3 3255 0.01273</internalNodes><leafValues>-0.0762 0.019 0.0395 -0.0154</leafValues></_>
<_><internalNodes>1 2 3256 -0.00577 0 -2 3257 -0.00223 -1 -3 3258 -0.0054</internalNodes><leafValues>0.0722 -0.0429 -0.0122 0.005</leafValues></_>
<_><internalNodes>1 2 3259 0.00449 0 -2 3260 0.01321 -1 -3 3261 -0.00455</internalNodes><leafValues>0.0429 -0.1613 -0.0024 -0.012</leafValues></_>
<_><internalNodes>1 2 3262 0.00131 0 -2 3263 0.00797 -1 -3 3264 0.01443</internalNodes><leafValues>-0.0438 0.032 0.0091 -0.0163</leafValues></_>
<_><internalNodes>1 2 3265 0.00735 0 -2 3266 -0.02304 -1 -3 3267 -0.03763</internalNodes><leafValues>-0.0654 -0.0295 0.0 0.0886</leafValues></_>
<_><internalNodes>1 2 3268 0.00253 0 -2 3269 0.00131 -1 -3 3270 0.02347</internalNodes><leafValues>-0.0294 0.0027 0.0041 0.0766</leafValues></_>
<_><internalNodes>1 2 3271 -0.00247 0 -2 3272 -0.00424 -1 -3 3273 -0.02585</internalNodes><leafValues>0.072 0.0178 -0.0126 -0.0234</leafValues></_>
<_><internalNodes>1 2 3274 -0.18979 0 -2 3275 -0.15359 -1 -3 3276 -0.0018</internalNodes><leafValues>0.3126 0.0129 -0.2464 -0.0087</leafValues></_>
<_><internalNodes>1 2 3277 -0.00143 0 -2 3278 -0.00046 -1 -3 3279 0.01199</internalNodes><leafValues>-0.0208 -0.0033 0.0299 -0.0603</leafValues></_>
<_><internalNodes>1 2 3280 0.00497 0 -2 3281 0.00119 -1 -3 3282 -0.01859</internalNodes><leafValues>0.0023 0.1426 -0.0437 0.0144</leafValues></_>
<_><internalNodes>1 2 3283 -0.00937 0 -2 3284 -0.06271 -1 -3 3285 -0.00974</internalNodes><leafValues>-0.085 0.039 0.036 -0.0109</leafValues></_>
<_><internalNodes>1 2 3286 -0.00247 0 -2 3287 0.00278 -1 -3 3288 -0.03775</internalNodes><leafValues>-0.0493 -0.0292 0.0133 0.0165</leafValues></_>
<_><internalNodes>1 2 3289 -0.00162 0 -2 3290 0.00076 -1 -3 3291 0.0029</internalNodes><leafValues>0.0231 -0.0074 -0.014 -0.0549</leafValues></_>
<_><internalNodes>1 2 3292 0.0004 0 -2 3293 0.01071 -1 -3 3294 -0.00412</internalNodes><leafValues>0.0047 -0.0796 0.074 -0.011</leafValues></_>
<_><internalNodes>1 2 3295 -0.20932 0 -2 3296 -0.02756 -1 -3 3297 0.03439</internalNodes><leafValues>0.2292 -0.0056 -0.0741 0.0439</leafValues></_>
<_><internalNodes>1 2 3298 -0.00058 0 -2 3299 -0.02078 -1 -3 3300 0.00552</internalNodes><leafValues>0.066 -0.0077 0.0151 -0.0896</leafValues></_>
<_><internalNodes>1 2 3301 0.00986 0 -2 3302 0.02133 -1 -3 3303 -0.0148</internalNodes><leafValues>0.0033 0.1226 -0.0259 0.0043</leafValues></_>
<_><internalNodes>1 2 3304 -0.01505 0 -2 3305 -0.34695 -1 -3 3306 -0.00473</internalNodes><leafValues>-0.1941 -0.0219 0.057 0.0049</leafValues></_>
<_><internalNodes>1 2 3307 0.00912 0 -2 3308 0.02115 -1 -3 3309 0.01724</internalNodes><leafValues>0.0101 -0.0827 -0.0453 0.0165</leafValues></_>
<_><internalNodes>1 2 3310 0.03995 0 -2 3311 -0.00394 -1 -3 3312 0.02164</internalNodes><leafValues>-0.0448 -0.0807 0.0055 -0.2869</leafValues></_>
<_><internalNodes>1 2 3313 -0.00583 0 -2 3314 0.0079 -1 -3 3315 0.02573</internalNodes><leafValues>-0.1804 0.0066 -0.0042 -0.0429</leafValues></_>
<_><internalNodes>1 2 3316 0.00095 0 -2 3317 0.00027 -1 -3 3318 -0.00766</internalNodes><leafValues>-0.0023 0.0254 0.0305 -0.0526</leafValues></_>
<_><internalNodes>1 2 3319 0.00064 0 -2 3320 -9e-05 -1 -3 3321 -0.00015</internalNodes><leafValues>-0.0332 0.0309 0.0048 -0.0138</leafValues></_>
<_><internalNodes>1 2 3322 -0.01065 0 -2 3323 -0.00711 -1 -3 3324 -0.0015</internalNodes><leafValues>0.0498 0.0137 -0.0011 -0.0206</leafValues></_>
<_><internalNodes>1 2 3325 -0.0029 0 -2 3326 0.02475 -1 -3 3327 0.00314</internalNodes><leafValues>-0.0062 0.0017 -0.0752 0.0426</leafValues></_>
<_><internalNodes>1 2 3328 0.00772 0 -2 3329 0.00137 -1 -3 3330 0.06552</internalNodes><leafValues>-0.0123 0.0818 0.0114 -0.0954</leafValues></_>
<_><internalNodes>1 2 3331 -0.0051 0 -2 3332 -0.03036 -1 -3 3333 0.0018</internalNodes><leafValues>0.0774 0.0117 -0.0559 -0.0155</leafValues></_>
<_><internalNodes>1 2 3334 0.00015 0 -2 3335 -0.00125 -1 -3 3336 0.00461</internalNodes><leafValues>0.0108 0.0044 -0.043 0.0605</leafValues></_>
<_><internalNodes>1 2 3337 0.00113 0 -2 3338 -0.03171 -1 -3 3339 0.08456</internalNodes><leafValues>-0.0204 -0.0513 0.0127 0.0503</leafValues></_>
<_><internalNodes>1 2 3340 0.0217 0 -2 3341 -0.00906 -1 -3 3342 -0.00833</internalNodes><leafValues>0.0274 -0.1258 0.0007 -0.0077</leafValues></_>
<_><internalNodes>1 2 3343 0.00955 0 -2 3344 0.00656 -1 -3 3345 -0.00607</internalNodes><leafValues>-0.0023 0.0364 0.0335 -0.0942</leafValues></_>
<_><internalNodes>1 2 3346 0.0043 0 -2 3347 -0.00504 -1 -3 3348 0.05338</internalNodes><leafValues>0.0283 -0.0787 -0.0029 0.0285</leafValues></_>
<_><internalNodes>1 2 3349 0.00473 0 -2 3350 -0.01572 -1 -3 3351 -0.00595</internalNodes><leafValues>-0.1102 0.0641 0.0088 -0.0481</leafValues></_>
<_><internalNodes>1 2 3352 0.0062 0 -2 3353 -0.0004 -1 -3 3354 0.01389</internalNodes><leafValues>0.012 0.0134 -0.0189 0.1072</leafValues></_>
<_><internalNodes>1 2 3355 -0.01193 0 -2 3356 0.00095 -1 -3 3357 0.00162</internalNodes><leafValues>-0.0495 -0.0146 0.121 0.0151</leafValues></_>
<_><internalNodes>1 2 3358 0.05765 0 -2 3359 0.01639 -1 -3 3360 -0.00223</internalNodes><leafValues>0.0028 0.1115 -0.0349 -0.0233</leafValues></_>
<_><internalNodes>1 2 3361 0.00235 0 -2 3362 0.00119 -1 -3 3363 -0.06979</internalNodes><leafValues>0.0145 0.0829 -0.018 -0.0657</leafValues></_>
<_><internalNodes>1 2 3364 -0.00046 0 -2 3365 -0.00693 -1 -3 3366 -0.01181</internalNodes><leafValues>0.0148 -0.0514 -0.0569 0.0192</leafValues></_>
<_><internalNodes>1 2 3367 0.00107 0 -2 3368 -0.04642 -1 -3 3369 -0.00754</internalNodes><leafValues>-0.0255 0.012 0.0142 -0.064</leafValues></_>
<_><internalNodes>1 2 3370 0.00699 0 -2 3371 0.01096 -1 -3 3372 0.00339</internalNodes><leafValues>-0.0114 -0.0703 0.0433 0.0614</leafValues></_>
<_><internalNodes>1 2 3373 -0.0018 0 -2 3374 -0.01266 -1 -3 3375 -0.00089</internalNodes><leafValues>-0.0172 0.0142 0.0308 -0.0335</leafValues></_>
<_><internalNodes>1 2 3376 -0.00168 0 -2 3377 -0.00174 -1 -3 3378 0.00204</internalNodes><leafValues>-0.0207 0.0028 0.0406 -0.0557</leafValues></_>
<_><internalNodes>1 2 3379 -0.00052 0 -2 3380 -0.00839 -1 -3 3381 -0.03647</internalNodes><leafValues>0.0297 -0.0138 -0.037 0.0174</leafValues></_>
<_><internalNodes>1 2 3382 -0.00168 0 -2 3383 -0.00253 -1 -3 3384 -0.00998</internalNodes><leafValues>0.0387 0.0392 -0.0343 0.0013</leafValues></_>
<_><internalNodes>1 2 3385 -0.00162 0 -2 3386 0.02664 -1 -3 3387 0.02341</internalNodes><leafValues>-0.0051 0.0015 0.0684 -0.0381</leafValues></_>
<_><internalNodes>1 2 3388 -0.01163 0 -2 3389 -0.00809 -1 -3 3390 -0.00937</internalNodes><leafValues>0.0708 0.0546 -0.1437 -0.0024</leafValues></_>
<_><internalNodes>1 2 3391 -0.0007 0 -2 3392 -0.00119 -1 -3 3393 0.00443</internalNodes><leafValues>-0.0255 -0.0355 0.0261 0.0176</leafValues></_>
<_><internalNodes>1 2 3394 -0.00217 0 -2 3395 -0.00253 -1 -3 3396 -0.00381</internalNodes><leafValues>-0.0059 -0.0358 0.0746 0.0017</leafValues></_>
<_><internalNodes>1 2 3397 -0.01614 0 -2 3398 -0.01492 -1 -3 3399 0.00217</internalNodes><leafValues>0.1241 -0.0083 -0.152 0.017</leafValues></_>
<_><internalNodes>1 2 3400 0.02121 0 -2 3401 -0.00784 -1 -3 3402 -0.05081</internalNodes><leafValues>0.0817 0.0155 0.0011 -0.0965</leafValues></_>
<_><internalNodes>1 2 3403 0.00357 0 -2 3404 -0.06668 -1 -3 3405 -0.00333</internalNodes><leafValues>-0.0732 -0.0855 0.0151 -0.0098</leafValues></_>
<_><internalNodes>1 2 3406 -0.00705 0 -2 3407 -0.00113 -1 -3 3408 0.00089</internalNodes><leafValues>-0.007 -0.0069 -0.1402 0.0181</leafValues></_>
<_><internalNodes>1 2 3409 0.0043 0 -2 3410 0.01401 -1 -3 3411 -0.00089</internalNodes><leafValues>-0.004 0.0704 -0.0804 -0.0073</leafValues></_>
<_><internalNodes>1 2 3412 -0.00449 0 -2 3413 -0.01028 -1 -3 3414 0.00162</internalNodes><leafValues>0.0747 -0.0085 -0.0457 0.0158</leafValues></_>
<_><internalNodes>1 2 3415 -0.00455 0 -2 3416 -0.01065 -1 -3 3417 0.01181</internalNodes><leafValues>0.0608 0.0 -0.0597 0.0409</leafValues></_>
<_><internalNodes>1 2 3418 -0.00394 0 -2 3419 -0.0051 -1 -3 3420 -0.07584</internalNodes><leafValues>-0.0325 -0.0861 0.0268 -0.0083</leafValues></_>
<_><internalNodes>1 2 3421 -0.00882 0 -2 3422 0.00681 -1 -3 3423 -0.01639</internalNodes><leafValues>0.0036 0.0418 0.1067 -0.0194</leafValues></_>
<_><internalNodes>1 2 3424 -0.00027 0 -2 3425 0.0123 -1 -3 3426 -0.00131</internalNodes><leafValues>0.0338 0.0039 -0.0132 -0.026</leafValues></_>
<_><internalNodes>1 2 3427 0.00851 0 -2 3428 -0.01004 -1 -3 3429 -0.02701</internalNodes><leafValues>-0.0476 0.0994 0.0069 -0.0732</leafValues></_>
<_><internalNodes>1 2 3430 -0.00235 0 -2 3431 -0.00174 -1 -3 3432 0.44937</internalNodes><leafValues>0.1617 -0.0022 0.014 -0.1477</leafValues></_>
<_><internalNodes>1 2 3433 -0.04208 0 -2 3434 -0.01492 -1 -3 3435 0.00052</internalNodes><leafValues>0.2333 0.0097 -0.2028 -0.0231</leafValues></_>
<_><internalNodes>1 2 3436 0.00497 0 -2 3437 0.00864 -1 -3 3438 -0.00827</internalNodes><leafValues>0.003 0.0701 -0.0515 -0.0023</leafValues></_>
<_><internalNodes>1 2 3439 0.00565 0 -2 3440 0.00015 -1 -3 3441 0.00247</internalNodes><leafValues>-0.0247 0.0488 0.0074 -0.0512</leafValues></_>
<_><internalNodes>1 2 3442 -0.00168 0 -2 3443 -0.00143 -1 -3 3444 -0.00015</internalNodes><leafValues>0.0497 0.0021 -0.0016 -0.0289</leafValues></_>
<_><internalNodes>1 2 3445 -0.02365 0 -2 3446 0.00815 -1 -3 3447 -0.00266</internalNodes><leafValues>-0.0134 -0.0532 0.0984 -1e-04</leafValues></_>
<_><internalNodes>1 2 3448 -0.04721 0 -2 3449 0.0018 -1 -3 3450 -0.0137</internalNodes><leafValues>0.0857 -0.0535 -0.0383 0.0021</leafValues></_>
<_><internalNodes>1 2 3451 -0.00461 0 -2 3452 0.01877 -1 -3 3453 -0.004</internalNodes><leafValues>-0.0743 -0.0443 0.0541 0.0115</leafValues></_>
<_><internalNodes>1 2 3454 0.23941 0 -2 3455 -0.00266 -1 -3 3456 -0.10965</internalNodes><leafValues>-0.0281 -0.1935 0.0094 -0.0186</leafValues></_>
<_><internalNodes>1 2 3457 -0.00034 0 -2 3458 -0.0148 -1 -3 3459 0.00021</internalNodes><leafValues>0.0377 -0.0181 -0.0394 0.0175</leafValues></_>
<_><internalNodes>1 2 3460 0.00064 0 -2 3461 -0.00034 -1 -3 3462 -0.00479</internalNodes><leafValues>0.0331 0.001 -0.0037 -0.0728</leafValues></_>
<_><internalNodes>1 2 3463 0.00662 0 -2 3464 0.06284 -1 -3 3465 0.01022</internalNodes><leafValues>0.0024 -0.0276 0.0592 0.0757</leafValues></_>
<_><internalNodes>1 2 3466 0.00046 0 -2 3467 -0.00095 -1 -3 3468 0.05057</internalNodes><leafValues>0.0162 -0.0461 -0.0116 0.0129</leafValues></_>
<_><internalNodes>1 2 3469 -0.00107 0 -2 3470 -0.01047 -1 -3 3471 0.06241</internalNodes><leafValues>0.0707 -0.0062 0.0064 -0.0883</leafValues></_>
<_><internalNodes>1 2 3472 0.0018 0 -2 3473 0.05875 -1 -3 3474 0.00363</internalNodes><leafValues>0.0016 -0.0345 0.0391 0.0154</leafValues></_>
<_><internalNodes>1 2 3475 0.00485 0 -2 3476 -0.00027 -1 -3 3477 -0.00809</internalNodes><leafValues>0.0237 0.0511 -0.0117 -0.0499</leafValues></_>
<_><internalNodes>1 2 3478 0.01651 0 -2 3479 0.01797 -1 -3 3480 0.03311</internalNodes><leafValues>0.0037 -0.1261 -0.2344 0.0197</leafValues></_>
<_><internalNodes>1 2 3481 -0.0101 0 -2 3482 0.00748 -1 -3 3483 -0.00101</internalNodes><leafValues>0.1072 0.0261 -0.1137 -0.0112</leafValues></_>
<_><internalNodes>1 2 3484 -0.0029 0 -2 3485 -0.00369 -1 -3 3486 -0.01907</internalNodes><leafValues>-0.0074 -0.0517 0.039 -0.0031</leafValues></_>
<_><internalNodes>1 2 3487 -0.02939 0 -2 3488 0.00845 -1 -3 3489 -0.01315</internalNodes><leafValues>0.0357 -0.063 -0.1498 -0.0003</leafValues></_>
<_><internalNodes>1 2 3490 0.00272 0 -2 3491 -0.00363 -1 -3 3492 0.01028</internalNodes><leafValues>0.0391 0.0046 -0.0131 0.0887</leafValues></_>
<_><internalNodes>1 2 3493 0.01682 0 -2 3494 0.01437 -1 -3 3495 0.09262</internalNodes><leafValues>0.0045 -0.3495 -0.0633 0.3361</leafValues></_>
<_><internalNodes>1 2 3496 -0.00101 0 -2 3497 0.00418 -1 -3 3498 -0.00082</internalNodes><leafValues>0.0281 -0.0434 -0.0285 0.0017</leafValues></_>
<_><internalNodes>1 2 3499 -0.01468 0 -2 3500 0.01999 -1 -3 3501 -0.28342</internalNodes><leafValues>0.0043 -0.0388 0.1685 0.0047</leafValues></_>
<_><internalNodes>1 2 3502 -0.0018 0 -2 3503 -0.00473 -1 -3 3504 -0.00491</internalNodes><leafValues>-0.0402 -0.0307 0.0343 0.0109</leafValues></_>
<_><internalNodes>1 2 3505 0.00223 0 -2 3506 0.00473 -1 -3 3507 -0.00082</internalNodes><leafValues>-0.0268 -0.0078 0.025 0.046</leafValues></_>
<_><internalNodes>1 2 3508 0.00327 0 -2 3509 -0.00882 -1 -3 3510 -0.03641</internalNodes><leafValues>0.0332 0.0741 -0.0023 -0.0525</leafValues></_>
<_><internalNodes>1 2 3511 0.00113 0 -2 3512 0.0007 -1 -3 3513 -0.15054</internalNodes><leafValues>-0.0082 0.0397 0.0207 -0.0537</leafValues></_>
<_><internalNodes>1 2 3514 0.00223 0 -2 3515 0.22012 -1 -3 3516 -0.00266</internalNodes><leafValues>-0.0123 -0.0449 0.0476 0.0448</leafValues></_>
<_><internalNodes>1 2 3517 0.01547 0 -2 3518 -0.02634 -1 -3 3519 -0.0015</internalNodes><leafValues>0.0606 0.0214 0.0012 -0.0875</leafValues></_>
<_><internalNodes>1 2 3520 -0.01651 0 -2 3521 -0.03342 -1 -3 3522 -0.01212</internalNodes><leafValues>0.0679 -0.0302 -0.0394 0.013</leafValues></_>
<_><internalNodes>1 2 3523 0.0004 0 -2 3524 -0.00137 -1 -3 3525 0.00052</internalNodes><leafValues>0.0181 0.0432 -0.0404 -0.047</leafValues></_>
<_><internalNodes>1 2 3526 -0.10062 0 -2 3527 0.02237 -1 -3 3528 -0.01291</internalNodes><leafValues>-0.2136 -0.0458 0.1536 0.0064</leafValues></_>
<_><internalNodes>1 2 3529 -0.00327 0 -2 3530 0.00577 -1 -3 3531 0.01553</internalNodes><leafValues>0.0398 -0.0007 -0.0585 -0.0628</leafValues></_>
<_><internalNodes>1 2 3532 0.00229 0 -2 3533 -0.0015 -1 -3 3534 -0.00064</internalNodes><leafValues>-0.0354 0.0167 0.0112 -0.0556</leafValues></_>
<_><internalNodes>1 2 3535 -0.00809 0 -2 3536 0.01657 -1 -3 3537 -0.017</internalNodes><leafValues>0.0147 -0.1202 0.0935 -0.0045</leafValues></_>
<_><internalNodes>1 2 3538 -0.00119 0 -2 3539 0.02933 -1 -3 3540 0.00912</internalNodes><leafValues>0.0215 -0.0288 -0.0299 0.0162</leafValues></_>
<_><internalNodes>1 2 3541 0.00125 0 -2 3542 -0.0015 -1 -3 3543 -0.0032</internalNodes><leafValues>0.0252 -0.0301 -0.03 0.0286</leafValues></_>
<_><internalNodes>1 2 3544 -0.01584 0 -2 3545 0.0535 -1 -3 3546 0.00687</internalNodes><leafValues>0.0485 0.0019 -0.0183 -0.0389</leafValues></_>
<_><internalNodes>1 2 3547 -0.00784 0 -2 3548 -0.00125 -1 -3 3549 0.00058</internalNodes><leafValues>0.0981 -0.0208 -0.0197 0.0058</leafValues></_>
<_><internalNodes>1 2 3550 -0.00345 0 -2 3551 0.06363 -1 -3 3552 0.01566</internalNodes><leafValues>-0.0486 -0.0026 0.0556 0.0367</leafValues></_>
<_><internalNodes>1 2 3553 -0.01114 0 -2 3554 0.00192 -1 -3 3555 0.00143</internalNodes><leafValues>0.0594 0.0061 -0.0719 -0.0363</leafValues></_>
<_><internalNodes>1 2 3556 0.00223 0 -2 3557 -0.00632 -1 -3 3558 -0.01517</internalNodes><leafValues>0.0532 0.0488 0.0003 -0.0536</leafValues></_>
<_><internalNodes>1 2 3559 -0.02951 0 -2 3560 -9e-05 -1 -3 3561 -0.00797</internalNodes><leafValues>-0.1785 -0.0312 0.0276 0.0083</leafValues></_>
<_><internalNodes>1 2 3562 -0.00168 0 -2 3563 0.04111 -1 -3 3564 0.00558</internalNodes><leafValues>-0.0419 0.0191 0.1148 -0.0121</leafValues></_>
<_><internalNodes>1 2 3565 -0.00607 0 -2 3566 0.00204 -1 -3 3567 -0.0043</internalNodes><leafValues>0.1207 0.0306 -0.0629 -0.009</leafValues></_>
<_><internalNodes>1 2 3568 -0.00113 0 -2 3569 0.00662 -1 -3 3570 0.02921</internalNodes><leafValues>0.0057 -0.0051 0.0435 -0.1012</leafValues></_>
<_><internalNodes>1 2 3571 -0.00217 0 -2 3572 0.08615 -1 -3 3573 0.01443</internalNodes><leafValues>0.0339 -0.0234 -0.036 0.0305</leafValues></_>
<_><internalNodes>1 2 3574 0.00052 0 -2 3575 0.00046 -1 -3 3576 0.00034</internalNodes><leafValues>-0.0459 0.0312 0.0012 -0.0241</leafValues></_>
<_><internalNodes>1 2 3577 0.01279 0 -2 3578 0.00113 -1 -3 3579 0.00095</internalNodes><leafValues>-0.0658 -0.0172 0.0068 0.0459</leafValues></_>
<_><internalNodes>1 2 3580 -0.00516 0 -2 3581 -0.04745 -1 -3 3582 -0.00162</internalNodes><leafValues>-0.1616 -0.0279 -0.0042 0.0096</leafValues></_>
<_><internalNodes>1 2 3583 -0.00137 0 -2 3584 -0.00479 -1 -3 3585 -0.00394</internalNodes><leafValues>-0.014 -0.0452 0.0339 -0.0041</leafValues></_>
<_><internalNodes>1 2 3586 0.00119 0 -2 3587 0.0007 -1 -3 3588 -0.02182</internalNodes><leafValues>-0.0048 0.0445 0.0223 -0.0473</leafValues></_>
<_><internalNodes>1 2 3589 -0.00021 0 -2 3590 -0.00351 -1 -3 3591 -0.00693</internalNodes><leafValues>0.0578 -0.0408 -0.0069 0.0041</leafValues></_>
<_><internalNodes>1 2 3592 0.00284 0 -2 3593 0.01645 -1 -3 3594 -0.05875</internalNodes><leafValues>0.0099 0.0223 -0.1566 -0.0492</leafValues></_>
<_><internalNodes>1 2 3595 -0.01456 0 -2 3596 0.0043 -1 -3 3597 -0.06436</internalNodes><leafValues>0.0202 -0.1987 0.1235 -0.0027</leafValues></_>
<_><internalNodes>1 2 3598 0.00595 0 -2 3599 0.06979 -1 -3 3600 -0.00064</internalNodes><leafValues>0.0011 -0.0297 -0.04 0.0406</leafValues></_>
<_><internalNodes>1 2 3601 -0.00174 0 -2 3602 -0.00735 -1 -3 3603 0.00748</internalNodes><leafValues>-0.0007 -0.0115 0.0745 0.0241</leafValues></_>
<_><internalNodes>1 2 3604 -0.00064 0 -2 3605 0.00571 -1 -3 3606 0.01566</internalNodes><leafValues>0.0331 -0.028 -0.0121 0.0344</leafValues></_>
<_><internalNodes>1 2 3607 -0.00967 0 -2 3608 -0.00998 -1 -3 3609 0.00168</internalNodes><leafValues>0.0675 -0.0094 -0.0248 0.0347</leafValues></_>
<_><internalNodes>1 2 3610 0.00473 0 -2 3611 0.00742 -1 -3 3612 0.05191</internalNodes><leafValues>0.0021 -0.065 0.0682 0.0561</leafValues></_>
<_><internalNodes>1 2 3613 -0.00046 0 -2 3614 0.27811 -1 -3 3615 -0.00711</internalNodes><leafValues>-0.0357 -0.0294 0.075 0.0238</leafValues></_>
<_><internalNodes>1 2 3616 0.00815 0 -2 3617 0.01968 -1 -3 3618 0.00766</internalNodes><leafValues>0.0077 -0.0156 -0.0586 -0.1309</leafValues></_>
<_><internalNodes>1 2 3619 0.00204 0 -2 3620 -0.0007 -1 -3 3621 -0.00308</internalNodes><leafValues>-0.0292 0.0455 0.0061 -0.0178</leafValues></_>
<_><internalNodes>1 2 3622 -0.00778 0 -2 3623 0.03561 -1 -3 3624 -0.0051</internalNodes><leafValues>-0.0035 -0.0539 0.0787 0.0004</leafValues></_>
<_><internalNodes>1 2 3625 -0.1254 0 -2 3626 -0.01181 -1 -3 3627 -0.0062</internalNodes><leafValues>-0.0325 -0.0432 0.0997 0.0005</leafValues></_>
<_><internalNodes>1 2 3628 -0.00479 0 -2 3629 -0.00571 -1 -3 3630 0.00735</internalNodes><leafValues>0.1193 0.0009 -0.0249 0.0597</leafValues></_>
<_><internalNodes>1 2 3631 -0.00204 0 -2 3632 0.00369 -1 -3 3633 0.05411</internalNodes><leafValues>0.0253 -0.0331 -0.0329 0.0101</leafValues></_>
<_><internalNodes>1 2 3634 -0.00046 0 -2 3635 0.009 -1 -3 3636 0.07425</internalNodes><leafValues>-0.0524 0.0074 0.0208 -0.1742</leafValues></_>
<_><internalNodes>1 2 3637 -0.00369 0 -2 3638 -0.02945 -1 -3 3639 0.00443</internalNodes><leafValues>0.0665 -0.0074 -0.0753 0.0248</leafValues></_>
<_><internalNodes>1 2 3640 0.00125 0 -2 3641 -0.0134 -1 -3 3642 -0.00919</internalNodes><leafValues>-0.0393 0.0302 0.0059 -0.0418</leafValues></_>
<_><internalNodes>1 2 3643 0.00211 0 -2 3644 0.0242 -1 -3 3645 0.06705</internalNodes><leafValues>0.005 -0.0127 -0.0316 0.0609</leafValues></_>
<_><internalNodes>1 2 3646 0.01157 0 -2 3647 0.00308 -1 -3 3648 -0.00742</internalNodes><leafValues>0.0036 0.1667 -0.0536 0.0105</leafValues></_>
<_><internalNodes>1 2 3649 -0.01212 0 -2 3650 -0.00253 -1 -3 3651 0.00735</internalNodes><leafValues>-0.0619 -0.0007 0.0406 -0.0393</leafValues></_>
<_><internalNodes>1 2 3652 -0.00717 0 -2 3653 -0.02579 -1 -3 3654 -0.00497</internalNodes><leafValues>0.1208 -0.062 -0.0187 0.002</leafValues></_>
<_><internalNodes>1 2 3655 -0.00662 0 -2 3656 -0.01028 -1 -3 3657 0.00089</internalNodes><leafValues>-0.0724 -0.0201 0.0434 0.0132</leafValues></_>
<_><internalNodes>1 2 3658 -0.00156 0 -2 3659 0.10562 -1 -3 3660 -0.00174</internalNodes><leafValues>0.0104 -0.0635 0.1204 -0.0007</leafValues></_>
<_><internalNodes>1 2 3661 0.00107 0 -2 3662 9e-05 -1 -3 3663 0.00925</internalNodes><leafValues>-0.0074 -0.0594 0.0228 0.0267</leafValues></_>
<_><internalNodes>1 2 3664 -0.02103 0 -2 3665 -0.37863 -1 -3 3666 0.00229</internalNodes><leafValues>-0.2313 -0.0091 -0.0202 0.0233</leafValues></_>
<_><internalNodes>1 2 3667 -0.01633 0 -2 3668 -0.02121 -1 -3 3669 0.00058</internalNodes><leafValues>-0.021 -0.0194 0.0868 0.0141</leafValues></_>
<_><internalNodes>1 2 3670 -9e-05 0 -2 3671 -0.00955 -1 -3 3672 -0.00711</internalNodes><leafValues>-0.0045 -0.0576 0.0374 -0.0069</leafValues></_>
<_><internalNodes>1 2 3673 0.00015 0 -2 3674 0.00339 -1 -3 3675 -0.00858</internalNodes><leafValues>-0.0312 -0.0127 0.0354 0.0286</leafValues></_>
<_><internalNodes>1 2 3676 -0.0051 0 -2 3677 0.00699 -1 -3 3678 -0.01114</internalNodes><leafValues>-0.0689 -0.0522 0.0619 0.0081</leafValues></_>
<_><internalNodes>1 2 3679 -0.00162 0 -2 3680 -0.00095 -1 -3 3681 -0.00272</internalNodes><leafValues>-0.0228 -0.0435 0.0437 -0.0012</leafValues></_>
<_><internalNodes>1 2 3682 0.0123 0 -2 3683 -0.00772 -1 -3 3684 0.15024</internalNodes><leafValues>0.0234 -0.0191 -0.0077 -0.1583</leafValues></_>
<_><internalNodes>1 2 3685 -0.00101 0 -2 3686 0.01089 -1 -3 3687 -0.03549</internalNodes><leafValues>-0.0339 0.0587 0.0782 0.0016</leafValues></_>
<_><internalNodes>1 2 3688 -0.03159 0 -2 3689 -0.03629 -1 -3 3690 -0.00162</internalNodes><leafValues>-0.1073 0.0135 0.0463 -0.0215</leafValues></_>
<_><internalNodes>1 2 3691 -0.00211 0 -2 3692 -0.00601 -1 -3 3693 -0.0018</internalNodes><leafValues>0.0818 -0.0396 0.0117 -0.0005</leafValues></_>
<_><internalNodes>1 2 3694 0.00101 0 -2 3695 0.00046 -1 -3 3696 -0.01456</internalNodes><leafValues>-0.0062 0.103 0.0185 -0.0441</leafValues></_>
<_><internalNodes>1 2 3697 0.4631 0 -2 3698 0.00113 -1 -3 3699 0.00516</internalNodes><leafValues>-0.0159 0.0787 0.0179 -0.021</leafValues></_>
<_><internalNodes>1 2 3700 -0.00058 0 -2 3701 -0.0029 -1 -3 3702 0.00089</internalNodes><leafValues>0.0477 -0.028 -0.0063 0.0238</leafValues></_>
<_><internalNodes>1 2 3703 0.00339 0 -2 3704 0.01779 -1 -3 3705 0.03891</internalNodes><leafValues>0.0159 -0.0587 -0.0124 0.0244</leafValues></_>
<_><internalNodes>1 2 3706 0.01309 0 -2 3707 -0.0347 -1 -3 3708 -0.00839</internalNodes><leafValues>-0.1062 -0.0232 1e-04 0.1447</leafValues></_>
<_><internalNodes>1 2 3709 0.00156 0 -2 3710 -0.00259 -1 -3 3711 -0.03671</internalNodes><leafValues>-0.0435 0.0095 0.0165 -0.0714</leafValues></_>
<_><internalNodes>1 2 3712 -0.004 0 -2 3713 0.01926 -1 -3 3714 0.01956</internalNodes><leafValues>0.0014 -0.004 0.0494 -0.0468</leafValues></_>
<_><internalNodes>1 2 3715 0.00235 0 -2 3716 -0.00497 -1 -3 3717 0.00235</internalNodes><leafValues>0.0026 0.0327 -0.0423 -0.0248</leafValues></_>
<_><internalNodes>1 2 3718 0.00034 0 -2 3719 0.00027 -1 -3 3720 -0.00266</internalNodes><leafValues>0.024 -0.0845 -0.0122 -0.006</leafValues></_>
<_><internalNodes>1 2 3721 0.02255 0 -2 3722 0.13168 -1 -3 3723 -0.00363</internalNodes><leafValues>0.0048 -0.1903 -0.1159 -0.0286</leafValues></_>
<_><internalNodes>1 2 3724 -0.00931 0 -2 3725 -0.00827 -1 -3 3726 -0.00687</internalNodes><leafValues>0.1102 -0.0507 -0.0017 0.0019</leafValues></_>
<_><internalNodes>1 2 3727 0.00125 0 -2 3728 -0.0007 -1 -3 3729 -0.13571</internalNodes><leafValues>0.0288 -0.117 -0.0077 -0.0117</leafValues></_>
<_><internalNodes>1 2 3730 -0.00766 0 -2 3731 -0.00516 -1 -3 3732 0.02182</internalNodes><leafValues>0.0216 -0.0063 -0.0801 0.0287</leafValues></_>
<_><internalNodes>1 2 3733 -0.01218 0 -2 3734 -0.05124 -1 -3 3735 -0.0242</internalNodes><leafValues>-0.0991 -0.0607 -0.008 0.0115</leafValues></_>
<_><internalNodes>1 2 3736 0.00082 0 -2 3737 0.0126 -1 -3 3738 0.06064</internalNodes><leafValues>-0.0234 0.0204 0.0284 -0.0668</leafValues></_>
<_><internalNodes>1 2 3739 -0.00253 0 -2 3740 0.0079 -1 -3 3741 -0.00064</internalNodes><leafValues>-0.0104 0.0181 0.0552 -0.0205</leafValues></_>
<_><internalNodes>1 2 3742 0.04044 0 -2 3743 -0.00394 -1 -3 3744 0.05069</internalNodes><leafValues>-0.0413 0.0377 0.008 -0.1473</leafValues></_>
<_><internalNodes>1 2 3745 0.00235 0 -2 3746 -0.00327 -1 -3 3747 0.00223</internalNodes><leafValues>-0.018 -0.004 0.0175 -0.0693</leafValues></_>
<_><internalNodes>1 2 3748 0.00943 0 -2 3749 0.01004 -1 -3 3750 -0.00406</internalNodes><leafValues>0.0022 0.0761 -0.0432 -0.0142</leafValues></_>
<_><internalNodes>1 2 3751 -0.00668 0 -2 3752 9e-05 -1 -3 3753 -0.00174</internalNodes><leafValues>0.0342 0.0118 -0.016 -0.0397</leafValues></_>
<_><internalNodes>1 2 3754 0.00229 0 -2 3755 -0.0369 -1 -3 3756 -0.03079</internalNodes><leafValues>-0.0783 -0.0123 -0.0049 0.0547</leafValues></_>
<_><internalNodes>1 2 3757 0.00058 0 -2 3758 0.00345 -1 -3 3759 -0.00046</internalNodes><leafValues>0.0157 -0.0398 -0.0379 0.026</leafValues></_>
<_><internalNodes>1 2 3760 0.00418 0 -2 3761 0.00235 -1 -3 3762 -0.00284</internalNodes><leafValues>-0.0006 0.0987 -0.0408 0.0055</leafValues></_>
<_><internalNodes>1 2 3763 -0.0018 0 -2 3764 -0.12668 -1 -3 3765 0.01492</internalNodes><leafValues>0.0932 0.0148 0.0069 -0.032</leafValues></_>
<_><internalNodes>1 2 3766 0.00485 0 -2 3767 -0.00821 -1 -3 3768 -0.00272</internalNodes><leafValues>-0.0404 0.05 0.0069 -0.0097</leafValues></_>
<_><internalNodes>1 2 3769 0.06497 0 -2 3770 -0.00937 -1 -3 3771 -0.01028</internalNodes><leafValues>-0.0274 -0.0501 0.0079 0.055</leafValues></_>
<_><internalNodes>1 2 3772 -0.00912 0 -2 3773 -0.01474 -1 -3 3774 -0.0076</internalNodes><leafValues>0.0249 0.0781 -0.0712 0.0009</leafValues></_>
<_><internalNodes>1 2 3775 0.01511 0 -2 3776 0.00211 -1 -3 3777 0.02121</internalNodes><leafValues>-0.0095 0.069 0.0343 -0.252</leafValues></_>
<_><internalNodes>1 2 3778 0.01212 0 -2 3779 0.00241 -1 -3 3780 -0.00217</internalNodes><leafValues>-0.0281 0.0446 0.0153 -0.0277</leafValues></_>
<_><internalNodes>1 2 3781 -0.29965 0 -2 3782 -0.01083 -1 -3 3783 0.03018</internalNodes><leafValues>0.0 -0.0055 0.2667 0.0439</leafValues></_>
<_><internalNodes>1 2 3784 0.00235 0 -2 3785 -0.00662 -1 -3 3786 0.00381</internalNodes><leafValues>-0.0345 0.0086 0.0078 0.0866</leafValues></_>
<_><internalNodes>1 2 3787 -0.01675 0 -2 3788 0.01437 -1 -3 3789 -0.00082</internalNodes><leafValues>-0.2652 -0.017 0.0622 0.0099</leafValues></_>
<_><internalNodes>1 2 3790 -0.02902 0 -2 3791 0.04556 -1 -3 3792 -0.03427</internalNodes><leafValues>0.0457 -0.0531 -0.0448 -0.0008</leafValues></_>
<_><internalNodes>1 2 3793 0.00204 0 -2 3794 -0.00174 -1 -3 3795 0.12723</internalNodes><leafValues>0.0429 -0.016 -0.0011 -0.1138</leafValues></_>
<_><internalNodes>1 2 3796 -0.01297 0 -2 3797 0.01688 -1 -3 3798 -0.00955</internalNodes><leafValues>0.0851 -0.0364 -0.1133 0.0041</leafValues></_>
<_><internalNodes>1 2 3799 0.00351 0 -2 3800 -0.00095 -1 -3 3801 -0.00204</internalNodes><leafValues>-0.0305 0.0828 0.0041 -0.0275</leafValues></_>
<_><internalNodes>1 2 3802 0.00131 0 -2 3803 0.00772 -1 -3 3804 -0.01273</internalNodes><leafValues>0.0036 0.0413 -0.0628 -0.0072</leafValues></_>
<_><internalNodes>1 2 3805 -0.103 0 -2 3806 0.01114 -1 -3 3807 -0.02158</internalNodes><leafValues>-0.3019 -0.1136 0.0385 0.0022</leafValues></_>
<_><internalNodes>1 2 3808 0.00027 0 -2 3809 0.00253 -1 -3 3810 0.00247</internalNodes><leafValues>-0.0289 0.0248 0.0169 -0.0271</leafValues></_>
<_><internalNodes>1 2 3811 0.00717 0 -2 3812 -0.00577 -1 -3 3813 -0.08499</internalNodes><leafValues>-0.0203 -0.0651 0.018 1e-04</leafValues></_>
<_><internalNodes>1 2 3814 -0.00058 0 -2 3815 0.00827 -1 -3 3816 0.00406</internalNodes><leafValues>0.017 -0.0013 0.1114 -0.045</leafValues></_>
<_><internalNodes>1 2 3817 0.00333 0 -2 3818 0.03616 -1 -3 3819 -0.00168</internalNodes><leafValues>-0.0039 0.0468 -0.1763 -0.0149</leafValues></_>
<_><internalNodes>1 2 3820 -0.00064 0 -2 3821 0.01675 -1 -3 3822 -0.00278</internalNodes><leafValues>-0.0002 0.0054 0.0536 -0.0468</leafValues></_>
<_><internalNodes>1 2 3823 -0.00815 0 -2 3824 0.00479 -1 -3 3825 -0.00162</internalNodes><leafValues>-0.0382 0.0311 0.0518 -0.0031</leafValues></_>
<_><internalNodes>1 2 3826 -0.00064 0 -2 3827 -0.00211 -1 -3 3828 -0.00986</internalNodes><leafValues>-0.029 0.0258 0.0267 -0.0199</leafValues></_>
<_><internalNodes>1 2 3829 0.00772 0 -2 3830 -0.0087 -1 -3 3831 -0.00717</internalNodes><leafValues>-0.0447 0.0361 0.0105 -0.0551</leafValues></_>
<_><internalNodes>1 2 3832 -0.00485 0 -2 3833 -0.0491 -1 -3 3834 -0.00217</internalNodes><leafValues>0.0584 0.0496 -0.0695 -0.0002</leafValues></_>
<_><internalNodes>1 2 3835 0.00113 0 -2 3836 0.00101 -1 -3 3837 0.00516</internalNodes><leafValues>-0.0119 -0.0675 0.0233 0.0766</leafValues></_>
<_><internalNodes>1 2 3838 -0.03018 0 -2 3839 0.01022 -1 -3 3840 -0.03806</internalNodes><leafValues>-0.1739 0.0276 0.0052 -0.0046</leafValues></_>
<_><internalNodes>1 2 3841 0.00058 0 -2 3842 0.00204 -1 -3 3843 0.02823</internalNodes><leafValues>0.0253 -0.0346 -0.016 0.0465</leafValues></_>
<_><internalNodes>1 2 3844 -0.00076 0 -2 3845 0.00027 -1 -3 3846 -0.0018</internalNodes><leafValues>-0.0075 -0.0378 -0.0789 0.0105</leafValues></_>
<_><internalNodes>1 2 3847 -0.0018 0 -2 3848 0.00381 -1 -3 3849 -0.00522</internalNodes><leafValues>-0.0097 -0.0476 0.0969 0.003</leafValues></_>
<_><internalNodes>1 2 3850 -0.19894 0 -2 3851 0.00229 -1 -3 3852 0.00638</internalNodes><leafValues>0.1634 -0.0091 -0.0828 0.0237</leafValues></_>
<_><internalNodes>1 2 3853 0.01846 0 -2 3854 0.00858 -1 -3 3855 -0.36984</internalNodes><leafValues>0.0036 -0.1718 -0.0283 0.107</leafValues></_>
<_><internalNodes>1 2 3856 0.00095 0 -2 3857 -0.00443 -1 -3 3858 0.00742</internalNodes><leafValues>-0.0256 -0.0411 0.0153 0.0265</leafValues></_>
<_><internalNodes>1 2 3859 3e-05 0 -2 3860 0.02951 -1 -3 3861 -0.00119</internalNodes><leafValues>-0.0041 0.0355 -0.0705 -0.0151</leafValues></_>
<_><internalNodes>1 2 3862 -0.08432 0 -2 3863 -0.07242 -1 -3 3864 0.01218</internalNodes><leafValues>0.1403 -0.0037 -0.0642 0.0177</leafValues></_>
<_><internalNodes>1 2 3865 -0.00558 0 -2 3866 -0.00613 -1 -3 3867 -0.00369</internalNodes><leafValues>0.0906 -0.0254 -0.0291 0.0157</leafValues></_>
<_><internalNodes>1 2 3868 0.01315 0 -2 3869 0.00235 -1 -3 3870 -0.01132</internalNodes><leafValues>-0.0112 -0.071 0.0333 0.0631</leafValues></_>
<_><internalNodes>1 2 3871 0.004 0 -2 3872 0.00131 -1 -3 3873 -0.00027</internalNodes><leafValues>-0.0213 0.0387 0.0123 -0.0162</leafValues></_>
<_><internalNodes>1 2 3874 -0.00864 0 -2 3875 -0.07553 -1 -3 3876 -0.0018</internalNodes><leafValues>-0.0862 -0.0308 0.1005 0.0027</leafValues></_>
<_><internalNodes>1 2 3877 0.03073 0 -2 3878 0.00156 -1 -3 3879 -0.01852</internalNodes><leafValues>-0.0139 -0.0829 0.0161 0.035</leafValues></_>
<_><internalNodes>1 2 3880 0.00076 0 -2 3881 -0.00021 -1 -3 3882 9e-05</internalNodes><leafValues>0.0099 0.0529 -0.0339 -0.0191</leafValues></_>
<_><internalNodes>1 2 3883 0.00571 0 -2 3884 -0.04605 -1 -3 3885 0.00424</internalNodes><leafValues>-0.0824 -0.0677 0.0062 0.0877</leafValues></_>
<_><internalNodes>1 2 3886 -0.00021 0 -2 3887 -0.00235 -1 -3 3888 -0.0029</internalNodes><leafValues>-0.0169 0.0259 0.0236 -0.033</leafValues></_>
<_><internalNodes>1 2 3889 0.16098 0 -2 3890 0.00113 -1 -3 3891 -0.00766</internalNodes><leafValues>-0.0106 0.2065 0.0166 -0.2432</leafValues></_>
<_><internalNodes>1 2 3892 -0.00302 0 -2 3893 -0.00143 -1 -3 3894 0.00748</internalNodes><leafValues>0.111 0.0018 0.0072 -0.0387</leafValues></_>
<_><internalNodes>1 2 3895 -0.00198 0 -2 3896 -0.04123 -1 -3 3897 -0.00363</internalNodes><leafValues>-0.0568 -0.0356 0.0464 0.0057</leafValues></_>
<_><internalNodes>1 2 3898 -0.00058 0 -2 3899 0.00748 -1 -3 3900 -0.00217</internalNodes><leafValues>-0.0584 -0.031 0.0109 0.0183</leafValues></_>
<_><internalNodes>1 2 3901 -0.00119 0 -2 3902 -0.00021 -1 -3 3903 0.00284</internalNodes><leafValues>-0.0058 -0.0332 0.0242 0.0133</leafValues></_>
<_><internalNodes>1 2 3904 -0.00064 0 -2 3905 -0.00845 -1 -3 3906 -0.0181</internalNodes><leafValues>0.0701 -0.0383 0.0089 0.0003</leafValues></_>
<_><internalNodes>1 2 3907 0.0015 0 -2 3908 -0.00729 -1 -3 3909 -0.01382</internalNodes><leafValues>-0.0455 0.0305 0.0081 -0.0555</leafValues></_>
<_><internalNodes>1 2 3910 -0.00327 0 -2 3911 -0.00168 -1 -3 3912 0.00113</internalNodes><leafValues>0.0631 -0.0003 0.01 -0.0397</leafValues></_>
<_><internalNodes>1 2 3913 -0.00272 0 -2 3914 0.01749 -1 -3 3915 -0.00235</internalNodes><leafValues>-0.0318 -0.0139 0.0531 0.0221</leafValues></_>
<_><internalNodes>1 2 3916 0.0018 0 -2 3917 -0.01279 -1 -3 3918 -0.02505</internalNodes><leafValues>-0.077 0.0316 0.0099 -0.0541</leafValues></_>
<_><internalNodes>1 2 3919 0.00192 0 -2 3920 -0.0004 -1 -3 3921 -0.01285</internalNodes><leafValues>0.0201 0.0119 -0.0074 -0.0433</leafValues></_>
<_><internalNodes>1 2 3922 0.10715 0 -2 3923 0.00131 -1 -3 3924 -0.01169</internalNodes><leafValues>0.0071 -0.1933 -0.0264 0.0636</leafValues></_>
<_><internalNodes>1 2 3925 0.00046 0 -2 3926 -0.0029 -1 -3 3927 -0.00705</internalNodes><leafValues>-0.0751 -0.0232 -0.0083 0.0369</leafValues></_>
<_><internalNodes>1 2 3928 0.10751 0 -2 3929 0.00473 -1 -3 3930 -0.07144</internalNodes><leafValues>0.0019 -0.1303 -0.0286 0.0784</leafValues></_>
<_><internalNodes>1 2 3931 -0.01205 0 -2 3932 0.01743 -1 -3 3933 -0.00076</internalNodes><leafValues>-0.0932 0.0275 0.0751 -0.0069</leafValues></_>
<_><internalNodes>1 2 3934 0.00168 0 -2 3935 -0.00436 -1 -3 3936 0.03561</internalNodes><leafValues>0.0175 0.0243 -0.0255 -0.0669</leafValues></_>
<_><internalNodes>1 2 3937 0.00143 0 -2 3938 -0.00021 -1 -3 3939 0.00589</internalNodes><leafValues>0.0226 -0.0545 -0.0097 0.0461</leafValues></_>
<_><internalNodes>1 2 3940 0.00381 0 -2 3941 0.00473 -1 -3 3942 0.0159</internalNodes><leafValues>-0.0049 -0.0468 0.03 0.0523</leafValues></_>
<_><internalNodes>1 2 3943 0.01413 0 -2 3944 -3e-05 -1 -3 3945 -0.25839</internalNodes><leafValues>0.0077 -0.0922 -0.0264 0.0462</leafValues></_>
<_><internalNodes>1 2 3946 -0.01199 0 -2 3947 0.07657 -1 -3 3948 0.00308</internalNodes><leafValues>-0.1604 -0.0088 0.152 0.0201</leafValues></_>
<_><internalNodes>1 2 3949 -0.00247 0 -2 3950 -0.01596 -1 -3 3951 0.00552</internalNodes><leafValues>0.1529 -0.0125 0.0031 0.0098</leafValues></_>
<_><internalNodes>1 2 3952 0.00351 0 -2 3953 0.0043 -1 -3 3954 -0.01895</internalNodes><leafValues>-0.0017 0.0233 0.0218 -0.0654</leafValues></_>
<_><internalNodes>1 2 3955 -0.00156 0 -2 3956 0.00089 -1 -3 3957 -0.01511</internalNodes><leafValues>-0.049 0.063 0.0193 0.0029</leafValues></_>
<_><internalNodes>1 2 3958 -0.00565 0 -2 3959 0.07681 -1 -3 3960 0.00333</internalNodes><leafValues>-0.0284 -0.0155 -0.1934 0.0114</leafValues></_>
<_><internalNodes>1 2 3961 -0.00699 0 -2 3962 0.05045 -1 -3 3963 0.00626</internalNodes><leafValues>-0.0642 1e-04 0.0603 0.0536</leafValues></_>
<_><internalNodes>1 2 3964 -0.00668 0 -2 3965 -0.19302 -1 -3 3966 0.00015</internalNodes><leafValues>0.0797 -0.0095 -0.0722 0.0149</leafValues></_>
<_><internalNodes>1 2 3967 0.03586 0 -2 3968 0.01627 -1 -3 3969 0.04941</internalNodes><leafValues>-0.0025 -0.2507 0.0579 0.1026</leafValues></_>
<_><internalNodes>1 2 3970 0.00644 0 -2 3971 0.01584 -1 -3 3972 -0.00339</internalNodes><leafValues>0.0022 0.0085 0.0702 -0.0542</leafValues></_>
<_><internalNodes>1 2 3973 0.00296 0 -2 3974 0.00052 -1 -3 3975 -0.10147</internalNodes><leafValues>0.0022 -0.1513 -0.0511 0.0526</leafValues></_>
<_><internalNodes>1 2 3976 0.00113 0 -2 3977 -0.02951 -1 -3 3978 -0.0007</internalNodes><leafValues>0.0054 0.0396 -0.0305 -0.0114</leafValues></_>
<_><internalNodes>1 2 3979 -0.00125 0 -2 3980 -0.01297 -1 -3 3981 -0.00571</internalNodes><leafValues>-0.0194 0.0169 0.0411 -0.0198</leafValues></_>
<_><internalNodes>1 2 3982 -0.00455 0 -2 3983 0.01828 -1 -3 3984 -0.01053</internalNodes><leafValues>0.078 0.0171 -0.0433 -0.011</leafValues></_>
<_><internalNodes>1 2 3985 -0.24393 0 -2 3986 -0.01053 -1 -3 3987 -0.0004</internalNodes><leafValues>0.1264 -0.0259 -0.2659 0.0081</leafValues></_>
<_><internalNodes>1 2 3988 0.017 0 -2 3989 -0.02469 -1 -3 3990 -0.00296</internalNodes><leafValues>-0.0619 0.0373 0.0041 -0.172</leafValues></_>
<_><internalNodes>1 2 3991 -9e-05 0 -2 3992 0.00864 -1 -3 3993 -0.00168</internalNodes><leafValues>0.0261 0.0127 -0.0231 -0.0319</leafValues></_>
<_><internalNodes>1 2 3994 0.00632 0 -2 3995 -0.00211 -1 -3 3996 0.00815</internalNodes><leafValues>0.0277 0.023 -0.0045 -0.0581</leafValues></_>
<_><internalNodes>1 2 3997 0.01584 0 -2 3998 -0.00247 -1 -3 3999 0.061</internalNodes><leafValues>-0.0255 -0.0395 0.0076 -0.2897</leafValues></_>
<_><internalNodes>1 2 4000 -0.00327 0 -2 4001 0.02011 -1 -3 4002 -0.00223</internalNodes><leafValues>-0.0378 -0.0256 0.0469 0.0144</leafValues></_>
<_><internalNodes>1 2 4003 0.03946 0 -2 4004 -0.00656 -1 -3 4005 0.01675</internalNodes><leafValues>0.0466 -0.0076 0.0004 -0.1462</leafValues></_>
<_><internalNodes>1 2 4006 -0.01437 0 -2 4007 0.04001 -1 -3 4008 -0.00174</internalNodes><leafValues>-0.0697 -0.0187 0.0941 0.0094</leafValues></_>
<_><internalNodes>1 2 4009 -0.0054 0 -2 4010 0.00443 -1 -3 4011 -0.00034</internalNodes><leafValues>0.0217 0.0164 0.1074 -0.0218</leafValues></_>
<_><internalNodes>1 2 4012 0.00137 0 -2 4013 -0.01425 -1 -3 4014 -0.00516</internalNodes><leafValues>-0.047 -0.0241 -0.0015 0.0281</leafValues></_>
<_><internalNodes>1 2 4015 0.00259 0 -2 4016 -0.00229 -1 -3 4017 -0.00156</internalNodes><leafValues>0.0178 0.065 -0.0174 -0.0</leafValues></_>
<_><internalNodes>1 2 4018 0.02328 0 -2 4019 0.00027 -1 -3 4020 0.00491</internalNodes><leafValues>0.0066 0.0046 -0.0297 0.0864</leafValues></_>
<_><internalNodes>1 2 4021 -0.00064 0 -2 4022 0.18118 -1 -3 4023 -0.00589</internalNodes><leafValues>0.0105 0.0287 -0.0711 0.001</leafValues></_>
<_><internalNodes>1 2 4024 0.02188 0 -2 4025 -0.00168 -1 -3 4026 0.00339</internalNodes><leafValues>0.0199 -0.2043 -0.006 0.0866</leafValues></_>
<_><internalNodes>1 2 4027 0.00204 0 -2 4028 0.00272 -1 -3 4029 -0.04111</internalNodes><leafValues>-0.0012 -0.0485 -0.0378 0.0289</leafValues></_>
<_><internalNodes>1 2 4030 -0.03568 0 -2 4031 0.02481 -1 -3 4032 -0.03232</internalNodes><leafValues>-0.0449 0.0303 0.1718 -0.0061</leafValues></_>
<_><internalNodes>1 2 4033 -0.00467 0 -2 4034 0.00229 -1 -3 4035 0.00089</internalNodes><leafValues>-0.0563 0.0132 0.0251 -0.0131</leafValues></_>
<_><internalNodes>1 2 4036 -0.00253 0 -2 4037 -0.01321 -1 -3 4038 0.01114</internalNodes><leafValues>0.0212 0.0244 -0.0487 -0.01</leafValues></_>
<_><internalNodes>1 2 4039 -0.00253 0 -2 4040 0.01382 -1 -3 4041 0.02029</internalNodes><leafValues>0.012 0.0109 -0.0804 -0.039</leafValues></_>
<_><internalNodes>1 2 4042 -0.00076 0 -2 4043 -0.0264 -1 -3 4044 -9e-05</internalNodes><leafValues>0.0096 0.0201 -0.0586 -0.011</leafValues></_>
<_><internalNodes>1 2 4045 -0.00235 0 -2 4046 0.0098 -1 -3 4047 -0.00626</internalNodes><leafValues>-0.0037 0.0575 -0.1352 -0.0007</leafValues></_>
<_><internalNodes>1 2 4048 0.01608 0 -2 4049 0.00717 -1 -3 4050 0.02066</internalNodes><leafValues>-0.006 0.1126 0.0365 -0.1106</leafValues></_>
<_><internalNodes>1 2 4051 0.00534 0 -2 4052 -0.00052 -1 -3 4053 -0.01724</internalNodes><leafValues>0.0326 0.0175 -0.0136 -0.0527</leafValues></_>
<_><internalNodes>1 2 4054 -0.05081 0 -2 4055 -0.06137 -1 -3 4056 -0.00058</internalNodes><leafValues>0.2195 -0.017 -0.2105 0.0073</leafValues></_>
<_><internalNodes>1 2 4057 0.0007 0 -2 4058 -0.01028 -1 -3 4059 -0.0018</internalNodes><leafValues>-0.1006 -0.0255 -0.009 0.0358</leafValues></_>
<_><internalNodes>1 2 4060 0.00906 0 -2 4061 0.01114 -1 -3 4062 -0.00363</internalNodes><leafValues>0.0126 0.0591 -0.0205 -0.0686</leafValues></_>
<_><internalNodes>1 2 4063 -0.05234 0 -2 4064 -0.02518 -1 -3 4065 0.1503</internalNodes><leafValues>-0.2566 0.0045 -0.0403 -0.0623</leafValues></_>
<_><internalNodes>1 2 4066 0.00076 0 -2 4067 0.00748 -1 -3 4068 -0.0162</internalNodes><leafValues>0.0002 0.0634 0.0659 -0.0389</leafValues></_>
<_><internalNodes>1 2 4069 0.00644 0 -2 4070 0.00113 -1 -3 4071 -0.00681</internalNodes><leafValues>0.0041 0.1505 -0.028 0.0194</leafValues></_>
<_><internalNodes>1 2 4072 0.00613 0 -2 4073 0.00211 -1 -3 4074 0.01627</internalNodes><leafValues>0.014 -0.0797 -0.0207 0.012</leafValues></_>
<_><internalNodes>1 2 4075 0.00528 0 -2 4076 0.00656 -1 -3 4077 0.00107</internalNodes><leafValues>0.0059 0.0567 -0.0298 -0.044</leafValues></_>
<_><internalNodes>1 2 4078 0.14212 0 -2 4079 0.00705 -1 -3 4080 -0.06674</internalNodes><leafValues>-0.0049 -0.0948 0.1504 0.052</leafValues></_>
<_><internalNodes>1 2 4081 -0.0015 0 -2 4082 -0.01065 -1 -3 4083 0.00638</internalNodes><leafValues>-0.0254 -0.0129 0.0283 0.0429</leafValues></_>
<_><internalNodes>1 2 4084 0.13498 0 -2 4085 0.035 -1 -3 4086 -0.03091</internalNodes><leafValues>-0.0028 0.387 0.0392 -0.3763</leafValues></_>
<_><internalNodes>1 2 4087 -0.00998 0 -2 4088 0.00839 -1 -3 4089 -0.00845</internalNodes><leafValues>0.1308 -0.0506 -0.0233 0.0014</leafValues></_>
<_><internalNodes>1 2 4090 0.00052 0 -2 4091 0.02139 -1 -3 4092 -0.14462</internalNodes><leafValues>-0.0425 -0.0637 0.0185 0.0171</leafValues></_>
<_><internalNodes>1 2 4093 -0.0015 0 -2 4094 -0.01218 -1 -3 4095 0.00241</internalNodes><leafValues>0.0814 -0.0044 -0.035 0.0306</leafValues></_>
<_><internalNodes>1 2 4096 0.00546 0 -2 4097 -0.00107 -1 -3 4098 0.00449</internalNodes><leafValues>0.0031 0.0035 -0.0465 0.0725</leafValues></_>
<_><internalNodes>1 2 4099 -0.00674 0 -2 4100 -0.00485 -1 -3 4101 -0.00583</internalNodes><leafValues>-0.0125 0.0211 0.0713 -0.0099</leafValues></_>
<_><internalNodes>1 2 4102 -0.01407 0 -2 4103 -0.00937 -1 -3 4104 0.0148</internalNodes><leafValues>0.1331 -0.0063 0.0128 0.0468</leafValues></_>
<_><internalNodes>1 2 4105 -0.00058 0 -2 4106 0.00064 -1 -3 4107 -0.01883</internalNodes><leafValues>-0.0064 -0.0237 -0.0926 0.0135</leafValues></_>
<_><internalNodes>1 2 4108 -0.02908 0 -2 4109 -0.00284 -1 -3 4110 0.00089</internalNodes><leafValues>-0.0718 -0.0105 0.0925 0.0142</leafValues></_>
<_><internalNodes>1 2 4111 0.06656 0 -2 4112 0.00235 -1 -3 4113 0.05405</internalNodes><leafValues>0.0071 -0.2692 -0.038 0.2926</leafValues></_>
<_><internalNodes>1 2 4114 0.00272 0 -2 4115 -0.01321 -1 -3 4116 -0.05923</internalNodes><leafValues>0.0498 0.0591 0.0002 -0.0798</leafValues></_>
<_><internalNodes>1 2 4117 -0.00027 0 -2 4118 -0.01041 -1 -3 4119 0.0043</internalNodes><leafValues>-0.0653 -0.0219 0.0177 0.0256</leafValues></_>
<_><internalNodes>1 2 4120 -0.0101 0 -2 4121 -0.40134 -1 -3 4122 0.13199</internalNodes><leafValues>0.1116 -0.0029 -0.0084 -0.1657</leafValues></_>
<_><internalNodes>1 2 4123 -0.00516 0 -2 4124 0.02805 -1 -3 4125 -0.01065</internalNodes><leafValues>-0.0341 -0.0118 0.0309 0.0222</leafValues></_>
<_><internalNodes>1 2 4126 -0.00705 0 -2 4127 0.00436 -1 -3 4128 0.00845</internalNodes><leafValues>-0.12 0.0106 0.0587 -0.0186</leafValues></_>
<_><internalNodes>1 2 4129 -0.009 0 -2 4130 -0.04239 -1 -3 4131 -0.00082</internalNodes><leafValues>-0.0983 -0.0334 0.062 0.0074</leafValues></_>
<_><internalNodes>1 2 4132 0.00601 0 -2 4133 0.01016 -1 -3 4134 -0.00394</internalNodes><leafValues>0.0109 0.0852 -0.0353 -0.0606</leafValues></_>
<_><internalNodes>1 2 4135 -0.00137 0 -2 4136 0.00845 -1 -3 4137 0.00565</internalNodes><leafValues>-0.0141 -0.0142 0.0383 0.0389</leafValues></_>
<_><internalNodes>1 2 4138 -0.00638 0 -2 4139 -0.16855 -1 -3 4140 -0.01163</internalNodes><leafValues>-0.1802 -0.0422 -0.0146 0.0074</leafValues></_>
<_><internalNodes>1 2 4141 0.0004 0 -2 4142 -0.00021 -1 -3 4143 0.00168</internalNodes><leafValues>0.02 -0.0581 -0.0189 0.016</leafValues></_>
<_><internalNodes>1 2 4144 -0.004 0 -2 4145 -0.00076 -1 -3 4146 0.00381</internalNodes><leafValues>-0.0859 -0.0049 -0.0082 0.0198</leafValues></_>
<_><internalNodes>1 2 4147 -0.0079 0 -2 4148 0.03098 -1 -3 4149 -0.00156</internalNodes><leafValues>-0.0019 -0.0446 0.0901 0.0009</leafValues></_>
<_><internalNodes>1 2 4150 -0.01199 0 -2 4151 0.00961 -1 -3 4152 -0.0051</internalNodes><leafValues>0.0567 -0.0258 -0.0808 0.0027</leafValues></_>
<_><internalNodes>1 2 4153 0.00571 0 -2 4154 -0.00174 -1 -3 4155 0.00162</internalNodes><leafValues>0.0157 -0.0405 -0.0136 0.0917</leafValues></_>
<_><internalNodes>1 2 4156 0.00272 0 -2 4157 -0.00766 -1 -3 4158 -0.00027</internalNodes><leafValues>0.0116 0.0444 -0.0422 -0.0084</leafValues></_>
<_><internalNodes>1 2 4159 0.00278 0 -2 4160 -0.00046 -1 -3 4161 0.01303</internalNodes><leafValues>0.0234 -0.0438 -0.0047 0.0579</leafValues></_>
<_><internalNodes>1 2 4162 0.0029 0 -2 4163 -0.01462 -1 -3 4164 0.00436</internalNodes><leafValues>-0.0302 -0.123 0.0101 0.0016</leafValues></_>
<_><internalNodes>1 2 4165 0.00253 0 -2 4166 0.00052 -1 -3 4167 0.00259</internalNodes><leafValues>-0.0203 -0.012 0.0193 0.0585</leafValues></_>
<_><internalNodes>1 2 4168 -0.00443 0 -2 4169 -0.00247 -1 -3 4170 -0.00998</internalNodes><leafValues>0.0605 -0.027 -0.0287 0.0044</leafValues></_>
<_><internalNodes>1 2 4171 0.0032 0 -2 4172 -0.0018 -1 -3 4173 0.00333</internalNodes><leafValues>0.0133 -0.0129 -0.0153 0.0535</leafValues></_>
<_><internalNodes>1 2 4174 0.00467 0 -2 4175 -0.00046 -1 -3 4176 -0.22842</internalNodes><leafValues>0.0095 -0.168 -0.0178 0.0534</leafValues></_>
<_><internalNodes>1 2 4177 0.10526 0 -2 4178 -0.0134 -1 -3 4179 0.00211</internalNodes><leafValues>0.0531 0.0569 -0.0078 -0.0565</leafValues></_>
<_><internalNodes>1 2 4180 -0.01425 0 -2 4181 0.00247 -1 -3 4182 -0.00479</internalNodes><leafValues>-0.0369 -0.0224 0.0624 0.0047</leafValues></_>
<_><internalNodes>1 2 4183 -0.00064 0 -2 4184 -0.01169 -1 -3 4185 0.00241</internalNodes><leafValues>-0.0586 -0.0121 0.027 0.0219</leafValues></_>
<_><internalNodes>1 2 4186 -0.01559 0 -2 4187 0.00729 -1 -3 4188 0.00797</internalNodes><leafValues>0.0188 -0.0161 0.1933 0.011</leafValues></_>
<_><internalNodes>1 2 4189 0.00021 0 -2 4190 0.22586 -1 -3 4191 -0.00949</internalNodes><leafValues>0.0092 0.0902 -0.0751 -0.0296</leafValues></_>
<_><internalNodes>1 2 4192 0.00095 0 -2 4193 -0.00247 -1 -3 4194 0.05093</internalNodes><leafValues>0.0397 -0.0102 0.0009 -0.1412</leafValues></_>
<_><internalNodes>1 2 4195 3e-05 0 -2 4196 0.00107 -1 -3 4197 -0.00125</internalNodes><leafValues>0.0136 -0.0332 -0.042 0.0249</leafValues></_>
<_><internalNodes>1 2 4198 -0.00253 0 -2 4199 0.03049 -1 -3 4200 0.00174</internalNodes><leafValues>-0.0122 -0.0342 0.0549 0.0053</leafValues></_>
<_><internalNodes>1 2 4201 0.01346 0 -2 4202 0.00351 -1 -3 4203 0.05515</internalNodes><leafValues>0.0115 -0.0513 -0.0359 0.0141</leafValues></_>
<_><internalNodes>1 2 4204 0.00082 0 -2 4205 0.00424 -1 -3 4206 0.05112</internalNodes><leafValues>-0.0174 -0.0108 0.0351 0.0524</leafValues></_>
<_><internalNodes>1 2 4207 0.00302 0 -2 4208 0.27725 -1 -3 4209 0.00607</internalNodes><leafValues>0.0045 -0.0651 0.089 0.0389</leafValues></_>
<_><internalNodes>1 2 4210 -0.00058 0 -2 4211 -0.00833 -1 -3 4212 -0.03769</internalNodes><leafValues>-0.045 0.023 0.0142 -0.0235</leafValues></_>
<_><internalNodes>1 2 4213 0.00266 0 -2 4214 -0.00198 -1 -3 4215 0.017</internalNodes><leafValues>-0.0171 -0.056 0.0194 0.0402</leafValues></_>
<_><internalNodes>1 2 4216 -0.01572 0 -2 4217 -0.01138 -1 -3 4218 0.00479</internalNodes><leafValues>0.1402 -0.0016 0.0072 -0.0594</leafValues></_>
<_><internalNodes>1 2 4219 -3e-05 0 -2 4220 -0.00522 -1 -3 4221 0.01132</internalNodes><leafValues>0.016 -0.011 -0.023 0.0497</leafValues></_>
<_><internalNodes>1 2 4222 0.0007 0 -2 4223 -0.00461 -1 -3 4224 3e-05</internalNodes><leafValues>0.0542 -0.0583 0.0058 0.0033</leafValues></_>
<_><internalNodes>1 2 4225 0.00351 0 -2 4226 0.02243 -1 -3 4227 0.06223</internalNodes><leafValues>-0.0124 0.0254 0.0184 -0.1165</leafValues></_>
<_><internalNodes>1 2 4228 -0.00906 0 -2 4229 -0.02255 -1 -3 4230 -0.01352</internalNodes><leafValues>-0.1332 0.0305 -0.0135 -0.0012</leafValues></_>
<_><internalNodes>1 2 4231 -0.02481 0 -2 4232 -0.00827 -1 -3 4233 -0.00168</internalNodes><leafValues>0.0691 -0.0253 -0.0789 0.0031</leafValues></_>
<_><internalNodes>1 2 4234 0.0137 0 -2 4235 -0.00314 -1 -3 4236 0.02237</internalNodes><leafValues>0.0419 0.0545 -0.0086 -0.0505</leafValues></_>
<_><internalNodes>1 2 4237 0.01181 0 -2 4238 -0.01639 -1 -3 4239 -0.02713</internalNodes><leafValues>0.0313 -0.2362 -0.0034 -0.016</leafValues></_>
<_><internalNodes>1 2 4240 -0.02396 0 -2 4241 0.00101 -1 -3 4242 -0.01273</internalNodes><leafValues>-0.0214 -0.0539 0.0605 -0.0011</leafValues></_>
<_><internalNodes>1 2 4243 3e-05 0 -2 4244 0.04898 -1 -3 4245 -0.00082</internalNodes><leafValues>-0.0349 0.0493 0.0124 0.0008</leafValues></_>
<_><internalNodes>1 2 4246 -0.00436 0 -2 4247 -0.0007 -1 -3 4248 0.01083</internalNodes><leafValues>-0.0371 -0.0158 0.0426 0.0168</leafValues></_>
<_><internalNodes>1 2 4249 -0.02585 0 -2 4250 0.07718 -1 -3 4251 -0.00204</internalNodes><leafValues>-0.0971 0.0684 0.1304 -0.0004</leafValues></_>
<_><internalNodes>1 2 4252 0.06387 0 -2 4253 -0.00192 -1 -3 4254 0.00827</internalNodes><leafValues>-0.031 -0.1876 0.0084 0.0199</leafValues></_>
<_><internalNodes>1 2 4255 -0.00192 0 -2 4256 -0.00113 -1 -3 4257 0.00192</internalNodes><leafValues>0.0478 0.0055 0.0006 -0.032</leafValues></_>
<_><internalNodes>1 2 4258 -0.01498 0 -2 4259 0.01321 -1 -3 4260 0.0007</internalNodes><leafValues>-0.0292 0.014 0.1117 -0.0172</leafValues></_>
<_><internalNodes>1 2 4261 0.00266 0 -2 4262 0.00949 -1 -3 4263 -0.02731</internalNodes><leafValues>0.0137 0.0279 -0.039 -0.0353</leafValues></_>
<_><internalNodes>1 2 4264 0.00027 0 -2 4265 0.00156 -1 -3 4266 0.00357</internalNodes><leafValues>-0.0004 0.0031 -0.043 0.0468</leafValues></_>
<_><internalNodes>1 2 4267 0.00162 0 -2 4268 -0.02939 -1 -3 4269 0.00082</internalNodes><leafValues>0.0138 -0.0046 -0.0157 0.0462</leafValues></_>
<_><internalNodes>1 2 4270 0.00015 0 -2 4271 0.00235 -1 -3 4272 0.03513</internalNodes><leafValues>-0.0077 -0.0072 -0.0377 0.0314</leafValues></_>
<_><internalNodes>1 2 4273 -0.00986 0 -2 4274 -0.09244 -1 -3 4275 -0.00797</internalNodes><leafValues>0.0171 0.0565 -0.0444 0.0032</leafValues></_>
<_><internalNodes>1 2 4276 0.0004 0 -2 4277 0.00552 -1 -3 4278 0.0015</internalNodes><leafValues>0.0175 -0.0369 -0.0386 0.0189</leafValues></_>
<_><internalNodes>1 2 4279 0.02878 0 -2 4280 -0.03372 -1 -3 4281 0.02939</internalNodes><leafValues>-0.0801 -0.0148 0.0051 -0.1967</leafValues></_>
<_><internalNodes>1 2 4282 -0.00211 0 -2 4283 -0.09714 -1 -3 4284 -0.00229</internalNodes><leafValues>-0.0993 0.0284 -0.0122 -0.0005</leafValues></_>
<_><internalNodes>1 2 4285 -0.00235 0 -2 4286 0.01224 -1 -3 4287 -0.00131</internalNodes><leafValues>0.033 0.0149 -0.0801 -0.0171</leafValues></_>
<_><internalNodes>1 2 4288 0.00204 0 -2 4289 0.00064 -1 -3 4290 -0.00345</internalNodes><leafValues>-0.0245 -0.0249 0.0125 0.0242</leafValues></_>
<_><internalNodes>1 2 4291 0.00345 0 -2 4292 0.01736 -1 -3 4293 -0.01505</internalNodes><leafValues>0.0108 0.0132 -0.0662 -0.0705</leafValues></_>
<_><internalNodes>1 2 4294 0.00967 0 -2 4295 0.05588 -1 -3 4296 0.00162</internalNodes><leafValues>0.0014 0.006 -0.0315 0.1493</leafValues></_>
<_><internalNodes>1 2 4297 0.01181 0 -2 4298 -0.00259 -1 -3 4299 0.09232</internalNodes><leafValues>-0.0242 -0.0454 0.0092 0.1152</leafValues></_>
<_><internalNodes>1 2 4300 0.05057 0 -2 4301 0.0007 -1 -3 4302 -0.09793</internalNodes><leafValues>-0.0091 0.1579 0.0194 -0.2074</leafValues></_>
<_><internalNodes>1 2 4303 -0.0043 0 -2 4304 0.00504 -1 -3 4305 0.0015</internalNodes><leafValues>0.0339 -0.0046 -0.0095 -0.0754</leafValues></_>
<_><internalNodes>1 2 4306 -0.00577 0 -2 4307 -0.11667 -1 -3 4308 0.00308</internalNodes><leafValues>0.0756 -0.0021 -0.0428 0.043</leafValues></_>
<_><internalNodes>1 2 4309 0.05515 0 -2 4310 -0.08517 -1 -3 4311 0.00589</internalNodes><leafValues>0.0275 -0.1229 -0.004 0.0283</leafValues></_>
<_><internalNodes>1 2 4312 0.1185 0 -2 4313 0.00974 -1 -3 4314 -0.01492</internalNodes><leafValues>-0.0095 -0.1375 0.0167 0.0057</leafValues></_>
<_><internalNodes>1 2 4315 0.00217 0 -2 4316 -0.0062 -1 -3 4317 0.00241</internalNodes><leafValues>-0.0214 0.0368 0.0063 -0.0553</leafValues></_>
<_><internalNodes>1 2 4318 0.00638 0 -2 4319 0.00424 -1 -3 4320 0.15854</internalNodes><leafValues>0.0235 -0.0044 -0.0114 -0.1311</leafValues></_>
<_><internalNodes>1 2 4321 -0.00534 0 -2 4322 -0.00735 -1 -3 4323 -0.01645</internalNodes><leafValues>0.0468 -0.0407 -0.045 0.0108</leafValues></_>
<_><internalNodes>1 2 4324 0.0004 0 -2 4325 -0.00204 -1 -3 4326 -0.04605</internalNodes><leafValues>0.0334 0.0684 -0.0008 -0.0454</leafValues></_>
<_><internalNodes>1 2 4327 0.00369 0 -2 4328 0.03647 -1 -3 4329 -0.0015</internalNodes><leafValues>-0.0015 -0.0376 -0.0593 0.0386</leafValues></_>
<_><internalNodes>1 2 4330 -0.00272 0 -2 4331 -0.02505 -1 -3 4332 0.00681</internalNodes><leafValues>-0.0754 -0.0076 0.0397 0.0758</leafValues></_>
<_><internalNodes>1 2 4333 -0.00253 0 -2 4334 -0.00131 -1 -3 4335 -0.00974</internalNodes><leafValues>0.0573 0.007 -0.0035 -0.0378</leafValues></_>
<_><internalNodes>1 2 4336 0.00089 0 -2 4337 0.01328 -1 -3 4338 0.02811</internalNodes><leafValues>0.0045 -0.0317 0.0937 0.056</leafValues></_>
<_><internalNodes>1 2 4339 -0.00674 0 -2 4340 0.02237 -1 -3 4341 0.00168</internalNodes><leafValues>0.0336 1e-04 -0.0448 -0.0648</leafValues></_>
<_><internalNodes>1 2 4342 0.00192 0 -2 4343 -0.05362 -1 -3 4344 -0.04575</internalNodes><leafValues>-0.1036 0.1104 -0.0095 0.0097</leafValues></_>
<_><internalNodes>1 2 4345 0.00125 0 -2 4346 0.00272 -1 -3 4347 -0.00156</internalNodes><leafValues>0.0164 0.0046 -0.0211 -0.0431</leafValues></_>
<_><internalNodes>1 2 4348 0.05325 0 -2 4349 -0.00229 -1 -3 4350 0.00266</internalNodes><leafValues>0.0389 -0.1498 -0.0019 0.0218</leafValues></_>
<_><internalNodes>1 2 4351 0.06467 0 -2 4352 0.00064 -1 -3 4353 0.02994</internalNodes><leafValues>-0.0212 0.0218 0.0101 0.2562</leafValues></_>
<_><internalNodes>1 2 4354 -0.00076 0 -2 4355 0.00412 -1 -3 4356 0.00204</internalNodes><leafValues>-0.0295 -0.0105 0.0501 0.031</leafValues></_>
<_><internalNodes>1 2 4357 0.004 0 -2 4358 -0.0007 -1 -3 4359 0.00363</internalNodes><leafValues>-0.0324 0.0031 0.004 0.0585</leafValues></_>
<_><internalNodes>1 2 4360 -0.00143 0 -2 4361 -0.02023 -1 -3 4362 0.02664</internalNodes><leafValues>0.0011 0.006 -0.0852 -0.3182</leafValues></_>
<_><internalNodes>1 2 4363 0.01401 0 -2 4364 0.0062 -1 -3 4365 0.1561</internalNodes><leafValues>-0.0008 0.0394 -0.0359 -0.0815</leafValues></_>
<_><internalNodes>1 2 4366 -0.00455 0 -2 4367 -0.00613 -1 -3 4368 -0.00577</internalNodes><leafValues>0.0567 -0.004 -0.0504 0.0232</leafValues></_>
<_><internalNodes>1 2 4369 -0.00327 0 -2 4370 0.00632 -1 -3 4371 0.24252</internalNodes><leafValues>-0.0522 0.0079 0.0202 -0.1063</leafValues></_>
<_><internalNodes>1 2 4372 0.00345 0 -2 4373 -0.36087 -1 -3 4374 -0.01816</internalNodes><leafValues>0.0701 -0.141 0.0015 -0.0194</leafValues></_>
<_><internalNodes>1 2 4375 0.00278 0 -2 4376 0.00485 -1 -3 4377 0.01224</internalNodes><leafValues>0.0029 0.0419 -0.0577 -0.0289</leafValues></_>
<_><internalNodes>1 2 4378 0.00821 0 -2 4379 0.0004 -1 -3 4380 -0.29941</internalNodes><leafValues>0.0023 -0.1074 -0.0238 0.0393</leafValues></_>
<_><internalNodes>1 2 4381 -0.12204 0 -2 4382 0.00748 -1 -3 4383 -0.0051</internalNodes><leafValues>-0.1635 0.0115 0.1628 -0.0071</leafValues></_>
<_><internalNodes>1 2 4384 0.00015 0 -2 4385 0.02621 -1 -3 4386 0.00192</internalNodes><leafValues>-0.0389 0.0197 0.0186 -0.0391</leafValues></_>
<_><internalNodes>1 2 4387 0.00089 0 -2 4388 -0.04428 -1 -3 4389 -0.00687</internalNodes><leafValues>0.0212 -0.0343 -0.0191 0.0261</leafValues></_>
<_><internalNodes>1 2 4390 -0.01956 0 -2 4391 -0.04953 -1 -3 4392 -0.00101</internalNodes><leafValues>0.0947 0.0118 -0.0135 -0.0117</leafValues></_>
<_><internalNodes>1 2 4393 -0.04056 0 -2 4394 -0.00937 -1 -3 4395 -0.00705</internalNodes><leafValues>0.3173 -0.0551 -0.2171 0.0038</leafValues></_>
<_><internalNodes>1 2 4396 -0.01999 0 -2 4397 0.00845 -1 -3 4398 -0.00241</internalNodes><leafValues>0.0201 0.0171 0.1479 -0.009</leafValues></_>
<_><internalNodes>1 2 4399 -0.00101 0 -2 4400 -0.00143 -1 -3 4401 0.02072</internalNodes><leafValues>0.025 0.0131 -0.0414 -0.0379</leafValues></_>
<_><internalNodes>1 2 4402 0.00101 0 -2 4403 -0.00595 -1 -3 4404 -0.01932</internalNodes><leafValues>-0.0376 0.033 0.0153 -0.0322</leafValues></_>
<_><internalNodes>1 2 4405 -0.00101 0 -2 4406 0.00296 -1 -3 4407 0.00186</internalNodes><leafValues>0.0026 -0.0379 0.0576 0.0213</leafValues></_>
<_><internalNodes>1 2 4408 0.05777 0 -2 4409 0.0452 -1 -3 4410 -0.00211</internalNodes><leafValues>0.0053 0.0722 -0.0429 -0.0062</leafValues></_>
<_><internalNodes>1 2 4411 0.00131 0 -2 4412 0.00333 -1 -3 4413 -0.00143</internalNodes><leafValues>-0.005 -0.0801 0.03 0.0002</leafValues></_>
<_><internalNodes>1 2 4414 0.00241 0 -2 4415 0.00351 -1 -3 4416 -0.06821</internalNodes><leafValues>0.0032 -0.1081 0.0877 -0.0125</leafValues></_>
<_><internalNodes>1 2 4417 -0.00021 0 -2 4418 0.0004 -1 -3 4419 -0.00015</internalNodes><leafValues>0.0092 0.0245 -0.0432 -0.0133</leafValues></_>
<_><internalNodes>1 2 4420 -0.0029 0 -2 4421 0.01584 -1 -3 4422 -0.00589</internalNodes><leafValues>-0.0446 0.0292 0.0317 1e-04</leafValues></_>
<_><internalNodes>1 2 4423 -0.00436 0 -2 4424 -0.00467 -1 -3 4425 0.01291</internalNodes><leafValues>0.0484 0.0017 -0.0641 0.0795</leafValues></_>
<_><internalNodes>1 2 4426 0.01547 0 -2 4427 0.01077 -1 -3 4428 -0.05923</internalNodes><leafValues>0.0074 -0.1885 -0.0328 -0.0177</leafValues></_>
<_><internalNodes>1 2 4429 -0.0018 0 -2 4430 0.15225 -1 -3 4431 -0.00571</internalNodes><leafValues>0.0277 0.0235 -0.1096 -0.0125</leafValues></_>
<_><internalNodes>1 2 4432 0.00058 0 -2 4433 -0.00204 -1 -3 4434 0.00735</internalNodes><leafValues>0.018 0.0159 -0.0306 -0.0251</leafValues></_>
<_><internalNodes>1 2 4435 0.00211 0 -2 4436 -0.00113 -1 -3 4437 -0.00229</internalNodes><leafValues>0.0227 -0.0437 -0.0338 0.0195</leafValues></_>
<_><internalNodes>1 2 4438 -0.00107 0 -2 4439 0.00137 -1 -3 4440 -0.01205</internalNodes><leafValues>-0.0242 0.0237 0.0467 -0.0138</leafValues></_>
<_><internalNodes>1 2 4441 0.00247 0 -2 4442 -0.00357 -1 -3 4443 0.00998</internalNodes><leafValues>0.0301 -0.0437 1e-04 0.0338</leafValues></_>
<_><internalNodes>1 2 4444 -0.07913 0 -2 4445 -0.00284 -1 -3 4446 -0.00345</internalNodes><leafValues>0.1392 0.0163 -0.1581 -0.0084</leafValues></_>
<_><internalNodes>1 2 4447 0.00253 0 -2 4448 0.00272 -1 -3 4449 -0.05917</internalNodes><leafValues>0.0154 0.0073 -0.0277 -0.048</leafValues></_>
<_><internalNodes>1 2 4450 -0.00162 0 -2 4451 0.00644 -1 -3 4452 -0.00156</internalNodes><leafValues>-0.0569 0.0203 0.0135 -0.0023</leafValues></_>
<_><internalNodes>1 2 4453 -0.01041 0 -2 4454 -0.03378 -1 -3 4455 -0.0007</internalNodes><leafValues>0.1571 0.0119 0.0137 -0.0086</leafValues></_>
<_><internalNodes>1 2 4456 0.00851 0 -2 4457 -9e-05 -1 -3 4458 0.01633</internalNodes><leafValues>0.0077 0.0115 -0.0219 0.1113</leafValues></_>
<_><internalNodes>1 2 4459 -0.01688 0 -2 4460 -0.00015 -1 -3 4461 0.0101</internalNodes><leafValues>-0.0567 -0.0015 0.0061 0.0274</leafValues></_>
<_><internalNodes>1 2 4462 0.00076 0 -2 4463 -0.00546 -1 -3 4464 0.0032</internalNodes><leafValues>-0.0694 0.0088 -0.0018 0.0615</leafValues></_>
<_><internalNodes>1 2 4465 0.01419 0 -2 4466 -0.00894 -1 -3 4467 0.00327</internalNodes><leafValues>-0.0125 -0.0413 0.0232 0.015</leafValues></_>
<_><internalNodes>1 2 4468 0.01187 0 -2 4469 0.01828 -1 -3 4470 -0.04129</internalNodes><leafValues>-0.0016 -0.0525 0.0418 0.0071</leafValues></_>
<_><internalNodes>1 2 4471 -0.01553 0 -2 4472 0.20633 -1 -3 4473 0.00034</internalNodes><leafValues>0.1094 0.0079 -0.1359 -0.0234</leafValues></_>
<_><internalNodes>1 2 4474 0.00046 0 -2 4475 -0.00272 -1 -3 4476 0.0101</internalNodes><leafValues>-0.0083 -0.0266 0.027 0.1099</leafValues></_>
<_><internalNodes>1 2 4477 0.03513 0 -2 4478 0.26266 -1 -3 4479 0.00467</internalNodes><leafValues>-0.0077 0.0556 0.0782 -0.1315</leafValues></_>
<_><internalNodes>1 2 4480 -0.00766 0 -2 4481 0.01443 -1 -3 4482 0.01321</internalNodes><leafValues>0.1264 0.001 -0.0559 -0.0268</leafValues></_>
<_><internalNodes>1 2 4483 0.00192 0 -2 4484 0.03763 -1 -3 4485 0.01627</internalNodes><leafValues>-0.0055 0.0417 -0.1205 -0.0368</leafValues></_>
<_><internalNodes>1 2 4486 0.0032 0 -2 4487 -0.11319 -1 -3 4488 0.03665</internalNodes><leafValues>-0.2341 -0.0178 0.0057 -0.1523</leafValues></_>
<_><internalNodes>1 2 4489 -0.00204 0 -2 4490 0.0231 -1 -3 4491 0.00577</internalNodes><leafValues>-0.0308 0.0042 0.0835 0.0692</leafValues></_>
<_><internalNodes>1 2 4492 0.00107 0 -2 4493 0.02725 -1 -3 4494 0.10178</internalNodes><leafValues>-0.0011 0.0051 -0.0643 0.0478</leafValues></_>
<_><internalNodes>1 2 4495 0.00339 0 -2 4496 -0.00229 -1 -3 4497 0.00424</internalNodes><leafValues>0.0579 0.0477 -0.0088 -0.035</leafValues></_>
<_><internalNodes>1 2 4498 -0.00821 0 -2 4499 -0.00772 -1 -3 4500 0.0546</internalNodes><leafValues>-0.068 0.0015 0.0007 0.047</leafValues></_>
<_><internalNodes>1 2 4501 0.00064 0 -2 4502 -0.00247 -1 -3 4503 0.00412</internalNodes><leafValues>0.0323 -0.0491 -0.0004 0.0032</leafValues></_>
<_><internalNodes>1 2 4504 -0.01047 0 -2 4505 -0.00552 -1 -3 4506 0.00064</internalNodes><leafValues>0.0497 -0.003 -0.0621 0.0317</leafValues></_>
<_><internalNodes>1 2 4507 0.00052 0 -2 4508 0.00211 -1 -3 4509 9e-05</internalNodes><leafValues>-0.0086 0.0109 0.0221 -0.0629</leafValues></_>
<_><internalNodes>1 2 4510 -0.00308 0 -2 4511 -0.02164 -1 -3 4512 -0.04465</internalNodes><leafValues>0.0354 0.054 -0.1291 0.0005</leafValues></_>
<_><internalNodes>1 2 4513 0.00644 0 -2 4514 -0.07626 -1 -3 4515 0.01376</internalNodes><leafValues>0.0518 -0.0611 0.0022 0.0094</leafValues></_>
<_><internalNodes>1 2 4516 0.00681 0 -2 4517 -0.00681 -1 -3 4518 0.02951</internalNodes><leafValues>0.0603 -0.0677 0.0012 0.0702</leafValues></_>
<_><internalNodes>1 2 4519 0.00107 0 -2 4520 -0.009 -1 -3 4521 -0.00491</internalNodes><leafValues>0.0328 -0.0289 -0.0139 0.0302</leafValues></_>
<_><internalNodes>1 2 4522 0.00937 0 -2 4523 -0.00497 -1 -3 4524 -0.00992</internalNodes><leafValues>0.0163 0.1952 -0.0108 0.0416</leafValues></_>
<_><internalNodes>1 2 4525 -0.08817 0 -2 4526 0.00223 -1 -3 4527 -0.01035</internalNodes><leafValues>0.1743 0.0105 -0.0983 -0.0115</leafValues></_>
<_><internalNodes>1 2 4528 0.03122 0 -2 4529 -0.01285 -1 -3 4530 0.03342</internalNodes><leafValues>-0.0464 0.1029 0.0011 -0.2108</leafValues></_>
<_><internalNodes>1 2 4531 0.00888 0 -2 4532 0.00278 -1 -3 4533 -0.00668</internalNodes><leafValues>-0.042 0.0491 0.0071 -0.0083</leafValues></_>
<_><internalNodes>1 2 4534 0.00021 0 -2 4535 -0.00705 -1 -3 4536 0.02933</internalNodes><leafValues>0.028 0.0021 -0.022 0.0471</leafValues></_>
<_><internalNodes>1 2 4537 0.0018 0 -2 4538 -0.01236 -1 -3 4539 -0.00064</internalNodes><leafValues>0.017 0.0381 -0.0207 -0.0191</leafValues></_>
<_><internalNodes>1 2 4540 -0.00107 0 -2 4541 -0.06143 -1 -3 4542 -0.00137</internalNodes><leafValues>-0.0283 -0.0287 0.0357 0.0013</leafValues></_>
<_><internalNodes>1 2 4543 -0.00278 0 -2 4544 -0.30521 -1 -3 4545 0.01077</internalNodes><leafValues>0.0735 0.0034 -0.0444 0.0951</leafValues></_>
<_><internalNodes>1 2 4546 -0.00137 0 -2 4547 0.03751 -1 -3 4548 0.00034</internalNodes><leafValues>-0.0508 -0.0115 0.0256 0.0182</leafValues></_>
<_><internalNodes>1 2 4549 -0.00912 0 -2 4550 -0.00101 -1 -3 4551 -0.01114</internalNodes><leafValues>0.0921 -0.0432 -0.0615 0.0017</leafValues></_>
<_><internalNodes>1 2 4552 -0.00107 0 -2 4553 0.00119 -1 -3 4554 -0.00156</internalNodes><leafValues>-0.0105 0.011 0.0488 -0.025</leafValues></_>
<_><internalNodes>1 2 4555 -0.0015 0 -2 4556 -0.00278 -1 -3 4557 -0.00198</internalNodes><leafValues>0.045 -0.0418 -0.0145 -1e-04</leafValues></_>
<_><internalNodes>1 2 4558 0.00778 0 -2 4559 -0.02609 -1 -3 4560 -0.00101</internalNodes><leafValues>-0.0518 -0.016 0.0012 0.0378</leafValues></_>
<_><internalNodes>1 2 4561 0.00375 0 -2 4562 0.00473 -1 -3 4563 0.00314</internalNodes><leafValues>-0.0436 0.0309 0.0086 -0.0407</leafValues></_>
<_><internalNodes>1 2 4564 0.06406 0 -2 4565 0.01114 -1 -3 4566 -0.0098</internalNodes><leafValues>-0.0053 -0.2627 0.023 -0.0329</leafValues></_>
<_><internalNodes>1 2 4567 0.00101 0 -2 4568 0.00278 -1 -3 4569 -0.01181</internalNodes><leafValues>-0.0165 0.0993 0.0282 0.0158</leafValues></_>
<_><internalNodes>1 2 4570 0.39078 0 -2 4571 0.00424 -1 -3 4572 -0.05814</internalNodes><leafValues>0.0044 0.1773 -0.0278 0.0238</leafValues></_>
<_><internalNodes>1 2 4573 0.00101 0 -2 4574 0.03403 -1 -3 4575 0.01804</internalNodes><leafValues>0.0211 -0.0504 -0.011 0.0198</leafValues></_>
<_><internalNodes>1 2 4576 0.00949 0 -2 4577 -0.00162 -1 -3 4578 -0.02737</internalNodes><leafValues>-0.0188 0.1072 0.0138 -0.056</leafValues></_>
<_><internalNodes>1 2 4579 0.0079 0 -2 4580 -0.0162 -1 -3 4581 0.0018</internalNodes><leafValues>-0.1792 -0.0382 -0.0005 0.1799</leafValues></_>
<_><internalNodes>1 2 4582 0.01401 0 -2 4583 0.03372 -1 -3 4584 -0.00021</internalNodes><leafValues>0.012 -0.0593 -0.0426 0.011</leafValues></_>
<_><internalNodes>1 2 4585 -0.00058 0 -2 4586 -0.0629 -1 -3 4587 -0.0087</internalNodes><leafValues>0.0302 -0.0015 -0.04 0.0251</leafValues></_>
<_><internalNodes>1 2 4588 0.00119 0 -2 4589 0.00998 -1 -3 4590 -0.00699</internalNodes><leafValues>0.0034 0.0127 0.0304 -0.0563</leafValues></_>
<_><internalNodes>1 2 4591 0.00644 0 -2 4592 -0.00974 -1 -3 4593 0.03616</internalNodes><leafValues>-0.0367 -0.0118 0.0094 -0.1124</leafValues></_>
<_><internalNodes>1 2 4594 -0.00052 0 -2 4595 0.19693 -1 -3 4596 0.00168</internalNodes><leafValues>0.0007 -0.023 0.0568 0.0098</leafValues></_>
<_><internalNodes>1 2 4597 0.13193 0 -2 4598 -0.12271 -1 -3 4599 0.00296</internalNodes><leafValues>-0.2308 0.0402 0.0036 -0.1372</leafValues></_>
<_><internalNodes>1 2 4600 -0.00186 0 -2 4601 -0.0007 -1 -3 4602 -0.05112</internalNodes><leafValues>0.0648 -0.035 -0.0096 -0.0004</leafValues></_>
<_><internalNodes>1 2 4603 -0.01016 0 -2 4604 0.00937 -1 -3 4605 0.01883</internalNodes><leafValues>-0.0516 0.0096 0.0785 -0.0185</leafValues></_>
<_><internalNodes>1 2 4606 0.00363 0 -2 4607 0.01053 -1 -3 4608 -0.00632</internalNodes><leafValues>0.0171 -0.1127 -0.0142 0.0371</leafValues></_>
<_><internalNodes>1 2 4609 -0.00473 0 -2 4610 0.13052 -1 -3 4611 0.01627</internalNodes><leafValues>-0.0448 -0.0034 0.1341 0.021</leafValues></_>
<_><internalNodes>1 2 4612 0.00504 0 -2 4613 -0.00174 -1 -3 4614 0.00235</internalNodes><leafValues>0.0199 -0.0426 -0.0064 0.0476</leafValues></_>
<_><internalNodes>1 2 4615 -0.00937 0 -2 4616 0.00089 -1 -3 4617 -0.03415</internalNodes><leafValues>-0.0706 -0.1516 0.0014 0.0091</leafValues></_>
<_><internalNodes>1 2 4618 -0.00266 0 -2 4619 -0.0668 -1 -3 4620 -0.00571</internalNodes><leafValues>-0.1452 0.0134 0.0766 -0.0144</leafValues></_>
<_><internalNodes>1 2 4621 -0.01907 0 -2 4622 0.04153 -1 -3 4623 0.07193</internalNodes><leafValues>0.0712 -0.0014 -0.1398 -0.2129</leafValues></_>
<_><internalNodes>1 2 4624 0.00644 0 -2 4625 -0.00247 -1 -3 4626 0.00534</internalNodes><leafValues>0.0203 -0.0582 -0.0075 0.051</leafValues></_>
<_><internalNodes>1 2 4627 0.00137 0 -2 4628 -0.01987 -1 -3 4629 0.00046</internalNodes><leafValues>-0.0256 -0.0148 0.0021 0.0654</leafValues></_>
<_><internalNodes>1 2 4630 -0.26047 0 -2 4631 -0.00461 -1 -3 4632 0.04086</internalNodes><leafValues>-0.1977 -0.0038 0.21 0.0385</leafValues></_>
<_><internalNodes>1 2 4633 -0.01602 0 -2 4634 0.00772 -1 -3 4635 -0.00888</internalNodes><leafValues>-0.1341 -0.0105 0.0918 0.011</leafValues></_>
<_><internalNodes>1 2 4636 0.16116 0 -2 4637 -0.23013 -1 -3 4638 -0.00876</internalNodes><leafValues>-0.1588 0.4 0.001 -0.3993</leafValues></_>
<_><internalNodes>1 2 4639 -0.01273 0 -2 4640 0.18423 -1 -3 4641 0.06332</internalNodes><leafValues>0.0283 -0.0022 -0.0401 -0.0577</leafValues></_>
<_><internalNodes>1 2 4642 0.16702 0 -2 4643 -0.00204 -1 -3 4644 -0.03116</internalNodes><leafValues>-0.0292 0.1333 0.001 -0.0009</leafValues></_>
<_><internalNodes>1 2 4645 0.00052 0 -2 4646 -0.02438 -1 -3 4647 -0.00296</internalNodes><leafValues>0.0093 0.0702 -0.02 0.006</leafValues></_>
<_><internalNodes>1 2 4648 -0.00522 0 -2 4649 0.0065 -1 -3 4650 -0.00021</internalNodes><leafValues>0.0151 0.0153 -0.1337 -0.0121</leafValues></_>
<_><internalNodes>1 2 4651 -0.00491 0 -2 4652 0.00174 -1 -3 4653 -0.00143</internalNodes><leafValues>-0.052 -0.0322 0.0303 0.0145</leafValues></_>
<_><internalNodes>1 2 4654 0.00131 0 -2 4655 -0.00015 -1 -3 4656 -0.01749</internalNodes><leafValues>0.0215 0.0379 -0.0095 -0.0361</leafValues></_>
<_><internalNodes>1 2 4657 -0.00046 0 -2 4658 0.00925 -1 -3 4659 -0.00107</internalNodes><leafValues>-0.0468 0.0259 0.0422 -0.0052</leafValues></_>
<_><internalNodes>1 2 4660 -0.0062 0 -2 4661 0.11246 -1 -3 4662 0.00095</internalNodes><leafValues>0.0553 -0.009 -0.2456 0.0285</leafValues></_>
<_><internalNodes>1 2 4663 0.01041 0 -2 4664 -0.00198 -1 -3 4665 -0.11191</internalNodes><leafValues>-0.0301 -0.2945 0.0043 0.1188</leafValues></_>
<_><internalNodes>1 2 4666 -0.03372 0 -2 4667 0.04269 -1 -3 4668 -0.00742</internalNodes><leafValues>0.0853 0.0155 -0.0435 -0.0122</leafValues></_>
<_><internalNodes>1 2 4669 0.0079 0 -2 4670 -0.02859 -1 -3 4671 0.00375</internalNodes><leafValues>-0.0428 -0.0558 0.0091 0.0386</leafValues></_>
<_><internalNodes>1 2 4672 -0.02335 0 -2 4673 -0.01144 -1 -3 4674 -0.00912</internalNodes><leafValues>-0.0042 -0.0596 0.0545 -0.0019</leafValues></_>
<_><internalNodes>1 2 4675 -0.00406 0 -2 4676 -0.05191 -1 -3 4677 0.04288</internalNodes><leafValues>-0.1142 0.0017 0.0359 -0.0365</leafValues></_>
<_><internalNodes>1 2 4678 -0.00101 0 -2 4679 -0.0015 -1 -3 4680 -0.00217</internalNodes><leafValues>-0.0232 0.0176 0.0483 -0.0269</leafValues></_>
<_><internalNodes>1 2 4681 -0.00198 0 -2 4682 -0.00253 -1 -3 4683 -0.10287</internalNodes><leafValues>-0.0251 0.0555 0.0273 -0.0147</leafValues></_>
<_><internalNodes>1 2 4684 -0.0018 0 -2 4685 0.00174 -1 -3 4686 0.00577</internalNodes><leafValues>0.014 -0.0024 -0.1034 0.0191</leafValues></_>
<_><internalNodes>1 2 4687 0.07828 0 -2 4688 -0.00674 -1 -3 4689 0.00992</internalNodes><leafValues>0.0421 -0.2226 -0.0033 -0.0243</leafValues></_>
<_><internalNodes>1 2 4690 0.01651 0 -2 4691 0.00266 -1 -3 4692 0.00858</internalNodes><leafValues>-0.003 -0.3294 0.039 0.2704</leafValues></_>
<_><internalNodes>1 2 4693 -0.00217 0 -2 4694 -0.02249 -1 -3 4695 0.02048</internalNodes><leafValues>0.0445 0.0018 -0.0083 -0.0714</leafValues></_>
<_><internalNodes>1 2 4696 -0.02151 0 -2 4697 -0.00693 -1 -3 4698 -0.01151</internalNodes><leafValues>-0.0665 0.0151 0.0697 -0.0095</leafValues></_>
<_><internalNodes>1 2 4699 0.00259 0 -2 4700 -0.05026 -1 -3 4701 0.00034</internalNodes><leafValues>-0.0416 0.0451 0.0004 -0.0161</leafValues></_>
<_><internalNodes>1 2 4702 0.00858 0 -2 4703 -0.00613 -1 -3 4704 0.12491</internalNodes><leafValues>0.0261 0.0728 -0.0102 -0.1069</leafValues></_>
<_><internalNodes>1 2 4705 0.0079 0 -2 4706 -0.0007 -1 -3 4707 0.02402</internalNodes><leafValues>-0.0134 -0.1112 0.0123 0.0086</leafValues></_>
<_><internalNodes>1 2 4708 -0.00076 0 -2 4709 -0.04276 -1 -3 4710 0.06467</internalNodes><leafValues>-0.0825 0.001 -0.0049 0.0305</leafValues></_>
<_><internalNodes>1 2 4711 -0.0018 0 -2 4712 0.02408 -1 -3 4713 0.00082</internalNodes><leafValues>-0.0376 0.0149 0.0564 -0.0233</leafValues></_>
<_><internalNodes>1 2 4714 0.00406 0 -2 4715 0.00107 -1 -3 4716 0.30167</internalNodes><leafValues>-0.0135 -0.0228 0.0223 0.069</leafValues></_>
<_><internalNodes>1 2 4717 0.00101 0 -2 4718 0.02255 -1 -3 4719 0.03085</internalNodes><leafValues>-0.0141 -0.0065 0.0213 0.0683</leafValues></_>
<_><internalNodes>1 2 4720 0.04135 0 -2 4721 0.00217 -1 -3 4722 0.11551</internalNodes><leafValues>0.0091 -0.0224 -0.0394 -0.1977</leafValues></_>
<_><internalNodes>1 2 4723 0.01846 0 -2 4724 0.00449 -1 -3 4725 -0.0607</internalNodes><leafValues>0.0018 0.1149 -0.0392 -0.0119</leafValues></_>
<_><internalNodes>1 2 4726 -0.0004 0 -2 4727 -0.02274 -1 -3 4728 -0.00595</internalNodes><leafValues>0.0645 0.0207 0.0046 -0.0194</leafValues></_>
<_><internalNodes>1 2 4729 0.05222 0 -2 4730 -0.0018 -1 -3 4731 0.00662</internalNodes><leafValues>0.017 -0.1585 -0.0064 0.0488</leafValues></_>
<_><internalNodes>1 2 4732 -0.00156 0 -2 4733 -0.02713 -1 -3 4734 0.0062</internalNodes><leafValues>0.105 0.0004 0.0132 -0.0373</leafValues></_>
<_><internalNodes>1 2 4735 -0.13223 0 -2 4736 0.00192 -1 -3 4737 -0.02206</internalNodes><leafValues>-0.0895 -0.0195 0.0074 0.0123</leafValues></_>
<_><internalNodes>1 2 4738 0.03513 0 -2 4739 -0.00687 -1 -3 4740 0.00198</internalNodes><leafValues>-0.0369 -0.0485 0.0102 0.0147</leafValues></_>
<_><internalNodes>1 2 4741 0.00162 0 -2 4742 0.0029 -1 -3 4743 0.00064</internalNodes><leafValues>0.002 -0.0103 0.0369 -0.0908</leafValues></_>
<_><internalNodes>1 2 4744 -0.00266 0 -2 4745 0.0043 -1 -3 4746 0.00479</internalNodes><leafValues>-0.0097 0.0061 0.0539 -0.0281</leafValues></_>
<_><internalNodes>1 2 4747 0.00534 0 -2 4748 -0.00131 -1 -3 4749 0.01163</internalNodes><leafValues>0.0063 0.0539 -0.038 -0.0102</leafValues></_>
<_><internalNodes>1 2 4750 0.0029 0 -2 4751 0.00351 -1 -3 4752 0.01212</internalNodes><leafValues>-0.022 0.016 0.0221 0.1116</leafValues></_>
<_><internalNodes>1 2 4753 0.01468 0 -2 4754 0.00662 -1 -3 4755 0.00491</internalNodes><leafValues>-0.0012 -0.0164 0.0423 -0.1848</leafValues></_>
<_><internalNodes>1 2 4756 0.00809 0 -2 4757 -0.00259 -1 -3 4758 0.0513</internalNodes><leafValues>-0.0207 0.0787 0.0043 -0.0986</leafValues></_>
<_><internalNodes>1 2 4759 0.00577 0 -2 4760 -0.00357 -1 -3 4761 -0.00674</internalNodes><leafValues>0.0311 0.0314 -0.0146 -0.0491</leafValues></_>
<_><internalNodes>1 2 4762 -0.0007 0 -2 4763 0.00186 -1 -3 4764 -0.00156</internalNodes><leafValues>-0.0124 -0.0317 0.0406 0.0051</leafValues></_>
<_><internalNodes>1 2 4765 -0.00558 0 -2 4766 -0.00461 -1 -3 4767 -0.00198</internalNodes><leafValues>-0.0655 0.0251 0.0101 -0.0024</leafValues></_>
<_><internalNodes>1 2 4768 0.00412 0 -2 4769 0.00455 -1 -3 4770 -0.00345</internalNodes><leafValues>0.0094 0.0788 -0.0455 -0.051</leafValues></_>
<_><internalNodes>1 2 4771 -0.00027 0 -2 4772 0.00174 -1 -3 4773 -0.0004</internalNodes><leafValues>0.025 0.0164 -0.0491 -0.0271</leafValues></_>
<_><internalNodes>1 2 4774 -0.00058 0 -2 4775 0.07181 -1 -3 4776 -0.01974</internalNodes><leafValues>-0.0471 -0.1105 0.0185 0.0133</leafValues></_>
<_><internalNodes>1 2 4777 -0.00143 0 -2 4778 -0.00955 -1 -3 4779 0.03036</internalNodes><leafValues>-0.0722 -0.0025 0.0174 -0.0516</leafValues></_>
<_><internalNodes>1 2 4780 0.00156 0 -2 4781 -0.00833 -1 -3 4782 -0.00967</internalNodes><leafValues>0.0824 0.002 0.0034 -0.0626</leafValues></_>
<_><internalNodes>1 2 4783 0.00302 0 -2 4784 0.017 -1 -3 4785 -0.00394</internalNodes><leafValues>0.0008 0.0646 -0.0349 0.0056</leafValues></_>
<_><internalNodes>1 2 4786 -0.00583 0 -2 4787 -0.0004 -1 -3 4788 0.0184</internalNodes><leafValues>-0.0537 -0.0268 0.037 0.0168</leafValues></_>
<_><internalNodes>1 2 4789 -0.00644 0 -2 4790 0.08096 -1 -3 4791 -0.00491</internalNodes><leafValues>-0.0931 -0.0257 0.0095 0.0109</leafValues></_>
<_><internalNodes>1 2 4792 -0.00467 0 -2 4793 -0.02341 -1 -3 4794 -0.00314</internalNodes><leafValues>-0.0733 -0.0325 -0.0094 0.0114</leafValues></_>
<_><internalNodes>1 2 4795 0.05069 0 -2 4796 0.0004 -1 -3 4797 -0.02145</internalNodes><leafValues>-0.0139 0.1787 0.016 0.0089</leafValues></_>
<_><internalNodes>1 2 4798 -0.0007 0 -2 4799 -0.00247 -1 -3 4800 0.00864</internalNodes><leafValues>-0.0276 -0.014 0.0199 -0.1091</leafValues></_>
<_><internalNodes>1 2 4801 0.03873 0 -2 4802 -0.08231 -1 -3 4803 -0.00504</internalNodes><leafValues>0.0294 0.085 -0.0107 -0.0004</leafValues></_>
<_><internalNodes>1 2 4804 0.00101 0 -2 4805 0.00577 -1 -3 4806 -0.00681</internalNodes><leafValues>0.0035 0.0359 0.0568 -0.0513</leafValues></_>
<_><internalNodes>1 2 4807 0.01089 0 -2 4808 -0.00388 -1 -3 4809 0.09793</internalNodes><leafValues>0.0299 -0.0711 -0.0009 0.1232</leafValues></_>
<_><internalNodes>1 2 4810 -0.00119 0 -2 4811 0.03946 -1 -3 4812 0.00418</internalNodes><leafValues>-0.0396 0.0144 0.0145 -0.017</leafValues></_>
<_><internalNodes>1 2 4813 -0.00241 0 -2 4814 -0.0123 -1 -3 4815 0.01639</internalNodes><leafValues>0.1027 0.0099 -0.0481 -0.0366</leafValues></_>
<_><internalNodes>1 2 4816 0.00363 0 -2 4817 0.0173 -1 -3 4818 0.00534</internalNodes><leafValues>-0.0057 -0.005 0.0569 0.1196</leafValues></_>
<_><internalNodes>1 2 4819 -0.00015 0 -2 4820 -0.02469 -1 -3 4821 -0.00522</internalNodes><leafValues>0.0612 -0.0426 -0.0208 0.0158</leafValues></_>
<_><internalNodes>1 2 4822 0.00229 0 -2 4823 0.00076 -1 -3 4824 -0.02005</internalNodes><leafValues>0.0066 0.0314 -0.0486 -0.0342</leafValues></_>
<_><internalNodes>1 2 4825 0.00076 0 -2 4826 0.00345 -1 -3 4827 0.03568</internalNodes><leafValues>0.01 0.0111 -0.0378 -0.1612</leafValues></_>
<_><internalNodes>1 2 4828 -0.00052 0 -2 4829 -0.00955 -1 -3 4830 0.00485</internalNodes><leafValues>-0.0577 -0.0006 0.0301 -0.0513</leafValues></_>
<_><internalNodes>1 2 4831 0.00156 0 -2 4832 -0.02982 -1 -3 4833 -0.03256</internalNodes><leafValues>-0.0548 0.0534 0.011 -0.0389</leafValues></_>
<_><internalNodes>1 2 4834 -0.0029 0 -2 4835 -0.00125 -1 -3 4836 0.00302</internalNodes><leafValues>-0.0191 -0.0273 0.0265 0.0204</leafValues></_>
<_><internalNodes>1 2 4837 0.19064 0 -2 4838 0.00119 -1 -3 4839 0.0134</internalNodes><leafValues>0.005 -0.3202 -0.0323 0.0299</leafValues></_>
<_><internalNodes>1 2 4840 0.01871 0 -2 4841 0.00021 -1 -3 4842 -0.04312</internalNodes><leafValues>-0.0223 -0.0392 0.0119 0.032</leafValues></_>
<_><internalNodes>1 2 4843 -0.05069 0 -2 4844 -0.01181 -1 -3 4845 0.0007</internalNodes><leafValues>0.267 -0.0071 -0.2041 0.0186</leafValues></_>
<_><internalNodes>1 2 4846 -0.05472 0 -2 4847 -0.03409 -1 -3 4848 -0.00272</internalNodes><leafValues>0.3488 0.0249 -0.389 -0.0048</leafValues></_>
<_><internalNodes>1 2 4849 -0.00394 0 -2 4850 -0.00204 -1 -3 4851 0.0051</internalNodes><leafValues>0.0201 0.0144 -0.0435 -0.0346</leafValues></_>
<_><internalNodes>1 2 4852 0.08194 0 -2 4853 -0.05179 -1 -3 4854 0.03806</internalNodes><leafValues>-0.0127 0.0159 0.0096 -0.1496</leafValues></_>
<_><internalNodes>1 2 4855 -0.12228 0 -2 4856 0.24472 -1 -3 4857 0.0015</internalNodes><leafValues>-0.3527 -0.0083 0.0793 0.0235</leafValues></_>
<_><internalNodes>1 2 4858 -0.00107 0 -2 4859 0.00705 -1 -3 4860 -0.00107</internalNodes><leafValues>0.0074 0.0015 0.0668 -0.0359</leafValues></_>
<_><internalNodes>1 2 4861 -0.05637 0 -2 4862 -0.00095 -1 -3 4863 -0.00327</internalNodes><leafValues>0.2136 -0.0255 -0.0042 0.0058</leafValues></_>
<_><internalNodes>1 2 4864 0.00833 0 -2 4865 -0.01181 -1 -3 4866 0.00333</internalNodes><leafValues>-0.0394 0.055 0.0035 -0.0181</leafValues></_>
<_><internalNodes>1 2 4867 -0.0015 0 -2 4868 -0.00162 -1 -3 4869 -0.00223</internalNodes><leafValues>0.0743 -0.0372 -0.035 -0.0003</leafValues></_>
<_><internalNodes>1 2 4870 -0.00443 0 -2 4871 0.0007 -1 -3 4872 0.01273</internalNodes><leafValues>-0.0108 -0.0019 -0.134 0.0419</leafValues></_>
<_><internalNodes>1 2 4873 0.00351 0 -2 4874 0.00101 -1 -3 4875 0.03098</internalNodes><leafValues>-0.0011 -0.0322 0.0296 0.0591</leafValues></_>
<_><internalNodes>1 2 4876 -0.16928 0 -2 4877 0.0173 -1 -3 4878 0.00064</internalNodes><leafValues>-0.2293 0.0092 0.128 -0.0147</leafValues></_>
<_><internalNodes>1 2 4879 -0.01138 0 -2 4880 0.00101 -1 -3 4881 0.01108</internalNodes><leafValues>-0.1065 0.0067 0.0484 -0.0351</leafValues></_>
<_><internalNodes>1 2 4882 -0.00247 0 -2 4883 0.03244 -1 -3 4884 -0.0043</internalNodes><leafValues>0.0126 0.0115 0.1485 -0.0112</leafValues></_>
<_><internalNodes>1 2 4885 -0.00247 0 -2 4886 -0.00247 -1 -3 4887 -0.0372</internalNodes><leafValues>0.0589 0.0537 0.002 -0.0096</leafValues></_>
<_><internalNodes>1 2 4888 0.01389 0 -2 4889 -0.04105 -1 -3 4890 -0.05008</internalNodes><leafValues>0.0604 0.1192 -0.0049 -0.0433</leafValues></_>
<_><internalNodes>1 2 4891 -0.00314 0 -2 4892 0.00198 -1 -3 4893 0.02579</internalNodes><leafValues>-0.0712 0.0076 0.0099 -0.0893</leafValues></_>
<_><internalNodes>1 2 4894 -0.00174 0 -2 4895 -0.0029 -1 -3 4896 0.00034</internalNodes><leafValues>0.0058 -0.0273 0.0641 0.0162</leafValues></_>
<_><internalNodes>1 2 4897 0.00119 0 -2 4898 -0.1091 -1 -3 4899 -0.00821</internalNodes><leafValues>-0.036 0.064 0.0113 -0.05</leafValues></_>
<_><internalNodes>1 2 4900 -0.0018 0 -2 4901 -0.01682 -1 -3 4902 0.00894</internalNodes><leafValues>0.0026 -0.025 0.0739 0.0028</leafValues></_>
<_><internalNodes>1 2 4903 0.00076 0 -2 4904 -0.00058 -1 -3 4905 0.02274</internalNodes><leafValues>0.0286 -0.0828 -0.0032 -0.0018</leafValues></_>
<_><internalNodes>1 2 4906 0.00333 0 -2 4907 -0.00217 -1 -3 4908 -0.01669</internalNodes><leafValues>0.0135 -0.0339 -0.0245 0.0333</leafValues></_>
<_><internalNodes>1 2 4909 -0.00308 0 -2 4910 -0.03018 -1 -3 4911 -0.00192</internalNodes><leafValues>0.0299 -0.0459 -0.0799 0.0096</leafValues></_>
<_><internalNodes>1 2 4912 0.01486 0 -2 4913 0.00027 -1 -3 4914 0.00656</internalNodes><leafValues>-0.0364 0.0393 0.0091 -0.0046</leafValues></_>
<_><internalNodes>1 2 4915 0.00327 0 -2 4916 -0.00204 -1 -3 4917 0.0101</internalNodes><leafValues>0.0455 -0.0489 0.0019 0.0446</leafValues></_>
<_><internalNodes>1 2 4918 0.03683 0 -2 4919 9e-05 -1 -3 4920 -0.00925</internalNodes><leafValues>-0.0115 0.3983 0.0113 -0.2755</leafValues></_>
<_><internalNodes>1 2 4921 -0.00278 0 -2 4922 -0.01138 -1 -3 4923 0.00412</internalNodes><leafValues>0.0362 0.0091 -0.0448 -0.0416</leafValues></_>
<_><internalNodes>1 2 4924 0.00235 0 -2 4925 -0.00284 -1 -3 4926 -0.00595</internalNodes><leafValues>-0.0822 0.1123 -0.0049 0.0095</leafValues></_>
<_><internalNodes>1 2 4927 -0.00143 0 -2 4928 -0.01785 -1 -3 4929 0.71158</internalNodes><leafValues>-0.0645 -0.013 0.0271 0.0379</leafValues></_>
<_><internalNodes>1 2 4930 0.00058 0 -2 4931 -0.00235 -1 -3 4932 -0.01236</internalNodes><leafValues>-0.007 -0.0538 0.02 0.0122</leafValues></_>
<_><internalNodes>1 2 4933 -0.00113 0 -2 4934 -0.01474 -1 -3 4935 0.00766</internalNodes><leafValues>0.0744 0.0006 0.0061 -0.0262</leafValues></_>
<_><internalNodes>1 2 4936 0.00375 0 -2 4937 -0.00558 -1 -3 4938 0.09195</internalNodes><leafValues>0.0375 -0.0735 -0.001 0.0772</leafValues></_>
<_><internalNodes>1 2 4939 -0.02396 0 -2 4940 -0.056 -1 -3 4941 0.06631</internalNodes><leafValues>-0.1169 -0.0082 0.0409 0.0634</leafValues></_>
<_><internalNodes>1 2 4942 0.00534 0 -2 4943 -0.00296 -1 -3 4944 -0.0051</internalNodes><leafValues>-0.0154 0.0541 0.0058 -0.0274</leafValues></_>
<_><internalNodes>1 2 4945 -0.00247 0 -2 4946 0.004 -1 -3 4947 0.03189</internalNodes><leafValues>0.0084 -0.0132 0.0573 0.0385</leafValues></_>
<_><internalNodes>1 2 4948 -0.00211 0 -2 4949 0.00919 -1 -3 4950 0.00241</internalNodes><leafValues>0.0007 -0.0022 0.0681 -0.0535</leafValues></_>
<_><internalNodes>1 2 4951 0.00211 0 -2 4952 -0.00546 -1 -3 4953 -0.00217</internalNodes><leafValues>0.0198 -0.039 -0.0286 0.0272</leafValues></_>
<_><internalNodes>1 2 4954 -0.00455 0 -2 4955 -0.02621 -1 -3 4956 -0.08945</internalNodes><leafValues>0.0196 -0.0625 -0.0439 0.0092</leafValues></_>
<_><internalNodes>1 2 4957 -0.00052 0 -2 4958 0.03867 -1 -3 4959 0.00034</internalNodes><leafValues>-0.0542 -0.0076 0.0147 0.0139</leafValues></_>
<_><internalNodes>1 2 4960 0.00601 0 -2 4961 -0.00833 -1 -3 4962 0.02237</internalNodes><leafValues>0.0577 -0.1133 0.002 -0.0118</leafValues></_>
<_><internalNodes>1 2 4963 -0.00217 0 -2 4964 -0.00443 -1 -3 4965 -0.00052</internalNodes><leafValues>-0.0426 -0.0307 0.0201 0.0106</leafValues></_>
<_><internalNodes>1 2 4966 -0.01071 0 -2 4967 0.00955 -1 -3 4968 0.00845</internalNodes><leafValues>0.0049 -0.001 0.0755 -0.043</leafValues></_>
<_><internalNodes>1 2 4969 0.00247 0 -2 4970 -0.00601 -1 -3 4971 0.01675</internalNodes><leafValues>-0.0393 -0.0466 0.0111 0.0787</leafValues></_>
<_><internalNodes>1 2 4972 0.00595 0 -2 4973 -0.00662 -1 -3 4974 0.09988</internalNodes><leafValues>-0.0397 0.0828 0.0007 -0.0083</leafValues></_>
<_><internalNodes>1 2 4975 -0.00656 0 -2 4976 0.0256 -1 -3 4977 0.00095</internalNodes><leafValues>-0.0354 0.0224 0.0418 -0.0078</leafValues></_>
<_><internalNodes>1 2 4978 -0.00235 0 -2 4979 0.00015 -1 -3 4980 0.02853</internalNodes><leafValues>0.0118 0.0143 -0.0428 -0.0441</leafValues></_>
<_><internalNodes>1 2 4981 0.00034 0 -2 4982 -0.00143 -1 -3 4983 -0.00235</internalNodes><leafValues>0.0089 -0.0137 -0.0214 0.0239</leafValues></_>
<_><internalNodes>1 2 4984 -0.00052 0 -2 4985 0.04318 -1 -3 4986 0.02451</internalNodes><leafValues>0.0323 -0.0282 -0.0062 0.0207</leafValues></_>
<_><internalNodes>1 2 4987 0.0228 0 -2 4988 -0.00211 -1 -3 4989 0.01102</internalNodes><leafValues>-0.0151 -0.3292 0.0081 0.0937</leafValues></_>
<_><internalNodes>1 2 4990 0.00156 0 -2 4991 -0.00052 -1 -3 4992 0.0209</internalNodes><leafValues>-0.0261 -0.0075 -0.0003 0.0438</leafValues></_>
<_><internalNodes>1 2 4993 -0.00082 0 -2 4994 0.00827 -1 -3 4995 -0.00272</internalNodes><leafValues>0.0372 -0.0371 -0.0209 0.0024</leafValues></_>
<_><internalNodes>1 2 4996 -0.00162 0 -2 4997 0.02267 -1 -3 4998 -0.00253</internalNodes><leafValues>0.0139 0.0103 -0.0473 -0.036</leafValues></_>
<_><internalNodes>1 2 4999 -0.00113 0 -2 5000 0.0762 -1 -3 5001 -0.00192</internalNodes><leafValues>-0.0206 -0.0186 -0.1628 0.0167</leafValues></_>
<_><internalNodes>1 2 5002 -0.00101 0 -2 5003 -0.00449 -1 -3 5004 -0.00119</internalNodes><leafValues>-0.0721 0.026 0.0034 -0.0054</leafValues></_>
<_><internalNodes>1 2 5005 0.01053 0 -2 5006 0.01846 -1 -3 5007 -0.00626</internalNodes><leafValues>0.0039 0.0508 -0.1845 -0.0857</leafValues></_>
<_><internalNodes>1 2 5008 0.07169 0 -2 5009 -0.00967 -1 -3 5010 -0.05331</internalNodes><leafValues>0.0136 0.2753 -0.0131 -0.3244</leafValues></_>
<_><internalNodes>1 2 5011 0.00082 0 -2 5012 0.00089 -1 -3 5013 0.02414</internalNodes><leafValues>-0.0254 0.0101 0.012 0.092</leafValues></_>
<_><internalNodes>1 2 5014 0.00992 0 -2 5015 0.0015 -1 -3 5016 0.11575</internalNodes><leafValues>0.0114 -0.0095 -0.0135 -0.1697</leafValues></_>
<_><internalNodes>1 2 5017 0.00143 0 -2 5018 -0.0051 -1 -3 5019 -0.00027</internalNodes><leafValues>-0.0403 -0.0086 -0.0005 0.044</leafValues></_>
<_><internalNodes>1 2 5020 0.00046 0 -2 5021 -0.00125 -1 -3 5022 0.00076</internalNodes><leafValues>0.0091 0.0414 -0.0194 -0.0217</leafValues></_>
<_><internalNodes>1 2 5023 0.00607 0 -2 5024 0.00784 -1 -3 5025 -0.01938</internalNodes><leafValues>-0.0059 -0.026 0.0646 0.0948</leafValues></_>
<_><internalNodes>1 2 5026 0.04227 0 -2 5027 -0.00443 -1 -3 5028 0.05411</internalNodes><leafValues>0.0403 -0.0606 -0.0019 0.1786</leafValues></_>
<_><internalNodes>1 2 5029 -0.03067 0 -2 5030 -0.04843 -1 -3 5031 0.04996</internalNodes><leafValues>-0.1103 -0.0019 0.083 -0.1899</leafValues></_>
<_><internalNodes>1 2 5032 0.01816 0 -2 5033 -0.00046 -1 -3 5034 0.35214</internalNodes><leafValues>0.0192 -0.0901 -0.004 0.1069</leafValues></_>
<_><internalNodes>1 2 5035 0.06265 0 -2 5036 -0.009 -1 -3 5037 0.0087</internalNodes><leafValues>0.0374 -0.3572 -0.0036 0.3604</leafValues></_>
<_><internalNodes>1 2 5038 -0.05069 0 -2 5039 0.10147 -1 -3 5040 -0.01053</internalNodes><leafValues>0.0813 0.0221 -0.1826 -0.008</leafValues></_>
<_><internalNodes>1 2 5041 -0.048 0 -2 5042 0.02164 -1 -3 5043 0.0098</internalNodes><leafValues>0.0752 1e-04 -0.1337 -0.0715</leafValues></_>
<_><internalNodes>1 2 5044 -0.00943 0 -2 5045 0.00058 -1 -3 5046 -0.07614</internalNodes><leafValues>0.0244 0.0342 -0.0393 -0.0202</leafValues></_>
<_><internalNodes>1 2 5047 -0.00266 0 -2 5048 0.02328 -1 -3 5049 -0.00925</internalNodes><leafValues>-0.0127 -0.038 -0.1439 0.0066</leafValues></_>
<_><internalNodes>1 2 5050 -0.0983 0 -2 5051 -0.00912 -1 -3 5052 0.05368</internalNodes><leafValues>0.0447 0.0043 -0.159 -0.0502</leafValues></_>
<_><internalNodes>1 2 5053 0.00229 0 -2 5054 0.00113 -1 -3 5055 -0.0004</internalNodes><leafValues>-0.0326 -0.0134 0.0121 0.0281</leafValues></_>
<_><internalNodes>1 2 5056 -0.00241 0 -2 5057 -0.18607 -1 -3 5058 0.00046</internalNodes><leafValues>-0.2085 0.0035 0.0579 -0.0269</leafValues></_>
<_><internalNodes>1 2 5059 0.0018 0 -2 5060 -0.0079 -1 -3 5061 0.00858</internalNodes><leafValues>-0.0342 -0.0101 0.0061 0.0265</leafValues></_>
<_><internalNodes>1 2 5062 0.11337 0 -2 5063 -0.1044 -1 -3 5064 -0.04984</internalNodes><leafValues>-0.0404 0.0999 0.0051 -0.1269</leafValues></_>
<_><internalNodes>1 2 5065 0.00156 0 -2 5066 -0.02908 -1 -3 5067 0.01376</internalNodes><leafValues>0.0424 -0.0071 0.001 -0.1121</leafValues></_>
<_><internalNodes>1 2 5068 0.03171 0 -2 5069 0.00327 -1 -3 5070 0.00186</internalNodes><leafValues>-0.0149 -0.0349 0.0167 0.0719</leafValues></_>
<_><internalNodes>1 2 5071 0.0657 0 -2 5072 0.00125 -1 -3 5073 -0.01187</internalNodes><leafValues>-0.0066 0.2384 0.0137 -0.3489</leafValues></_>
<_><internalNodes>1 2 5074 -0.00278 0 -2 5075 -0.01376 -1 -3 5076 -0.02646</internalNodes><leafValues>0.0577 0.0366 -0.0305 -0.0027</leafValues></_>
<_><internalNodes>1 2 5077 0.00467 0 -2 5078 0.00131 -1 -3 5079 0.00046</internalNodes><leafValues>-0.0185 -0.0133 0.0107 0.0574</leafValues></_>
<_><internalNodes>1 2 5080 0.01498 0 -2 5081 0.00027 -1 -3 5082 -0.01889</internalNodes><leafValues>-0.0091 0.0676 0.018 -0.1937</leafValues></_>
<_><internalNodes>1 2 5083 0.0043 0 -2 5084 0.68735 -1 -3 5085 0.00821</internalNodes><leafValues>-0.0021 -0.0244 -0.1039 0.1407</leafValues></_>
<_><internalNodes>1 2 5086 0.00858 0 -2 5087 0.00272 -1 -3 5088 -0.1586</internalNodes><leafValues>0.0078 -0.2158 -0.0402 -0.0237</leafValues></_>
<_><internalNodes>1 2 5089 -0.03268 0 -2 5090 -0.01535 -1 -3 5091 0.00113</internalNodes><leafValues>-0.0546 0.0054 0.0641 -0.018</leafValues></_>
<_><internalNodes>1 2 5092 0.00394 0 -2 5093 0.00485 -1 -3 5094 0.0032</internalNodes><leafValues>0.0153 0.0055 -0.0419 0.0768</leafValues></_>
<_><internalNodes>1 2 5095 0.00443 0 -2 5096 -0.01651 -1 -3 5097 0.00662</internalNodes><leafValues>-0.14 0.0331 0.0048 -0.0614</leafValues></_>
<_><internalNodes>1 2 5098 0.00351 0 -2 5099 0.00015 -1 -3 5100 -0.14627</internalNodes><leafValues>-0.0097 0.0742 0.0159 -0.0375</leafValues></_>
<_><internalNodes>1 2 5101 -0.00253 0 -2 5102 0.01169 -1 -3 5103 -0.00235</internalNodes><leafValues>-0.0603 -0.022 0.0483 0.0034</leafValues></_>
<_><internalNodes>1 2 5104 -0.0032 0 -2 5105 -0.00766 -1 -3 5106 0.00266</internalNodes><leafValues>-0.1668 0.016 -0.0176 -0.0225</leafValues></_>
<_><internalNodes>1 2 5107 -0.04062 0 -2 5108 -0.00595 -1 -3 5109 0.00235</internalNodes><leafValues>0.0789 -0.0022 -0.1488 0.0297</leafValues></_>
<_><internalNodes>1 2 5110 0.00314 0 -2 5111 0.00882 -1 -3 5112 -0.00052</internalNodes><leafValues>-0.0006 0.0879 -0.0592 -0.0017</leafValues></_>
<_><internalNodes>1 2 5113 0.00015 0 -2 5114 -0.00204 -1 -3 5115 0.00693</internalNodes><leafValues>-0.0132 -0.0244 0.0204 0.053</leafValues></_>
<_><internalNodes>1 2 5116 0.01047 0 -2 5117 -0.00217 -1 -3 5118 -0.0217</internalNodes><leafValues>0.0188 -0.1027 -0.0063 0.0861</leafValues></_>
<_><internalNodes>1 2 5119 0.17746 0 -2 5120 0.07193 -1 -3 5121 0.19553</internalNodes><leafValues>0.007 -0.2714 -0.0245 0.3088</leafValues></_>
<_><internalNodes>1 2 5122 0.00967 0 -2 5123 -9e-05 -1 -3 5124 0.00497</internalNodes><leafValues>0.0203 -0.0437 -0.0075 0.0256</leafValues></_>
<_><internalNodes>1 2 5125 0.08292 0 -2 5126 0.00937 -1 -3 5127 -0.0029</internalNodes><leafValues>0.0122 0.3274 -0.0102 -0.3939</leafValues></_>
<_><internalNodes>1 2 5128 0.0007 0 -2 5129 -0.00931 -1 -3 5130 -0.01157</internalNodes><leafValues>0.0498 -0.0122 -0.0153 0.0337</leafValues></_>
<_><internalNodes>1 2 5131 0.00027 0 -2 5132 0.00223 -1 -3 5133 -0.02298</internalNodes><leafValues>-0.0104 0.0336 0.0513 -0.0211</leafValues></_>
<_><internalNodes>1 2 5134 -0.00742 0 -2 5135 0.01248 -1 -3 5136 -0.00064</internalNodes><leafValues>-0.034 0.0318 0.0876 -1e-04</leafValues></_>
<_><internalNodes>1 2 5137 -0.00314 0 -2 5138 -0.00546 -1 -3 5139 0.01761</internalNodes><leafValues>0.0535 0.0042 -0.0475 0.0729</leafValues></_>
<_><internalNodes>1 2 5140 -0.01297 0 -2 5141 0.00461 -1 -3 5142 -0.00247</internalNodes><leafValues>0.0251 -0.062 -0.0291 0.0016</leafValues></_>
<_><internalNodes>1 2 5143 0.00107 0 -2 5144 -0.02017 -1 -3 5145 0.00992</internalNodes><leafValues>-0.0506 0.0068 -0.0009 0.0955</leafValues></_>
<_><internalNodes>1 2 5146 -0.01016 0 -2 5147 0.01254 -1 -3 5148 0.07748</internalNodes><leafValues>-0.0881 0.005 0.025 -0.1534</leafValues></_>
<_><internalNodes>1 2 5149 -0.00479 0 -2 5150 -0.01108 -1 -3 5151 0.00266</internalNodes><leafValues>-0.1161 -0.03 0.0151 0.0034</leafValues></_>
<_><internalNodes>1 2 5152 -0.00375 0 -2 5153 -0.02872 -1 -3 5154 0.0137</internalNodes><leafValues>0.0216 -0.0069 -0.0681 0.0219</leafValues></_>
<_><internalNodes>1 2 5155 0.00821 0 -2 5156 0.01663 -1 -3 5157 0.05679</internalNodes><leafValues>-0.0125 0.0383 0.0631 -0.0228</leafValues></_>
<_><internalNodes>1 2 5158 0.00119 0 -2 5159 -0.00943 -1 -3 5160 0.06247</internalNodes><leafValues>0.0212 0.0223 -0.0206 -0.0364</leafValues></_>
<_><internalNodes>1 2 5161 -0.00235 0 -2 5162 0.01218 -1 -3 5163 -0.00089</internalNodes><leafValues>-0.0605 -0.023 0.0343 0.0117</leafValues></_>
<_><internalNodes>1 2 5164 0.00626 0 -2 5165 0.0004 -1 -3 5166 -0.00247</internalNodes><leafValues>-0.0162 0.0963 0.0088 0.0011</leafValues></_>
<_><internalNodes>1 2 5167 0.00406 0 -2 5168 0.00247 -1 -3 5169 0.00174</internalNodes><leafValues>0.0158 -0.0492 -0.0085 0.0065</leafValues></_>
<_><internalNodes>1 2 5170 0.00687 0 -2 5171 -0.00784 -1 -3 5172 -0.0748</internalNodes><leafValues>0.0231 -0.1008 -0.0078 0.0416</leafValues></_>
<_><internalNodes>1 2 5173 0.00198 0 -2 5174 -0.00107 -1 -3 5175 -0.06027</internalNodes><leafValues>0.0392 0.0435 1e-04 -0.0401</leafValues></_>
<_><internalNodes>1 2 5176 -0.0054 0 -2 5177 -0.04288 -1 -3 5178 0.00479</internalNodes><leafValues>0.0481 -0.002 -0.0668 0.0274</leafValues></_>
<_><internalNodes>1 2 5179 -0.01309 0 -2 5180 -0.11124 -1 -3 5181 -0.00089</internalNodes><leafValues>0.1753 0.0209 -0.1887 -0.0054</leafValues></_>
<_><internalNodes>1 2 5182 0.00504 0 -2 5183 0.01047 -1 -3 5184 -0.00406</internalNodes><leafValues>0.0058 -0.2015 -0.0406 -0.0043</leafValues></_>
<_><internalNodes>1 2 5185 0.03909 0 -2 5186 0.00308 -1 -3 5187 0.00192</internalNodes><leafValues>0.0084 -0.113 -0.0195 0.02</leafValues></_>
<_><internalNodes>1 2 5188 0.0101 0 -2 5189 0.00595 -1 -3 5190 -0.00906</internalNodes><leafValues>0.0022 0.0317 0.0553 -0.0896</leafValues></_>
<_><internalNodes>1 2 5191 0.00339 0 -2 5192 -0.00272 -1 -3 5193 -0.00644</internalNodes><leafValues>-0.0205 0.1006 0.0114 -0.0491</leafValues></_>
<_><internalNodes>1 2 5194 -0.00064 0 -2 5195 0.0032 -1 -3 5196 0.01035</internalNodes><leafValues>0.0229 -0.0073 -0.0267 -0.0777</leafValues></_>
<_><internalNodes>1 2 5197 -0.01315 0 -2 5198 -0.00156 -1 -3 5199 0.00052</internalNodes><leafValues>-0.0551 -0.0043 -0.0035 0.0216</leafValues></_>
<_><internalNodes>1 2 5200 -0.00259 0 -2 5201 -0.05283 -1 -3 5202 -0.00717</internalNodes><leafValues>0.1336 -0.0264 0.0108 0.0078</leafValues></_>
<_><internalNodes>1 2 5203 0.00162 0 -2 5204 -0.00082 -1 -3 5205 0.00296</internalNodes><leafValues>-0.0474 0.0294 -0.0014 -0.0336</leafValues></_>
<_><internalNodes>1 2 5206 0.00565 0 -2 5207 0.00259 -1 -3 5208 -9e-05</internalNodes><leafValues>0.0015 0.0482 -0.034 -0.0268</leafValues></_>
<_><internalNodes>1 2 5209 -0.00302 0 -2 5210 -0.00095 -1 -3 5211 0.08743</internalNodes><leafValues>0.0216 0.0029 -0.0332 0.0578</leafValues></_>
<_><internalNodes>1 2 5212 -0.01169 0 -2 5213 0.00565 -1 -3 5214 -0.00766</internalNodes><leafValues>-0.0511 0.0162 0.0477 -0.0127</leafValues></_>
<_><internalNodes>1 2 5215 0.02066 0 -2 5216 0.00034 -1 -3 5217 -0.02188</internalNodes><leafValues>-0.0127 0.0928 0.0182 -0.0827</leafValues></_>
<_><internalNodes>1 2 5218 -0.01157 0 -2 5219 -0.21884 -1 -3 5220 -0.01004</internalNodes><leafValues>0.137 -0.038 0.0099 -0.0</leafValues></_>
<_><internalNodes>1 2 5221 -0.00729 0 -2 5222 -0.17752 -1 -3 5223 -0.00595</internalNodes><leafValues>-0.2457 0.0803 -0.0267 0.0021</leafValues></_>
<_><internalNodes>1 2 5224 -9e-05 0 -2 5225 -0.00497 -1 -3 5226 -0.00339</internalNodes><leafValues>-0.031 0.0191 0.0175 -0.0282</leafValues></_>
<_><internalNodes>1 2 5227 0.00131 0 -2 5228 0.00656 -1 -3 5229 0.00156</internalNodes><leafValues>0.0057 -0.0003 -0.04 0.0666</leafValues></_>
<_><internalNodes>1 2 5230 -0.00314 0 -2 5231 0.02707 -1 -3 5232 0.00247</internalNodes><leafValues>0.06 -0.0136 -0.0063 0.0166</leafValues></_>
<_><internalNodes>1 2 5233 0.02408 0 -2 5234 0.00894 -1 -3 5235 -0.01431</internalNodes><leafValues>0.0002 0.0331 0.0434 -0.0723</leafValues></_>
<_><internalNodes>1 2 5236 -0.00992 0 -2 5237 0.12607 -1 -3 5238 0.00095</internalNodes><leafValues>0.0969 -0.0122 -0.2225 0.0121</leafValues></_>
<_><internalNodes>1 2 5239 0.02304 0 -2 5240 -0.00632 -1 -3 5241 -0.00021</internalNodes><leafValues>-0.0299 -0.1306 0.0075 0.0055</leafValues></_>
<_><internalNodes>1 2 5242 0.00473 0 -2 5243 -0.24216 -1 -3 5244 -0.04886</internalNodes><leafValues>-0.0954 0.0696 -0.0048 0.0062</leafValues></_>
<_><internalNodes>1 2 5245 0.00723 0 -2 5246 0.00143 -1 -3 5247 0.04178</internalNodes><leafValues>0.0078 -0.1345 -0.0191 0.0037</leafValues></_>
<_><internalNodes>1 2 5248 -0.00015 0 -2 5249 -0.00107 -1 -3 5250 -0.01456</internalNodes><leafValues>0.032 0.019 -0.0019 -0.0223</leafValues></_>
<_><internalNodes>1 2 5251 0.00064 0 -2 5252 0.00143 -1 -3 5253 -0.00333</internalNodes><leafValues>-0.0418 -0.0373 0.0002 0.0264</leafValues></_>
<_><internalNodes>1 2 5254 -0.04404 0 -2 5255 -0.02512 -1 -3 5256 -0.03305</internalNodes><leafValues>0.0967 -0.3181 -0.1896 -0.0015</leafValues></_>
<_><internalNodes>1 2 5257 -0.00345 0 -2 5258 -0.03482 -1 -3 5259 0.00137</internalNodes><leafValues>-0.1422 -0.0124 -0.0098 0.0199</leafValues></_>
<_><internalNodes>1 2 5260 -0.06503 0 -2 5261 0.01114 -1 -3 5262 -0.00504</internalNodes><leafValues>-0.0313 0.0324 0.1282 -1e-04</leafValues></_>
<_><internalNodes>1 2 5263 0.0062 0 -2 5264 -0.00327 -1 -3 5265 0.00259</internalNodes><leafValues>-0.0203 0.0535 0.0085 -0.0197</leafValues></_>
<_><internalNodes>1 2 5266 0.00693 0 -2 5267 -0.00131 -1 -3 5268 -0.03433</internalNodes><leafValues>-0.0163 0.0594 0.011 -0.0708</leafValues></_>
<_><internalNodes>1 2 5269 0.00967 0 -2 5270 -0.00906 -1 -3 5271 -0.13235</internalNodes><leafValues>-0.0257 0.0995 0.0079 -0.0462</leafValues></_>
<_><internalNodes>1 2 5272 -0.01169 0 -2 5273 0.0098 -1 -3 5274 -0.00345</internalNodes><leafValues>-0.0017 -0.0355 0.1148 0.0016</leafValues></_>
<_><internalNodes>1 2 5275 0.01309 0 -2 5276 -0.00278 -1 -3 5277 0.04068</internalNodes><leafValues>0.0145 0.0437 -0.0118 -0.1691</leafValues></_>
<_><internalNodes>1 2 5278 0.00046 0 -2 5279 -0.00095 -1 -3 5280 -0.00107</internalNodes><leafValues>0.0299 -0.0118 -0.0256 0.0274</leafValues></_>
<_><internalNodes>1 2 5281 -0.1926 0 -2 5282 0.03214 -1 -3 5283 0.00235</internalNodes><leafValues>-0.2217 -0.0061 0.2031 0.0284</leafValues></_>
<_><internalNodes>1 2 5284 -0.20798 0 -2 5285 0.01553 -1 -3 5286 0.00381</internalNodes><leafValues>-0.0925 0.0091 0.0759 -0.0148</leafValues></_>
<_><internalNodes>1 2 5287 -0.00284 0 -2 5288 -0.00235 -1 -3 5289 0.0007</internalNodes><leafValues>-0.0437 -0.0157 0.0437 0.0173</leafValues></_>
<_><internalNodes>1 2 5290 0.02835 0 -2 5291 -0.00638 -1 -3 5292 -0.07278</internalNodes><leafValues>0.0261 -0.2404 -0.0029 -0.0137</leafValues></_>
<_><internalNodes>1 2 5293 0.1188 0 -2 5294 0.00247 -1 -3 5295 -0.15012</internalNodes><leafValues>-0.0036 0.081 0.027 -0.1209</leafValues></_>
<_><internalNodes>1 2 5296 -0.02158 0 -2 5297 0.21768 -1 -3 5298 0.00742</internalNodes><leafValues>0.0125 -0.0082 0.1861 0.025</leafValues></_>
<_><internalNodes>1 2 5299 0.00162 0 -2 5300 -0.00058 -1 -3 5301 -0.00534</internalNodes><leafValues>0.0185 0.0287 -0.0103 -0.0525</leafValues></_>
<_><internalNodes>1 2 5302 0.0256 0 -2 5303 0.07657 -1 -3 5304 -0.0134</internalNodes><leafValues>0.0007 0.1075 -0.0511 -0.0055</leafValues></_>
<_><internalNodes>1 2 5305 0.00742 0 -2 5306 -0.01187 -1 -3 5307 0.02988</internalNodes><leafValues>0.018 -0.0158 -0.01 0.0605</leafValues></_>
<_><internalNodes>1 2 5308 0.03714 0 -2 5309 -0.08121 -1 -3 5310 -0.01913</internalNodes><leafValues>-0.04 0.148 0.0012 0.0071</leafValues></_>
<_><internalNodes>1 2 5311 0.01151 0 -2 5312 -0.00082 -1 -3 5313 0.00247</internalNodes><leafValues>-0.0258 0.1481 0.0057 -0.2366</leafValues></_>
<_><internalNodes>1 2 5314 0.0787 0 -2 5315 -0.00742 -1 -3 5316 0.00247</internalNodes><leafValues>-0.061 0.0462 0.0007 -0.0628</leafValues></_>
<_><internalNodes>1 2 5317 -0.02029 0 -2 5318 -0.01273 -1 -3 5319 -0.0018</internalNodes><leafValues>0.1102 0.0197 -0.094 -0.0067</leafValues></_>
<_><internalNodes>1 2 5320 0.00516 0 -2 5321 -0.00137 -1 -3 5322 0.06387</internalNodes><leafValues>0.0308 -0.0417 -0.0013 0.0746</leafValues></_>
<_><internalNodes>1 2 5323 -0.00156 0 -2 5324 -0.0253 -1 -3 5325 0.00894</internalNodes><leafValues>0.1101 -1e-04 0.0014 -0.051</leafValues></_>
<_><internalNodes>1 2 5326 0.00046 0 -2 5327 -0.00095 -1 -3 5328 0.01694</internalNodes><leafValues>-0.0381 0.0375 -0.0039 -0.0381</leafValues></_>
<_><internalNodes>1 2 5329 -0.00668 0 -2 5330 -0.01077 -1 -3 5331 0.03757</internalNodes><leafValues>0.0292 0.0118 -0.0834 -0.0184</leafValues></_>
<_><internalNodes>1 2 5332 -0.0062 0 -2 5333 -0.00717 -1 -3 5334 -0.32645</internalNodes><leafValues>-0.1093 -0.0974 -0.0098 0.0064</leafValues></_>
<_><internalNodes>1 2 5335 -0.00089 0 -2 5336 0.00089 -1 -3 5337 -0.00052</internalNodes><leafValues>0.0268 -0.0327 -0.0441 0.0024</leafValues></_>
<_><internalNodes>1 2 5338 0.00107 0 -2 5339 -0.03702 -1 -3 5340 0.01193</internalNodes><leafValues>-0.0389 -0.0861 0.0098 0.0134</leafValues></_>
<_><internalNodes>1 2 5341 -0.00381 0 -2 5342 -0.00302 -1 -3 5343 -0.2485</internalNodes><leafValues>0.0448 0.0464 -0.0101 -0.011</leafValues></_>
<_><internalNodes>1 2 5344 0.00369 0 -2 5345 -0.0015 -1 -3 5346 0.509</internalNodes><leafValues>0.0067 0.029 -0.0327 -0.1009</leafValues></_>
<_><internalNodes>1 2 5347 3e-05 0 -2 5348 0.01132 -1 -3 5349 -0.01096</internalNodes><leafValues>0.0005 0.0921 -0.054 0.0036</leafValues></_>
<_><internalNodes>1 2 5350 -0.00015 0 -2 5351 -0.00699 -1 -3 5352 0.00192</internalNodes><leafValues>0.0532 -0.0016 0.0035 -0.0445</leafValues></_>
<_><internalNodes>1 2 5353 0.02689 0 -2 5354 0.00143 -1 -3 5355 -0.01547</internalNodes><leafValues>0.0008 -0.0272 -0.0349 0.079</leafValues></_>
<_><internalNodes>1 2 5356 0.02084 0 -2 5357 -0.00345 -1 -3 5358 0.0585</internalNodes><leafValues>-0.03 0.0526 0.0022 -0.1667</leafValues></_>
<_><internalNodes>1 2 5359 0.16232 0 -2 5360 -0.00339 -1 -3 5361 -0.00052</internalNodes><leafValues>-0.0098 0.0533 0.0122 -0.1204</leafValues></_>
<_><internalNodes>1 2 5362 -0.00229 0 -2 5363 -0.05301 -1 -3 5364 -0.00693</internalNodes><leafValues>0.1639 -0.0436 0.0172 0.0016</leafValues></_>
<_><internalNodes>1 2 5365 0.00278 0 -2 5366 -0.00681 -1 -3 5367 -0.05508</internalNodes><leafValues>-0.0525 0.0502 -0.0004 -0.0084</leafValues></_>
<_><internalNodes>1 2 5368 -0.00064 0 -2 5369 0.01022 -1 -3 5370 0.00247</internalNodes><leafValues>-0.0287 -0.0017 0.0331 0.0354</leafValues></_>
<_><internalNodes>1 2 5371 -0.00632 0 -2 5372 0.00504 -1 -3 5373 0.00058</internalNodes><leafValues>-0.0884 -0.0078 0.0887 0.0232</leafValues></_>
<_><internalNodes>1 2 5374 0.26352 0 -2 5375 0.00436 -1 -3 5376 -0.24307</internalNodes><leafValues>-0.0136 0.1428 0.013 0.0034</leafValues></_>
<_><internalNodes>1 2 5377 0.00168 0 -2 5378 -0.03018 -1 -3 5379 -0.00766</internalNodes><leafValues>0.0561 0.0789 -0.008 0.0082</leafValues></_>
<_><internalNodes>1 2 5380 0.00803 0 -2 5381 0.02548 -1 -3 5382 -0.00595</internalNodes><leafValues>-0.0134 0.0664 0.0109 -0.013</leafValues></_>
<_><internalNodes>1 2 5383 -0.05313 0 -2 5384 0.00461 -1 -3 5385 -0.01877</internalNodes><leafValues>0.0063 0.0226 0.1283 -0.0092</leafValues></_>
<_><internalNodes>1 2 5386 -0.00162 0 -2 5387 0.00418 -1 -3 5388 -0.00015</internalNodes><leafValues>-0.0243 -0.0217 0.0443 0.0186</leafValues></_>
<_><internalNodes>1 2 5389 0.00784 0 -2 5390 -0.00455 -1 -3 5391 -0.00284</internalNodes><leafValues>0.0532 0.0149 -0.0029 -0.0524</leafValues></_>
<_><internalNodes>1 2 5392 -0.00528 0 -2 5393 0.00528 -1 -3 5394 0.02853</internalNodes><leafValues>-0.0514 0.0118 0.0286 -0.0127</leafValues></_>
<_><internalNodes>1 2 5395 -0.05276 0 -2 5396 0.0217 -1 -3 5397 0.0043</internalNodes><leafValues>-0.3984 0.0043 0.3728 -0.0351</leafValues></_>
<_><internalNodes>1 2 5398 0.00369 0 -2 5399 0.00266 -1 -3 5400 0.03091</internalNodes><leafValues>0.0019 0.0551 -0.048 -0.0391</leafValues></_>
<_><internalNodes>1 2 5401 -0.00278 0 -2 5402 0.00174 -1 -3 5403 -0.00876</internalNodes><leafValues>-0.0631 -0.0325 0.0128 0.0125</leafValues></_>
<_><internalNodes>1 2 5404 0.00186 0 -2 5405 -0.09262 -1 -3 5406 -0.00803</internalNodes><leafValues>-0.0783 0.0435 -0.005 0.0009</leafValues></_>
<_><internalNodes>1 2 5407 -0.00223 0 -2 5408 0.01822 -1 -3 5409 0.00076</internalNodes><leafValues>-0.0534 0.0139 0.0117 -0.01</leafValues></_>
<_><internalNodes>1 2 5410 0.00296 0 -2 5411 0.01382 -1 -3 5412 0.00192</internalNodes><leafValues>-0.0056 -0.0143 -0.0637 0.027</leafValues></_>
<_><internalNodes>1 2 5413 0.06717 0 -2 5414 -0.00046 -1 -3 5415 -0.04379</internalNodes><leafValues>0.0194 0.2353 -0.0055 -0.0903</leafValues></_>
<_><internalNodes>1 2 5416 0.00131 0 -2 5417 0.25357 -1 -3 5418 -0.01724</internalNodes><leafValues>-0.0165 -0.01 0.0768 0.0283</leafValues></_>
<_><internalNodes>1 2 5419 -0.00577 0 -2 5420 0.14786 -1 -3 5421 -0.00565</internalNodes><leafValues>0.0632 -0.0489 -0.0659 0.0026</leafValues></_>
<_><internalNodes>1 2 5422 -0.0004 0 -2 5423 -0.00381 -1 -3 5424 -0.0062</internalNodes><leafValues>0.0172 -0.0129 -0.0312 0.0152</leafValues></_>
<_><internalNodes>1 2 5425 0.0004 0 -2 5426 -0.00845 -1 -3 5427 -0.00345</internalNodes><leafValues>-0.0379 0.0113 0.0127 -0.0425</leafValues></_>
<_><internalNodes>1 2 5428 0.03098 0 -2 5429 -0.00394 -1 -3 5430 -0.00613</internalNodes><leafValues>0.0234 0.1448 -0.0031 -0.3389</leafValues></_>
<_><internalNodes>1 2 5431 -0.00461 0 -2 5432 -0.0054 -1 -3 5433 0.00296</internalNodes><leafValues>0.1101 0.0012 0.0124 -0.0488</leafValues></_>
<_><internalNodes>1 2 5434 -0.00076 0 -2 5435 0.08548 -1 -3 5436 -0.02396</internalNodes><leafValues>0.0264 -0.048 -0.0672 -0.0031</leafValues></_>
<_><internalNodes>1 2 5437 -0.00156 0 -2 5438 0.00272 -1 -3 5439 0.04489</internalNodes><leafValues>-0.0486 0.007 0.0236 -0.0339</leafValues></_>
<_><internalNodes>1 2 5440 -0.0253 0 -2 5441 -0.00546 -1 -3 5442 0.00235</internalNodes><leafValues>0.0439 0.007 -0.0718 -0.0201</leafValues></_>
<_><internalNodes>1 2 5443 0.06241 0 -2 5444 0.04251 -1 -3 5445 -0.0336</internalNodes><leafValues>-0.009 0.1072 0.0157 0.0023</leafValues></_>
<_><internalNodes>1 2 5446 -0.05856 0 -2 5447 -0.00064 -1 -3 5448 -0.0405</internalNodes><leafValues>0.0014 -0.1049 -0.156 0.0037</leafValues></_>
<_><internalNodes>1 2 5449 -0.00113 0 -2 5450 0.02884 -1 -3 5451 -0.00485</internalNodes><leafValues>-0.0265 0.0632 0.0432 0.0018</leafValues></_>
<_><internalNodes>1 2 5452 -0.06107 0 -2 5453 0.11008 -1 -3 5454 0.00198</internalNodes><leafValues>-0.1258 -0.0057 0.0656 0.0165</leafValues></_>
<_><internalNodes>1 2 5455 -0.08047 0 -2 5456 -0.14023 -1 -3 5457 -0.00095</internalNodes><leafValues>-0.2429 0.0216 -0.0369 -0.007</leafValues></_>
<_><internalNodes>1 2 5458 -0.01315 0 -2 5459 0.09177 -1 -3 5460 -0.04984</internalNodes><leafValues>-0.1062 -0.2555 0.0366 0.0032</leafValues></_>
<_><internalNodes>1 2 5461 -0.00467 0 -2 5462 -0.01462 -1 -3 5463 -0.02267</internalNodes><leafValues>0.1764 -0.0922 0.0297 -0.0007</leafValues></_>
<_><internalNodes>1 2 5464 0.0076 0 -2 5465 0.00504 -1 -3 5466 -0.00436</internalNodes><leafValues>-0.0112 0.071 0.0387 -0.0064</leafValues></_>
<_><internalNodes>1 2 5467 -0.03879 0 -2 5468 -0.05264 -1 -3 5469 0.00192</internalNodes><leafValues>0.0642 -0.002 -0.3617 0.0327</leafValues></_>
<_><internalNodes>1 2 5470 0.00125 0 -2 5471 0.00949 -1 -3 5472 0.01382</internalNodes><leafValues>0.0033 0.0139 -0.0245 0.0989</leafValues></_>
<_><internalNodes>1 2 5473 -0.00504 0 -2 5474 -0.02689 -1 -3 5475 0.00101</internalNodes><leafValues>-0.0228 -0.0088 0.0921 0.0149</leafValues></_>
<_><internalNodes>1 2 5476 0.00607 0 -2 5477 0.01279 -1 -3 5478 -0.00412</internalNodes><leafValues>0.0103 -0.068 -0.0427 0.004</leafValues></_>
<_><internalNodes>1 2 5479 0.04697 0 -2 5480 0.01883 -1 -3 5481 -0.47787</internalNodes><leafValues>0.0119 0.1825 -0.017 0.0166</leafValues></_>
<_><internalNodes>1 2 5482 0.06949 0 -2 5483 -0.00089 -1 -3 5484 0.02457</internalNodes><leafValues>0.0221 -0.3755 -0.0058 0.3002</leafValues></_>
<_><internalNodes>1 2 5485 -0.00546 0 -2 5486 -0.00156 -1 -3 5487 -0.01083</internalNodes><leafValues>0.1231 -0.0271 -0.0431 0.0047</leafValues></_>
<_><internalNodes>1 2 5488 0.00302 0 -2 5489 0.0076 -1 -3 5490 0.31174</internalNodes><leafValues>-0.0116 0.0135 0.0226 0.1451</leafValues></_>
<_><internalNodes>1 2 5491 0.01395 0 -2 5492 0.00314 -1 -3 5493 -0.04776</internalNodes><leafValues>0.009 0.1202 -0.0186 -0.0824</leafValues></_>
<_><internalNodes>1 2 5494 0.00046 0 -2 5495 0.00632 -1 -3 5496 -0.00412</internalNodes><leafValues>-0.0 -0.0352 -0.0436 0.0238</leafValues></_>
<_><internalNodes>1 2 5497 -0.10916 0 -2 5498 0.1506 -1 -3 5499 -0.0369</internalNodes><leafValues>-0.3036 0.0274 0.0859 -0.0041</leafValues></_>
<_><internalNodes>1 2 5500 -0.00101 0 -2 5501 -0.00424 -1 -3 5502 -0.00186</internalNodes><leafValues>-0.0474 -0.0109 0.0081 0.0175</leafValues></_>
<_><internalNodes>1 2 5503 0.00235 0 -2 5504 0.02518 -1 -3 5505 -0.00479</internalNodes><leafValues>-0.003 0.0758 -0.0933 0.0068</leafValues></_>
<_><internalNodes>1 2 5506 -0.00223 0 -2 5507 -0.0043 -1 -3 5508 0.00729</internalNodes><leafValues>-0.0186 -0.0139 0.0575 0.0236</leafValues></_>
<_><internalNodes>1 2 5509 -0.00797 0 -2 5510 0.01309 -1 -3 5511 -0.00247</internalNodes><leafValues>-0.0107 -0.0264 -0.118 0.0144</leafValues></_>
<_><internalNodes>1 2 5512 -0.00308 0 -2 5513 -0.0134 -1 -3 5514 0.02737</internalNodes><leafValues>0.0206 0.0243 -0.0403 -0.0088</leafValues></_>
<_><internalNodes>1 2 5515 0.00064 0 -2 5516 -0.00601 -1 -3 5517 -0.02292</internalNodes><leafValues>-0.0349 0.0283 0.0138 -0.032</leafValues></_>
<_><internalNodes>1 2 5518 -3e-05 0 -2 5519 -0.01834 -1 -3 5520 -0.00107</internalNodes><leafValues>0.0319 -0.0267 -0.0237 0.0177</leafValues></_>
<_><internalNodes>1 2 5521 -0.00082 0 -2 5522 -0.01016 -1 -3 5523 -0.00137</internalNodes><leafValues>-0.0921 0.0351 -0.0084 -0.0047</leafValues></_>
<_><internalNodes>1 2 5524 0.00302 0 -2 5525 0.00388 -1 -3 5526 0.03812</internalNodes><leafValues>-0.0103 -0.0305 0.0173 0.0416</leafValues></_>
<_><internalNodes>1 2 5527 0.00229 0 -2 5528 -0.00284 -1 -3 5529 -0.01242</internalNodes><leafValues>0.0075 -0.0269 -0.0259 0.0209</leafValues></_>
<_><internalNodes>1 2 5530 -0.01389 0 -2 5531 -0.00577 -1 -3 5532 0.00656</internalNodes><leafValues>-0.1129 0.0017 0.0614 -0.0351</leafValues></_>
<_><internalNodes>1 2 5533 -0.00058 0 -2 5534 -0.00253 -1 -3 5535 0.00143</internalNodes><leafValues>-0.0282 -0.04 0.0284 0.0092</leafValues></_>
<_><internalNodes>1 2 5536 0.01297 0 -2 5537 0.02646 -1 -3 5538 -0.01175</internalNodes><leafValues>0.0138 0.0325 -0.0386 -0.03</leafValues></_>
<_><internalNodes>1 2 5539 -0.00681 0 -2 5540 0.0101 -1 -3 5541 -0.00272</internalNodes><leafValues>0.0809 0.0206 -0.2242 -0.0079</leafValues></_>
<_><internalNodes>1 2 5542 -0.00021 0 -2 5543 0.00174 -1 -3 5544 -0.0032</internalNodes><leafValues>-0.0402 -0.0338 0.0547 0.0113</leafValues></_>
<_><internalNodes>1 2 5545 0.00095 0 -2 5546 -9e-05 -1 -3 5547 0.0004</internalNodes><leafValues>0.0033 -0.0052 -0.0271 0.0377</leafValues></_>
<_><internalNodes>1 2 5548 0.00723 0 -2 5549 0.00253 -1 -3 5550 0.01791</internalNodes><leafValues>0.0099 -0.091 -0.0212 0.0327</leafValues></_>
<_><internalNodes>1 2 5551 0.00467 0 -2 5552 0.00168 -1 -3 5553 0.01547</internalNodes><leafValues>-0.029 0.0324 0.0063 -0.0419</leafValues></_>
<_><internalNodes>1 2 5554 -0.01492 0 -2 5555 0.00607 -1 -3 5556 -0.00467</internalNodes><leafValues>-0.0012 -0.0398 0.0671 0.0026</leafValues></_>
<_><internalNodes>1 2 5557 -0.00223 0 -2 5558 0.03616 -1 -3 5559 0.01218</internalNodes><leafValues>0.0219 -0.0193 -0.1327 0.0131</leafValues></_>
<_><internalNodes>1 2 5560 0.00204 0 -2 5561 0.00131 -1 -3 5562 -0.02573</internalNodes><leafValues>-0.0186 0.0666 0.0172 0.0009</leafValues></_>
<_><internalNodes>1 2 5563 0.00058 0 -2 5564 0.00021 -1 -3 5565 0.00748</internalNodes><leafValues>-0.0035 -0.0516 0.0241 0.0065</leafValues></_>
<_><internalNodes>1 2 5566 -0.03525 0 -2 5567 -0.00052 -1 -3 5568 0.00912</internalNodes><leafValues>0.0303 -0.0012 -0.053 0.0338</leafValues></_>
<_><internalNodes>1 2 5569 -0.00076 0 -2 5570 -0.00089 -1 -3 5571 -0.00046</internalNodes><leafValues>0.01 0.0167 -0.0549 -0.0112</leafValues></_>
<_><internalNodes>1 2 5572 0.02225 0 -2 5573 -0.00314 -1 -3 5574 -0.03659</internalNodes><leafValues>-0.0174 0.1828 0.0066 -0.2029</leafValues></_>
<_><internalNodes>1 2 5575 0.00229 0 -2 5576 0.01083 -1 -3 5577 0.00876</internalNodes><leafValues>0.0062 -0.0758 -0.0756 0.0408</leafValues></_>
<_><internalNodes>1 2 5578 0.01474 0 -2 5579 0.01297 -1 -3 5580 0.00748</internalNodes><leafValues>0.0026 -0.0122 -0.0197 0.0962</leafValues></_>
<_><internalNodes>1 2 5581 -0.05069 0 -2 5582 -0.07596 -1 -3 5583 0.13461</internalNodes><leafValues>-0.1682 0.0002 0.033 -0.0576</leafValues></_>
<_><internalNodes>1 2 5584 -0.00394 0 -2 5585 0.00876 -1 -3 5586 -0.00735</internalNodes><leafValues>-0.0066 -0.0379 0.0577 0.0003</leafValues></_>
<_><internalNodes>1 2 5587 0.0015 0 -2 5588 -0.00186 -1 -3 5589 -0.00772</internalNodes><leafValues>0.0237 -0.0732 -0.0076 -0.0034</leafValues></_>
<_><internalNodes>1 2 5590 -0.18094 0 -2 5591 0.08945 -1 -3 5592 0.00443</internalNodes><leafValues>-0.2148 0.005 0.1622 -0.0246</leafValues></_>
<_><internalNodes>1 2 5593 -0.00375 0 -2 5594 -0.19705 -1 -3 5595 0.00266</internalNodes><leafValues>-0.1847 0.0179 -0.0108 -0.019</leafValues></_>
<_><internalNodes>1 2 5596 -0.00156 0 -2 5597 -0.0032 -1 -3 5598 0.02036</internalNodes><leafValues>0.0841 -0.008 0.0051 0.2396</leafValues></_>
<_><internalNodes>1 2 5599 -0.00131 0 -2 5600 -0.01785 -1 -3 5601 -0.01144</internalNodes><leafValues>0.029 0.1115 -0.0923 0.0026</leafValues></_>
<_><internalNodes>1 2 5602 0.004 0 -2 5603 -0.13437 -1 -3 5604 0.02634</internalNodes><leafValues>0.05 -0.0499 0.0018 0.1421</leafValues></_>
<_><internalNodes>1 2 5605 -0.00143 0 -2 5606 0.00204 -1 -3 5607 -0.00345</internalNodes><leafValues>0.002 -0.0017 -0.0782 0.0335</leafValues></_>
<_><internalNodes>1 2 5608 -0.00089 0 -2 5609 -0.05997 -1 -3 5610 0.0015</internalNodes><leafValues>0.1027 -0.0374 0.0069 0.0107</leafValues></_>
<_><internalNodes>1 2 5611 0.00095 0 -2 5612 0.01718 -1 -3 5613 -0.00235</internalNodes><leafValues>0.0052 0.0411 0.0524 -0.0207</leafValues></_>
<_><internalNodes>1 2 5614 0.00095 0 -2 5615 -0.00247 -1 -3 5616 -0.0181</internalNodes><leafValues>0.0473 -0.0503 -0.0173 0.0205</leafValues></_>
<_><internalNodes>1 2 5617 -0.00064 0 -2 5618 0.0007 -1 -3 5619 0.00278</internalNodes><leafValues>0.0368 -0.0184 -0.0171 0.0221</leafValues></_>
<_><internalNodes>1 2 5620 0.00168 0 -2 5621 -0.01675 -1 -3 5622 -0.00095</internalNodes><leafValues>-0.0333 -0.0266 0.0003 0.0331</leafValues></_>
<_><internalNodes>1 2 5623 -0.02914 0 -2 5624 -0.0018 -1 -3 5625 -0.00351</internalNodes><leafValues>-0.318 -0.0033 -0.0434 0.0242</leafValues></_>
<_><internalNodes>1 2 5626 -0.0253 0 -2 5627 0.00351 -1 -3 5628 -0.0051</internalNodes><leafValues>-0.0029 0.0123 0.0323 -0.0391</leafValues></_>
<_><internalNodes>1 2 5629 0.00656 0 -2 5630 -0.00455 -1 -3 5631 0.01401</internalNodes><leafValues>-0.0884 -0.0629 0.0039 0.2189</leafValues></_>
<_><internalNodes>1 2 5632 0.00168 0 -2 5633 0.02994 -1 -3 5634 0.00534</internalNodes><leafValues>0.0104 -0.0327 -0.0224 0.0389</leafValues></_>
<_><internalNodes>1 2 5635 0.00436 0 -2 5636 -0.00394 -1 -3 5637 0.0574</internalNodes><leafValues>0.0492 -0.0611 0.0003 0.1036</leafValues></_>
<_><internalNodes>1 2 5638 -0.00888 0 -2 5639 -0.04477 -1 -3 5640 0.00217</internalNodes><leafValues>0.128 -0.0048 -0.0433 0.0193</leafValues></_>
<_><internalNodes>1 2 5641 0.00235 0 -2 5642 0.00809 -1 -3 5643 -0.1196</internalNodes><leafValues>0.0017 -0.0689 -0.0265 0.036</leafValues></_>
<_><internalNodes>1 2 5644 -0.27811 0 -2 5645 0.0054 -1 -3 5646 0.00253</internalNodes><leafValues>-0.131 -0.003 0.1049 0.0266</leafValues></_>
<_><internalNodes>1 2 5647 0.0043 0 -2 5648 0.01059 -1 -3 5649 -0.01126</internalNodes><leafValues>-0.0118 -0.0213 0.0235 0.0604</leafValues></_>
<_><internalNodes>1 2 5650 -0.00839 0 -2 5651 -0.00931 -1 -3 5652 0.00888</internalNodes><leafValues>-0.1471 0.0112 -0.0068 -0.0186</leafValues></_>
<_><internalNodes>1 2 5653 -0.01547 0 -2 5654 -0.00247 -1 -3 5655 -0.00748</internalNodes><leafValues>0.0471 -0.0326 -0.0544 0.0095</leafValues></_>
<_><internalNodes>1 2 5656 0.01297 0 -2 5657 -0.00302 -1 -3 5658 -0.00168</internalNodes><leafValues>0.0602 -0.0463 -0.0106 -0.003</leafValues></_>
<_><internalNodes>1 2 5659 -0.00778 0 -2 5660 -0.03006 -1 -3 5661 0.00552</internalNodes><leafValues>0.0629 0.0098 -0.0343 -0.0235</leafValues></_>
<_><internalNodes>1 2 5662 -0.00119 0 -2 5663 0.00076 -1 -3 5664 -0.03922</internalNodes><leafValues>-0.0069 -0.1951 0.0398 -0.0049</leafValues></_>
<_><internalNodes>1 2 5665 -0.01077 0 -2 5666 -0.00217 -1 -3 5667 0.00687</internalNodes><leafValues>-0.0138 -0.0112 0.0494 0.0406</leafValues></_>
<_><internalNodes>1 2 5668 0.00711 0 -2 5669 -0.01407 -1 -3 5670 -0.00516</internalNodes><leafValues>0.0199 0.1151 -0.0167 0.0076</leafValues></_>
<_><internalNodes>1 2 5671 0.00797 0 -2 5672 0.00595 -1 -3 5673 0.05594</internalNodes><leafValues>0.0128 -0.0558 -0.0163 0.086</leafValues></_>
<_><internalNodes>1 2 5674 0.0206 0 -2 5675 -0.00357 -1 -3 5676 0.00607</internalNodes><leafValues>-0.0206 -0.0027 0.0168 -0.0756</leafValues></_>
<_><internalNodes>1 2 5677 0.00272 0 -2 5678 0.00046 -1 -3 5679 -0.5928</internalNodes><leafValues>-0.0041 -0.1482 0.032 -0.0065</leafValues></_>
<_><internalNodes>1 2 5680 0.00925 0 -2 5681 -0.01785 -1 -3 5682 0.00949</internalNodes><leafValues>-0.027 0.005 0.0052 0.0602</leafValues></_>
<_><internalNodes>1 2 5683 -0.00143 0 -2 5684 0.06601 -1 -3 5685 0.07278</internalNodes><leafValues>-0.0557 0.0023 0.0319 0.0625</leafValues></_>
<_><internalNodes>1 2 5686 0.00217 0 -2 5687 0.00925 -1 -3 5688 -0.04752</internalNodes><leafValues>0.0077 -0.1233 -0.044 -0.0111</leafValues></_>
<_><internalNodes>1 2 5689 0.00833 0 -2 5690 0.00217 -1 -3 5691 -0.00162</internalNodes><leafValues>-0.0142 0.0595 0.0112 0.0005</leafValues></_>
<_><internalNodes>1 2 5692 -0.06143 0 -2 5693 0.03049 -1 -3 5694 -0.03616</internalNodes><leafValues>-0.2542 0.0403 0.0999 -0.004</leafValues></_>
<_><internalNodes>1 2 5695 0.00064 0 -2 5696 -0.00131 -1 -3 5697 0.01041</internalNodes><leafValues>-0.0381 -0.0016 0.0006 0.0469</leafValues></_>
<_><internalNodes>1 2 5698 -0.00827 0 -2 5699 0.06375 -1 -3 5700 -0.02463</internalNodes><leafValues>0.0405 0.0562 -0.0668 -0.0074</leafValues></_>
<_><internalNodes>1 2 5701 0.0148 0 -2 5702 0.00815 -1 -3 5703 0.01572</internalNodes><leafValues>-0.0339 -0.0019 0.0196 0.0501</leafValues></_>
<_><internalNodes>1 2 5704 -0.00473 0 -2 5705 0.01022 -1 -3 5706 -0.0054</internalNodes><leafValues>-0.0422 0.0199 0.0658 -0.0053</leafValues></_>
<_><internalNodes>1 2 5707 -0.18954 0 -2 5708 0.03714 -1 -3 5709 0.00095</internalNodes><leafValues>-0.1037 0.0113 0.0786 -0.0178</leafValues></_>
<_><internalNodes>1 2 5710 0.00119 0 -2 5711 -0.01651 -1 -3 5712 0.00021</internalNodes><leafValues>-0.0545 1e-04 -0.0046 0.04</leafValues></_>
<_><internalNodes>1 2 5713 0.0126 0 -2 5714 -0.00583 -1 -3 5715 0.01346</internalNodes><leafValues>0.0211 0.0061 -0.0081 0.0816</leafValues></_>
<_><internalNodes>1 2 5716 0.01443 0 -2 5717 -0.00192 -1 -3 5718 -0.00626</internalNodes><leafValues>0.0209 0.0765 -0.0057 -0.082</leafValues></_>
<_><internalNodes>1 2 5719 -0.40311 0 -2 5720 0.01102 -1 -3 5721 0.11465</internalNodes><leafValues>0.0669 0.0002 -0.0032 -0.0431</leafValues></_>
<_><internalNodes>1 2 5722 0.00162 0 -2 5723 -0.00565 -1 -3 5724 0.00735</internalNodes><leafValues>-0.0532 -0.0455 0.013 0.0197</leafValues></_>
<_><internalNodes>1 2 5725 0.00729 0 -2 5726 0.0062 -1 -3 5727 -0.00461</internalNodes><leafValues>-0.0007 0.0948 0.0479 -0.0989</leafValues></_>
<_><internalNodes>1 2 5728 -0.00186 0 -2 5729 -0.00119 -1 -3 5730 0.02762</internalNodes><leafValues>-0.0251 -0.0012 0.0425 -0.0476</leafValues></_>
<_><internalNodes>1 2 5731 -0.00534 0 -2 5732 0.03513 -1 -3 5733 -0.02609</internalNodes><leafValues>-0.0604 -0.0022 0.0668 0.0587</leafValues></_>
<_><internalNodes>1 2 5734 0.00375 0 -2 5735 0.00668 -1 -3 5736 -0.00955</internalNodes><leafValues>-0.0018 0.0262 0.0275 -0.0705</leafValues></_>
<_><internalNodes>1 2 5737 0.00192 0 -2 5738 -0.00192 -1 -3 5739 0.00443</internalNodes><leafValues>-0.0017 0.0215 -0.0587 -0.0218</leafValues></_>
<_><internalNodes>1 2 5740 0.0029 0 -2 5741 0.00015 -1 -3 5742 -0.0004</internalNodes><leafValues>-0.0462 0.0312 0.0066 -0.0271</leafValues></_>
<_><internalNodes>1 2 5743 -0.00516 0 -2 5744 -0.00577 -1 -3 5745 -0.00491</internalNodes><leafValues>-0.0541 0.0307 0.037 -0.0108</leafValues></_>
<_><internalNodes>1 2 5746 0.00418 0 -2 5747 0.00034 -1 -3 5748 -0.02164</internalNodes><leafValues>0.0028 0.058 -0.0397 -0.0233</leafValues></_>
<_><internalNodes>1 2 5749 0.74918 0 -2 5750 0.01883 -1 -3 5751 -0.25485</internalNodes><leafValues>0.0045 0.3827 -0.0346 -0.2735</leafValues></_>
<_><internalNodes>1 2 5752 -9e-05 0 -2 5753 0.00052 -1 -3 5754 0.00497</internalNodes><leafValues>0.0236 -0.0569 -0.0086 -0.0002</leafValues></_>
<_><internalNodes>1 2 5755 0.17117 0 -2 5756 0.23489 -1 -3 5757 -0.02707</internalNodes><leafValues>0.0075 0.078 -0.0188 -0.0659</leafValues></_>
<_><internalNodes>1 2 5758 0.01651 0 -2 5759 0.00339 -1 -3 5760 0.05002</internalNodes><leafValues>0.017 -0.0277 -0.0123 0.0328</leafValues></_>
<_><internalNodes>1 2 5761 -0.19058 0 -2 5762 -0.11691 -1 -3 5763 -0.00095</internalNodes><leafValues>0.3596 -0.0157 -0.3058 0.0077</leafValues></_>
<_><internalNodes>1 2 5764 0.00034 0 -2 5765 0.0029 -1 -3 5766 -0.00034</internalNodes><leafValues>0.0203 -0.0424 -0.016 0.0086</leafValues></_>
<_><internalNodes>1 2 5767 -0.00742 0 -2 5768 -0.00827 -1 -3 5769 0.0029</internalNodes><leafValues>0.0506 -0.0236 -0.0043 0.0073</leafValues></_>
<_><internalNodes>1 2 5770 -0.0007 0 -2 5771 -0.00827 -1 -3 5772 0.00723</internalNodes><leafValues>-0.0185 -0.0218 0.038 0.0209</leafValues></_>
<_><internalNodes>1 2 5773 0.0018 0 -2 5774 -0.01321 -1 -3 5775 0.00223</internalNodes><leafValues>0.0227 -0.0026 -0.0174 0.059</leafValues></_>
<_><internalNodes>1 2 5776 -1.17056 0 -2 5777 0.05222 -1 -3 5778 -0.00211</internalNodes><leafValues>-0.2785 0.0155 0.2143 -0.0052</leafValues></_>
<_><internalNodes>1 2 5779 -0.00253 0 -2 5780 -0.00534 -1 -3 5781 0.00314</internalNodes><leafValues>0.0681 0.0042 -0.0244 -0.0299</leafValues></_>
<_><internalNodes>1 2 5782 0.01382 0 -2 5783 0.09396 -1 -3 5784 -0.1514</internalNodes><leafValues>0.0028 0.1804 -0.1354 -0.1875</leafValues></_>
<_><internalNodes>1 2 5785 -0.00156 0 -2 5786 -0.00473 -1 -3 5787 0.00729</internalNodes><leafValues>0.0638 0.0139 -0.0324 -0.0157</leafValues></_>
<_><internalNodes>1 2 5788 0.01059 0 -2 5789 0.00851 -1 -3 5790 0.02695</internalNodes><leafValues>-0.0159 0.0236 0.0215 -0.0624</leafValues></_>
<_><internalNodes>1 2 5791 0.04929 0 -2 5792 -0.01144 -1 -3 5793 -0.01144</internalNodes><leafValues>-0.0347 -0.0641 0.0011 0.0673</leafValues></_>
<_><internalNodes>1 2 5794 0.00229 0 -2 5795 -0.01523 -1 -3 5796 0.01639</internalNodes><leafValues>0.0293 -0.0454 -0.0006 0.0073</leafValues></_>
<_><internalNodes>1 2 5797 -0.01474 0 -2 5798 0.02469 -1 -3 5799 -0.09317</internalNodes><leafValues>-0.0658 -0.1648 0.0573 0.0043</leafValues></_>
<_><internalNodes>1 2 5800 -0.0054 0 -2 5801 -0.00674 -1 -3 5802 0.13345</internalNodes><leafValues>-0.0781 -0.001 0.133 -0.1244</leafValues></_>
<_><internalNodes>1 2 5803 0.32956 0 -2 5804 -0.00479 -1 -3 5805 0.01486</internalNodes><leafValues>0.0225 -0.1298 -0.0079 0.1965</leafValues></_>
<_><internalNodes>1 2 5806 -0.06784 0 -2 5807 0.01462 -1 -3 5808 -0.00345</internalNodes><leafValues>-0.1044 0.0169 0.1049 -0.0113</leafValues></_>
<_><internalNodes>1 2 5809 0.00082 0 -2 5810 0.01797 -1 -3 5811 0.0032</internalNodes><leafValues>0.0141 -0.0354 -0.0246 0.0326</leafValues></_>
<_><internalNodes>1 2 5812 0.03049 0 -2 5813 -0.00296 -1 -3 5814 -0.00357</internalNodes><leafValues>-0.0266 -0.1757 0.0028 0.1507</leafValues></_>
<_><internalNodes>1 2 5815 0.00839 0 -2 5816 -0.12338 -1 -3 5817 0.03683</internalNodes><leafValues>0.0804 0.024 -0.007 -0.034</leafValues></_>
<_><internalNodes>1 2 5818 0.04398 0 -2 5819 -0.00235 -1 -3 5820 -0.01205</internalNodes><leafValues>-0.0139 0.1766 0.0138 -0.2044</leafValues></_>
<_><internalNodes>1 2 5821 -0.00284 0 -2 5822 0.00534 -1 -3 5823 -0.00845</internalNodes><leafValues>0.0039 0.0203 0.1244 -0.0243</leafValues></_>
<_><internalNodes>1 2 5824 -0.00052 0 -2 5825 -0.00101 -1 -3 5826 0.00107</internalNodes><leafValues>-0.0254 -0.0192 0.0268 0.0225</leafValues></_>
<_><internalNodes>1 2 5827 0.00101 0 -2 5828 0.0015 -1 -3 5829 0.01102</internalNodes><leafValues>-0.0074 -0.0288 0.0323 0.065</leafValues></_>
<_><internalNodes>1 2 5830 0.01102 0 -2 5831 0.04214 -1 -3 5832 -0.02084</internalNodes><leafValues>0.0422 0.3985 -0.0049 -0.3497</leafValues></_>
<_><internalNodes>1 2 5833 0.00351 0 -2 5834 -0.00174 -1 -3 5835 -0.01376</internalNodes><leafValues>0.0205 -0.098 -0.0025 -0.0018</leafValues></_>
<_><internalNodes>1 2 5836 -0.01529 0 -2 5837 -0.04306 -1 -3 5838 -0.05716</internalNodes><leafValues>0.0618 0.0269 -0.0647 -0.0013</leafValues></_>
<_><internalNodes>1 2 5839 0.00052 0 -2 5840 -0.00327 -1 -3 5841 0.00418</internalNodes><leafValues>-0.0235 0.0378 0.0014 -0.022</leafValues></_>
<_><internalNodes>1 2 5842 0.0051 0 -2 5843 -0.00131 -1 -3 5844 -0.0079</internalNodes><leafValues>0.0293 0.0163 -0.0069 -0.0344</leafValues></_>
<_><internalNodes>1 2 5845 -0.00333 0 -2 5846 0.05588 -1 -3 5847 -0.00052</internalNodes><leafValues>-0.062 0.0241 0.0462 -0.0037</leafValues></_>
<_><internalNodes>1 2 5848 0.00589 0 -2 5849 0.02274 -1 -3 5850 0.00876</internalNodes><leafValues>-0.0031 0.0049 0.0336 -0.0592</leafValues></_>
<_><internalNodes>1 2 5851 -0.00131 0 -2 5852 0.03116 -1 -3 5853 -0.00211</internalNodes><leafValues>0.0134 0.0178 -0.0574 -0.0347</leafValues></_>
<_><internalNodes>1 2 5854 -0.00375 0 -2 5855 -0.00198 -1 -3 5856 0.0029</internalNodes><leafValues>0.0333 0.0237 -0.0275 -0.0146</leafValues></_>
<_><internalNodes>1 2 5857 0.00986 0 -2 5858 -0.0051 -1 -3 5859 -0.02573</internalNodes><leafValues>-0.0395 0.138 0.0007 0.0078</leafValues></_>
<_><internalNodes>1 2 5860 -0.00565 0 -2 5861 0.04428 -1 -3 5862 -0.00436</internalNodes><leafValues>0.0228 -0.054 -0.0501 -0.0018</leafValues></_>
<_><internalNodes>1 2 5863 0.00156 0 -2 5864 -0.00833 -1 -3 5865 0.00235</internalNodes><leafValues>-0.0126 -0.067 0.0144 0.0158</leafValues></_>
<_><internalNodes>1 2 5866 9e-05 0 -2 5867 0.01163 -1 -3 5868 -9e-05</internalNodes><leafValues>-0.0265 0.0194 0.0217 -0.0098</leafValues></_>
<_><internalNodes>1 2 5869 0.08524 0 -2 5870 0.21085 -1 -3 5871 0.00046</internalNodes><leafValues>-0.0017 -0.0108 0.0375 -0.1103</leafValues></_>
<_><internalNodes>1 2 5872 -0.11258 0 -2 5873 -0.00375 -1 -3 5874 -0.00436</internalNodes><leafValues>0.1125 -0.0364 -0.0085 0.0013</leafValues></_>
<_><internalNodes>1 2 5875 0.01767 0 -2 5876 -0.06216 -1 -3 5877 0.00485</internalNodes><leafValues>-0.1836 -0.0031 0.0048 -0.1065</leafValues></_>
<_><internalNodes>1 2 5878 0.00125 0 -2 5879 -0.00143 -1 -3 5880 -0.00107</internalNodes><leafValues>0.0073 0.0735 -0.0174 -0.0035</leafValues></_>
<_><internalNodes>1 2 5881 -0.00674 0 -2 5882 0.00565 -1 -3 5883 0.00693</internalNodes><leafValues>-0.0504 0.0108 0.0204 -0.0436</leafValues></_>
<_><internalNodes>1 2 5884 0.00565 0 -2 5885 -0.01407 -1 -3 5886 0.07748</internalNodes><leafValues>0.0153 0.01 -0.0116 0.1414</leafValues></_>
<_><internalNodes>1 2 5887 0.00217 0 -2 5888 -0.03152 -1 -3 5889 0.00211</internalNodes><leafValues>-0.0418 0.0531 -0.0012 -0.0107</leafValues></_>
<_><internalNodes>1 2 5890 0.00156 0 -2 5891 -0.00717 -1 -3 5892 0.01993</internalNodes><leafValues>0.0225 -0.0015 -0.0037 -0.0567</leafValues></_>
<_><internalNodes>1 2 5893 -0.02805 0 -2 5894 0.02512 -1 -3 5895 0.03067</internalNodes><leafValues>-0.1163 0.0055 0.2495 -0.0317</leafValues></_>
<_><internalNodes>1 2 5896 0.01602 0 -2 5897 0.00247 -1 -3 5898 0.02713</internalNodes><leafValues>-0.0026 -0.0616 0.0238 0.0613</leafValues></_>
<_><internalNodes>1 2 5899 -0.00528 0 -2 5900 -0.02768 -1 -3 5901 0.00107</internalNodes><leafValues>0.1173 0.0071 -0.0767 -0.0193</leafValues></_>
<_><internalNodes>1 2 5902 0.01236 0 -2 5903 0.00089 -1 -3 5904 -0.04831</internalNodes><leafValues>-0.0082 0.0618 0.0122 -0.0514</leafValues></_>
<_><internalNodes>1 2 5905 0.00253 0 -2 5906 -0.00345 -1 -3 5907 0.02908</internalNodes><leafValues>0.0303 -0.0356 -0.0072 0.1272</leafValues></_>
<_><internalNodes>1 2 5908 0.04446 0 -2 5909 -0.00931 -1 -3 5910 -0.15262</internalNodes><leafValues>-0.0194 -0.2226 0.0053 0.0975</leafValues></_>
<_><internalNodes>1 2 5911 -0.01517 0 -2 5912 -0.00217 -1 -3 5913 -0.00119</internalNodes><leafValues>0.0143 -0.0437 -0.0278 0.0201</leafValues></_>
<_><internalNodes>1 2 5914 -0.00308 0 -2 5915 -0.00461 -1 -3 5916 -0.00412</internalNodes><leafValues>-0.1538 -0.026 -0.0049 0.0081</leafValues></_>
<_><internalNodes>1 2 5917 0.00302 0 -2 5918 -0.00699 -1 -3 5919 0.00839</internalNodes><leafValues>0.0184 0.0202 -0.0152 -0.0576</leafValues></_>
<_><internalNodes>1 2 5920 -0.00272 0 -2 5921 0.00674 -1 -3 5922 0.0004</internalNodes><leafValues>0.0083 0.0021 0.0772 -0.0257</leafValues></_>
<_><internalNodes>1 2 5923 -0.00168 0 -2 5924 -0.03189 -1 -3 5925 -0.00772</internalNodes><leafValues>0.0121 -0.0209 -0.0494 0.0129</leafValues></_>
<_><internalNodes>1 2 5926 -0.00558 0 -2 5927 0.0051 -1 -3 5928 0.00589</internalNodes><leafValues>-0.0101 -0.0128 0.0587 0.0138</leafValues></_>
<_><internalNodes>1 2 5929 -0.00565 0 -2 5930 -0.05435 -1 -3 5931 0.10312</internalNodes><leafValues>-0.037 -0.0005 0.1518 -0.0997</leafValues></_>
<_><internalNodes>1 2 5932 -0.00772 0 -2 5933 -0.0383 -1 -3 5934 0.00302</internalNodes><leafValues>-0.0646 0.0054 0.1141 -0.0231</leafValues></_>
<_><internalNodes>1 2 5935 0.00143 0 -2 5936 0.08304 -1 -3 5937 0.00729</internalNodes><leafValues>0.0056 -0.0446 -0.1818 0.0238</leafValues></_>
<_><internalNodes>1 2 5938 -0.00156 0 -2 5939 -0.01266 -1 -3 5940 -0.00095</internalNodes><leafValues>0.0585 0.0303 -0.0293 -0.0016</leafValues></_>
<_><internalNodes>1 2 5941 0.00546 0 -2 5942 -0.0065 -1 -3 5943 -0.00223</internalNodes><leafValues>0.0324 0.0331 -0.0022 -0.053</leafValues></_>
<_><internalNodes>1 2 5944 0.00064 0 -2 5945 -0.01279 -1 -3 5946 0.00131</internalNodes><leafValues>0.0283 0.0201 -0.0179 -0.017</leafValues></_>
<_><internalNodes>1 2 5947 0.0004 0 -2 5948 -0.00095 -1 -3 5949 0.00491</internalNodes><leafValues>0.0142 -0.0179 -0.0213 0.0302</leafValues></_></weakClassifiers></_></stages>
<features>
<_><rects><_>4 5 12 3 -2.0</_><_>8 3 4 3 3.0</_><_>8 7 4 3 3.0</_></rects></_>
<_><rects><_>13 9 2 4 -2.0</_><_>13 5 2 4 1.0</_><_>12 12 2 4 1.0</_></rects></_>
<_><rects><_>5 9 2 4 -2.0</_><_>5 5 2 4 1.0</_><_>5 11 2 4 1.0</_></rects></_>
<_><rects><_>2 0 8 8 -1.0</_><_>0 0 4 4 2.0</_><_>5 4 4 4 2.0</_></rects></_>
<_><rects><_>11 1 6 9 -1.0</_><_>17 1 3 3 3.0</_><_>12 5 3 3 3.0</_></rects></_>
<_><rects><_>9 5 2 15 -2.0</_><_>8 11 2 5 3.0</_><_>10 11 2 5 3.0</_></rects></_>
<_><rects><_>1 19 18 1 -2.0</_><_>6 18 6 1 3.0</_><_>8 18 6 1 3.0</_></rects></_>
<_><rects><_>4 6 12 2 -2.0</_><_>4 9 12 2 1.0</_><_>4 8 12 2 1.0</_></rects></_>
<_><rects><_>4 4 3 10 -2.0</_><_>6 13 4 5 3.0</_></rects></_>
<_><rects><_>9 5 2 7 -2.0</_><_>8 5 2 7 1.0</_><_>10 5 2 7 1.0</_></rects></_>
<_><rects><_>8 13 4 1 -4.0</_><_>8 12 4 1 2.0</_><_>8 13 4 2 1.0</_></rects></_>
<_><rects><_>4 8 12 5 -1.0</_><_>7 5 6 5 1.0</_><_>7 5 6 5 1.0</_></rects></_>
<_><rects><_>3 3 12 12 -1.0</_><_>3 4 6 6 2.0</_><_>8 10 6 6 2.0</_></rects></_>
<_><rects><_>8 13 4 3 -1.0</_><_>8 14 4 1 3.0</_></rects></_>
<_><rects><_>0 3 2 15 -8.0</_><_>2 5 2 5 12.0</_><_>3 8 4 10 3.0</_></rects></_>
<_><rects><_>7 14 7 4 -2.0</_><_>8 13 7 4 1.0</_><_>6 10 7 4 1.0</_></rects></_>
<_><rects><_>3 9 6 4 -1.0</_><_>3 13 6 2 1.0</_><_>3 14 6 2 1.0</_></rects></_>
<_><rects><_>6 5 8 3 -3.0</_><_>6 5 6 3 2.0</_><_>8 5 4 3 3.0</_></rects></_>
<_><rects><_>5 5 12 14 -1.0</_><_>5 5 6 7 2.0</_><_>10 13 6 7 2.0</_></rects></_>
<_><rects><_>12 15 4 4 -1.0</_><_>12 15 2 2 2.0</_><_>14 17 4 2 1.0</_></rects></_>
<_><rects><_>11 4 3 10 -2.0</_><_>11 12 3 5 2.0</_><_>11 1 3 10 1.0</_></rects></_>
<_><rects><_>8 14 3 3 -1.0</_><_>8 15 3 1 3.0</_></rects></_>
<_><rects><_>10 10 8 8 -1.0</_><_>10 12 8 4 1.0</_><_>10 13 8 4 1.0</_></rects></_>
<_><rects><_>7 1 6 2 -4.0</_><_>9 1 2 2 6.0</_><_>9 0 2 4 3.0</_></rects></_>
<_><rects><_>3 6 14 12 -1.0</_><_>10 6 7 6 2.0</_><_>4 14 7 6 2.0</_></rects></_>
<_><rects><_>11 1 3 3 -2.0</_><_>12 1 1 3 3.0</_><_>12 1 1 3 3.0</_></rects></_>
<_><rects><_>16 0 1 1 -4.0</_><_>16 1 2 2 1.0</_></rects></_>
<_><rects><_>11 1 3 4 -1.0</_><_>12 1 1 4 3.0</_></rects></_>
<_><rects><_>6 1 3 3 -2.0</_><_>6 1 1 3 3.0</_><_>8 1 1 3 3.0</_></rects></_>
<_><rects><_>6 1 3 4 -1.0</_><_>7 1 1 4 3.0</_></rects></_>
<_><rects><_>7 0 3 4 -2.0</_><_>8 0 1 4 3.0</_><_>8 0 1 4 3.0</_></rects></_>
<_><rects><_>10 0 3 4 -2.0</_><_>11 0 1 4 3.0</_><_>11 0 1 4 3.0</_></rects></_>
<_><rects><_>1 12 5 1 -2.0</_><_>1 14 5 1 1.0</_><_>1 11 5 1 1.0</_></rects></_>
<_><rects><_>11 0 1 5 -2.0</_><_>10 0 1 5 1.0</_><_>12 0 1 5 1.0</_></rects></_>
<_><rects><_>9 6 2 3 -2.0</_><_>9 7 2 1 3.0</_><_>9 7 2 1 3.0</_></rects></_>
<_><rects><_>9 10 2 2 -4.0</_><_>6 9 2 2 2.0</_><_>8 8 4 2 1.0</_></rects></_>
<_><rects><_>15 14 4 1 -2.0</_><_>15 12 4 1 1.0</_><_>15 15 4 1 1.0</_></rects></_>
<_><rects><_>2 0 3 2 -1.0</_><_>1 2 3 1 2.0</_></rects></_>
<_><rects><_>9 4 2 6 -2.0</_><_>8 5 2 6 1.0</_><_>8 4 2 6 1.0</_></rects></_>
<_><rects><_>14 14 4 1 -2.0</_><_>14 13 4 1 1.0</_><_>14 15 4 1 1.0</_></rects></_>
<_><rects><_>9 4 3 6 -2.0</_><_>9 4 1 6 3.0</_><_>9 4 1 6 3.0</_></rects></_>
<_><rects><_>6 6 10 8 -1.0</_><_>6 6 5 4 2.0</_><_>11 10 5 4 2.0</_></rects></_>
<_><rects><_>9 4 2 6 -1.0</_><_>10 4 1 6 1.0</_><_>10 4 1 6 1.0</_></rects></_>
<_><rects><_>13 11 5 4 -3.0</_><_>13 12 5 3 2.0</_><_>13 12 5 2 3.0</_></rects></_>
<_><rects><_>15 11 5 4 -1.0</_><_>15 13 5 1 2.0</_><_>15 12 5 1 2.0</_></rects></_>
<_><rects><_>15 13 3 1 -2.0</_><_>15 12 3 1 1.0</_><_>15 14 3 1 1.0</_></rects></_>
<_><rects><_>9 5 2 4 -1.0</_><_>9 5 1 4 1.0</_><_>9 5 1 4 1.0</_></rects></_>
<_><rects><_>8 0 3 3 -2.0</_><_>9 0 1 3 3.0</_><_>9 0 1 3 3.0</_></rects></_>
<_><rects><_>9 5 4 7 -1.0</_><_>10 5 2 7 2.0</_></rects></_>
<_><rects><_>9 0 3 3 -1.0</_><_>10 0 1 3 3.0</_></rects></_>
<_><rects><_>2 0 11 6 -1.0</_><_>3 4 11 3 2.0</_></rects></_>
<_><rects><_>16 5 4 8 -1.0</_><_>16 8 4 2 2.0</_><_>16 9 4 2 2.0</_></rects></_>
<_><rects><_>16 11 2 3 -2.0</_><_>16 12 2 1 3.0</_><_>16 12 2 1 3.0</_></rects></_>
<_><rects><_>5 6 8 4 -1.0</_><_>8 6 2 1 8.0</_><_>10 6 2 1 8.0</_></rects></_>
<_><rects><_>13 11 4 4 -1.0</_><_>13 12 4 1 4.0</_></rects></_>
<_><rects><_>0 0 4 11 -1.0</_><_>2 0 2 11 1.0</_><_>1 0 2 11 1.0</_></rects></_>
<_><rects><_>0 0 6 1 -2.0</_><_>2 0 4 1 3.0</_></rects></_>
<_><rects><_>7 15 3 2 -1.0</_><_>7 16 3 1 2.0</_></rects></_>
<_><rects><_>1 11 6 4 -3.0</_><_>1 12 6 3 2.0</_><_>1 12 6 2 3.0</_></rects></_>
<_><rects><_>1 1 11 10 -1.0</_><_>4 4 11 5 2.0</_></rects></_>
<_><rects><_>2 11 3 4 -1.0</_><_>2 12 3 2 2.0</_></rects></_>
<_><rects><_>8 6 4 3 -1.0</_><_>9 6 2 3 2.0</_></rects></_>
<_><rects><_>2 6 15 4 -1.0</_><_>8 7 5 1 6.0</_><_>8 7 5 1 6.0</_></rects></_>
<_><rects><_>7 5 2 3 -1.0</_><_>8 5 1 3 1.0</_><_>9 5 1 3 1.0</_></rects></_>
<_><rects><_>2 13 4 2 -1.0</_><_>2 15 4 1 1.0</_><_>2 12 4 1 1.0</_></rects></_>
<_><rects><_>2 13 3 6 -1.0</_><_>4 15 1 2 9.0</_></rects></_>
<_><rects><_>10 0 3 2 -2.0</_><_>11 0 1 2 3.0</_><_>11 0 1 2 3.0</_></rects></_>
<_><rects><_>0 8 3 1 -4.0</_><_>0 6 3 2 1.0</_><_>0 9 3 1 2.0</_></rects></_>
<_><rects><_>0 6 4 3 -2.0</_><_>0 6 4 2 3.0</_></rects></_>
<_><rects><_>8 7 4 3 -1.0</_><_>8 8 4 1 3.0</_></rects></_>
<_><rects><_>13 15 4 2 -1.0</_><_>12 17 4 1 2.0</_></rects></_>
<_><rects><_>5 15 4 4 -1.0</_><_>5 16 2 2 2.0</_><_>7 17 2 2 2.0</_></rects></_>
<_><rects><_>14 13 1 3 -2.0</_><_>13 13 1 3 1.0</_><_>16 14 1 3 1.0</_></rects></_>
<_><rects><_>12 4 4 3 -2.0</_><_>12 5 4 1 3.0</_><_>12 5 4 1 3.0</_></rects></_>
<_><rects><_>9 4 8 3 -2.0</_><_>9 4 8 1 3.0</_><_>9 6 8 1 3.0</_></rects></_>
<_><rects><_>10 5 2 3 -4.0</_><_>10 6 2 2 3.0</_><_>10 6 2 1 6.0</_></rects></_>
<_><rects><_>0 3 11 8 -1.0</_><_>3 6 11 4 1.0</_><_>3 4 11 4 1.0</_></rects></_>
<_><rects><_>6 6 9 4 -1.0</_><_>8 7 3 2 3.0</_><_>11 6 3 3 2.0</_></rects></_>
<_><rects><_>15 5 4 11 -1.0</_><_>18 5 2 11 2.0</_></rects></_>
<_><rects><_>17 12 3 8 -4.0</_><_>15 9 3 8 2.0</_><_>12 10 6 8 1.0</_></rects></_>
<_><rects><_>13 11 3 4 -1.0</_><_>10 17 3 2 2.0</_></rects></_>
<_><rects><_>4 5 3 1 -2.0</_><_>4 4 3 1 1.0</_><_>4 6 3 1 1.0</_></rects></_>
<_><rects><_>8 13 3 6 -1.0</_><_>9 13 1 6 3.0</_></rects></_>
<_><rects><_>2 18 8 1 -2.0</_><_>1 15 8 1 1.0</_><_>2 19 8 1 1.0</_></rects></_>
<_><rects><_>8 13 3 6 -1.0</_><_>9 13 1 6 3.0</_></rects></_>
<_><rects><_>14 0 5 2 -1.0</_><_>15 2 5 1 2.0</_></rects></_>
<_><rects><_>8 1 12 2 -1.0</_><_>10 1 6 2 2.0</_></rects></_>
<_><rects><_>5 8 2 2 -1.0</_><_>5 8 1 2 2.0</_></rects></_>
<_><rects><_>8 6 3 4 -2.0</_><_>9 6 1 4 3.0</_><_>9 6 1 4 3.0</_></rects></_>
<_><rects><_>9 13 3 6 -2.0</_><_>10 13 1 6 3.0</_><_>10 13 1 6 3.0</_></rects></_>
<_><rects><_>10 4 4 6 -1.0</_><_>11 4 2 6 2.0</_></rects></_>
<_><rects><_>11 0 3 5 -2.0</_><_>12 0 1 5 3.0</_><_>12 0 1 5 3.0</_></rects></_>
<_><rects><_>12 3 3 9 -1.0</_><_>12 6 3 3 3.0</_></rects></_>
<_><rects><_>6 6 9 4 -1.0</_><_>8 7 3 1 6.0</_><_>11 6 3 3 2.0</_></rects></_>
<_><rects><_>5 6 9 4 -1.0</_><_>9 7 3 1 6.0</_><_>6 6 3 3 2.0</_></rects></_>
<_><rects><_>10 10 4 2 -1.0</_><_>11 10 2 2 2.0</_></rects></_>
<_><rects><_>5 3 7 12 -1.0</_><_>2 7 7 3 2.0</_><_>6 6 7 3 2.0</_></rects></_>
<_><rects><_>12 0 3 5 -2.0</_><_>13 0 1 5 3.0</_><_>13 0 1 5 3.0</_></rects></_>
<_><rects><_>11 4 6 2 -2.0</_><_>13 6 4 1 3.0</_><_>13 6 2 1 6.0</_></rects></_>
<_><rects><_>1 0 3 1 -2.0</_><_>0 1 3 2 1.0</_></rects></_>
<_><rects><_>7 2 1 6 -1.0</_><_>9 4 1 2 3.0</_></rects></_>
<_><rects><_>11 10 3 9 -1.0</_><_>12 12 1 3 9.0</_></rects></_>
<_><rects><_>7 0 12 9 -2.0</_><_>8 3 8 3 9.0</_></rects></_>
<_><rects><_>11 3 4 8 -1.0</_><_>11 3 2 4 2.0</_><_>14 6 2 4 2.0</_></rects></_>
<_><rects><_>11 2 4 10 -1.0</_><_>10 2 2 5 2.0</_><_>14 7 2 5 2.0</_></rects></_>
<_><rects><_>10 3 4 6 -1.0</_><_>12 6 2 3 4.0</_></rects></_>
<_><rects><_>8 0 1 1 -4.0</_><_>6 0 1 2 1.0</_><_>9 0 2 1 1.0</_></rects></_>
<_><rects><_>8 0 1 1 -4.0</_><_>7 0 1 2 1.0</_><_>9 0 2 1 1.0</_></rects></_>
<_><rects><_>9 0 8 6 -2.0</_><_>8 4 8 2 3.0</_><_>4 3 12 4 1.0</_></rects></_>
<_><rects><_>10 12 2 8 -1.0</_><_>11 12 1 4 2.0</_><_>10 16 1 4 2.0</_></rects></_>
<_><rects><_>5 3 5 9 -1.0</_><_>4 6 5 3 3.0</_></rects></_>
<_><rects><_>1 10 3 3 -1.0</_><_>1 11 3 1 3.0</_></rects></_>
<_><rects><_>9 10 2 3 -1.0</_><_>9 11 2 1 3.0</_></rects></_>
<_><rects><_>8 10 4 3 -1.0</_><_>8 11 4 1 3.0</_></rects></_>
<_><rects><_>8 9 3 1 -4.0</_><_>8 8 3 1 2.0</_><_>8 9 3 2 1.0</_></rects></_>
<_><rects><_>1 12 2 3 -1.0</_><_>3 16 1 3 2.0</_></rects></_>
<_><rects><_>6 0 3 3 -2.0</_><_>7 0 1 3 3.0</_><_>7 0 1 3 3.0</_></rects></_>
<_><rects><_>3 14 4 6 -1.0</_><_>5 14 2 3 2.0</_><_>1 17 4 3 1.0</_></rects></_>
<_><rects><_>5 0 3 5 -2.0</_><_>6 0 1 5 3.0</_><_>6 0 1 5 3.0</_></rects></_>
<_><rects><_>14 4 6 6 -1.0</_><_>13 7 3 3 2.0</_><_>17 9 3 3 2.0</_></rects></_>
<_><rects><_>2 0 4 10 -1.0</_><_>1 0 2 5 2.0</_><_>4 5 2 5 2.0</_></rects></_>
<_><rects><_>9 17 3 3 -1.0</_><_>10 17 1 3 3.0</_></rects></_>
<_><rects><_>2 11 3 3 -2.0</_><_>2 12 3 1 3.0</_><_>2 12 3 1 3.0</_></rects></_>
<_><rects><_>10 15 1 5 -2.0</_><_>11 15 1 5 1.0</_><_>9 15 1 5 1.0</_></rects></_>
<_><rects><_>5 0 3 5 -2.0</_><_>6 0 1 5 3.0</_><_>6 0 1 5 3.0</_></rects></_>
<_><rects><_>5 4 5 8 -1.0</_><_>5 7 5 2 2.0</_><_>3 6 5 2 2.0</_></rects></_>
<_><rects><_>5 10 6 2 -2.0</_><_>7 10 2 2 3.0</_><_>7 10 2 2 3.0</_></rects></_>
<_><rects><_>3 0 4 1 -1.0</_><_>2 1 4 1 1.0</_></rects></_>
<_><rects><_>4 1 5 2 -1.0</_><_>0 0 5 2 1.0</_></rects></_>
<_><rects><_>9 11 2 3 -1.0</_><_>9 12 2 1 3.0</_></rects></_>
<_><rects><_>16 13 1 2 -1.0</_><_>15 16 1 1 2.0</_></rects></_>
<_><rects><_>5 3 3 3 -2.0</_><_>5 4 3 1 3.0</_><_>5 4 3 1 3.0</_></rects></_>
<_><rects><_>15 9 3 7 -2.0</_><_>15 10 1 7 3.0</_><_>15 9 1 7 3.0</_></rects></_>
<_><rects><_>9 7 2 3 -2.0</_><_>9 8 2 1 3.0</_><_>9 8 2 1 3.0</_></rects></_>
<_><rects><_>5 9 9 2 -4.0</_><_>4 7 9 2 2.0</_><_>3 11 9 4 1.0</_></rects></_>
<_><rects><_>8 7 4 3 -4.0</_><_>8 7 4 2 3.0</_><_>8 8 4 1 6.0</_></rects></_>
<_><rects><_>8 3 4 8 -1.0</_><_>10 3 1 8 2.0</_><_>10 3 1 8 2.0</_></rects></_>
<_><rects><_>5 1 14 10 -1.0</_><_>4 0 7 5 2.0</_><_>12 5 7 5 2.0</_></rects></_>
<_><rects><_>8 4 3 5 -4.0</_><_>9 4 2 5 3.0</_><_>9 4 2 5 3.0</_></rects></_>
<_><rects><_>17 2 3 6 -1.0</_><_>17 4 3 2 3.0</_></rects></_>
<_><rects><_>14 6 1 9 -4.0</_><_>11 10 3 3 2.0</_><_>12 7 2 3 3.0</_></rects></_>
<_><rects><_>14 4 2 12 -1.0</_><_>19 6 1 6 2.0</_><_>17 11 1 6 2.0</_></rects></_>
<_><rects><_>4 15 3 1 -2.0</_><_>5 16 3 2 1.0</_></rects></_>
<_><rects><_>8 1 6 9 -4.0</_><_>8 4 6 6 3.0</_><_>9 3 6 6 3.0</_></rects></_>
<_><rects><_>3 15 2 1 -1.0</_><_>4 17 2 1 1.0</_></rects></_>
<_><rects><_>3 14 2 1 -1.0</_><_>4 16 2 1 1.0</_></rects></_>
<_><rects><_>0 0 4 13 -1.0</_><_>2 2 4 13 1.0</_></rects></_>
<_><rects><_>7 14 3 3 -2.0</_><_>7 15 3 1 3.0</_><_>7 15 3 1 3.0</_></rects></_>
<_><rects><_>15 10 3 3 -1.0</_><_>15 11 3 1 3.0</_></rects></_>
<_><rects><_>13 10 3 1 -2.0</_><_>13 9 3 1 1.0</_><_>13 11 3 1 1.0</_></rects></_>
<_><rects><_>9 17 1 2 -8.0</_><_>10 17 1 2 4.0</_><_>7 13 2 4 1.0</_></rects></_>
<_><rects><_>10 17 1 2 -8.0</_><_>9 17 1 2 4.0</_><_>11 14 2 4 1.0</_></rects></_>
<_><rects><_>9 11 3 2 -1.0</_><_>9 12 3 1 1.0</_><_>9 12 3 1 1.0</_></rects></_>
<_><rects><_>13 14 4 6 -1.0</_><_>13 14 2 3 2.0</_><_>15 17 4 3 1.0</_></rects></_>
<_><rects><_>0 3 6 6 -1.0</_><_>6 7 3 3 2.0</_><_>0 9 3 3 2.0</_></rects></_>
<_><rects><_>5 7 15 3 -1.0</_><_>9 8 5 1 9.0</_></rects></_>
<_><rects><_>0 6 3 14 -1.0</_><_>1 8 3 7 1.0</_><_>2 9 3 7 1.0</_></rects></_>
<_><rects><_>6 10 1 1 -2.0</_><_>5 10 1 2 1.0</_></rects></_>
<_><rects><_>0 0 12 3 -1.0</_><_>2 0 6 6 1.0</_></rects></_>
<_><rects><_>4 15 4 4 -1.0</_><_>4 15 2 2 2.0</_><_>6 17 2 2 2.0</_></rects></_>
<_><rects><_>10 12 3 3 -2.0</_><_>10 13 3 1 3.0</_><_>10 13 3 1 3.0</_></rects></_>
<_><rects><_>9 12 2 3 -1.0</_><_>9 13 2 1 3.0</_></rects></_>
<_><rects><_>9 11 2 3 -2.0</_><_>7 13 2 3 1.0</_><_>12 14 2 3 1.0</_></rects></_>
<_><rects><_>5 1 4 10 -1.0</_><_>7 1 2 5 2.0</_><_>4 6 2 5 2.0</_></rects></_>
<_><rects><_>10 17 7 2 -4.0</_><_>11 13 7 4 1.0</_><_>10 18 7 2 2.0</_></rects></_>
<_><rects><_>8 9 4 3 -2.0</_><_>12 7 4 3 1.0</_><_>12 7 4 3 1.0</_></rects></_>
<_><rects><_>16 9 1 3 -1.0</_><_>16 10 1 1 3.0</_></rects></_>
<_><rects><_>7 0 6 8 -2.0</_><_>6 4 6 4 2.0</_><_>2 3 12 4 1.0</_></rects></_>
<_><rects><_>4 3 16 12 -1.0</_><_>4 3 8 6 2.0</_><_>12 9 8 6 2.0</_></rects></_>
<_><rects><_>9 6 3 4 -1.0</_><_>10 6 1 4 3.0</_></rects></_>
<_><rects><_>10 13 1 7 -2.0</_><_>11 13 1 7 1.0</_><_>9 13 1 7 1.0</_></rects></_>
<_><rects><_>9 7 3 5 -2.0</_><_>10 7 1 5 3.0</_><_>10 7 1 5 3.0</_></rects></_>
<_><rects><_>4 3 6 9 -2.0</_><_>4 6 4 3 9.0</_></rects></_>
<_><rects><_>6 3 3 4 -1.0</_><_>8 3 1 4 3.0</_></rects></_>
<_><rects><_>5 6 12 6 -1.0</_><_>9 5 4 3 6.0</_></rects></_>
<_><rects><_>8 6 3 3 -1.0</_><_>8 7 3 1 3.0</_></rects></_>
<_><rects><_>15 0 5 3 -1.0</_><_>15 1 5 1 3.0</_></rects></_>
<_><rects><_>7 3 3 4 -3.0</_><_>4 6 9 1 4.0</_></rects></_>
<_><rects><_>7 14 3 6 -1.0</_><_>8 14 1 6 3.0</_></rects></_>
<_><rects><_>3 12 2 3 -1.0</_><_>3 13 2 1 3.0</_></rects></_>
<_><rects><_>8 3 7 3 -2.0</_><_>6 0 7 3 1.0</_><_>7 6 7 3 1.0</_></rects></_>
<_><rects><_>7 13 6 3 -2.0</_><_>7 13 6 1 3.0</_><_>7 15 6 1 3.0</_></rects></_>
<_><rects><_>8 14 7 3 -2.0</_><_>8 14 7 1 3.0</_><_>8 16 7 1 3.0</_></rects></_>
<_><rects><_>9 10 2 3 -4.0</_><_>9 5 2 3 2.0</_><_>9 12 2 6 1.0</_></rects></_>
<_><rects><_>8 17 3 3 -2.0</_><_>9 17 1 3 3.0</_><_>9 17 1 3 3.0</_></rects></_>
<_><rects><_>0 18 10 2 -3.0</_><_>0 18 15 2 2.0</_></rects></_>
<_><rects><_>5 3 3 4 -1.0</_><_>2 7 6 1 2.0</_></rects></_>
<_><rects><_>0 9 3 3 -1.0</_><_>0 10 3 1 3.0</_></rects></_>
<_><rects><_>2 10 2 1 -2.0</_><_>2 9 2 1 1.0</_><_>2 11 2 1 1.0</_></rects></_>
<_><rects><_>2 8 4 6 -1.0</_><_>2 9 4 2 3.0</_></rects></_>
<_><rects><_>10 14 3 6 -2.0</_><_>11 14 1 6 3.0</_><_>11 14 1 6 3.0</_></rects></_>
<_><rects><_>13 1 3 5 -1.0</_><_>14 1 1 5 3.0</_></rects></_>
<_><rects><_>9 1 5 6 -1.0</_><_>9 4 5 3 2.0</_></rects></_>
<_><rects><_>13 4 2 3 -2.0</_><_>13 5 2 1 3.0</_><_>13 5 2 1 3.0</_></rects></_>
<_><rects><_>12 4 4 1 -2.0</_><_>12 5 4 1 1.0</_><_>12 3 4 1 1.0</_></rects></_>
<_><rects><_>6 5 5 3 -2.0</_><_>7 6 5 1 3.0</_><_>7 6 5 1 3.0</_></rects></_>
<_><rects><_>17 11 2 1 -2.0</_><_>17 10 2 1 1.0</_><_>17 12 2 1 1.0</_></rects></_>
<_><rects><_>9 4 2 4 -2.0</_><_>11 4 2 4 1.0</_><_>10 5 2 4 1.0</_></rects></_>
<_><rects><_>2 16 6 4 -1.0</_><_>5 16 3 2 2.0</_><_>1 18 3 2 2.0</_></rects></_>
<_><rects><_>13 5 2 3 -1.0</_><_>13 6 2 1 3.0</_></rects></_>
<_><rects><_>10 4 6 7 -1.0</_><_>12 4 2 7 3.0</_></rects></_>
<_><rects><_>17 5 3 3 -1.0</_><_>17 6 3 1 3.0</_></rects></_>
<_><rects><_>6 6 6 3 -2.0</_><_>7 7 6 1 3.0</_><_>8 7 6 1 3.0</_></rects></_>
<_><rects><_>1 7 9 5 -1.0</_><_>4 7 3 5 3.0</_></rects></_>
<_><rects><_>0 1 4 3 -1.0</_><_>0 2 4 1 3.0</_></rects></_>
<_><rects><_>0 3 2 3 -2.0</_><_>0 4 2 1 3.0</_><_>0 4 2 1 3.0</_></rects></_>
<_><rects><_>4 6 4 1 -2.0</_><_>4 7 4 1 1.0</_><_>4 5 4 1 1.0</_></rects></_>
<_><rects><_>0 4 4 3 -1.0</_><_>2 4 2 3 2.0</_></rects></_>
<_><rects><_>5 4 2 3 -2.0</_><_>5 5 2 1 3.0</_><_>5 5 2 1 3.0</_></rects></_>
<_><rects><_>4 3 4 3 -1.0</_><_>4 4 4 1 3.0</_></rects></_>
<_><rects><_>8 5 2 3 -2.0</_><_>8 6 2 1 3.0</_><_>8 6 2 1 3.0</_></rects></_>
<_><rects><_>14 16 4 1 -4.0</_><_>14 15 4 2 1.0</_><_>14 17 4 1 2.0</_></rects></_>
<_><rects><_>16 11 2 6 -1.0</_><_>18 12 1 3 2.0</_><_>17 15 1 3 2.0</_></rects></_>
<_><rects><_>12 3 4 3 -1.0</_><_>12 4 4 1 3.0</_></rects></_>
<_><rects><_>10 9 3 1 -2.0</_><_>9 8 3 1 1.0</_><_>11 10 3 1 1.0</_></rects></_>
<_><rects><_>6 5 4 4 -1.0</_><_>8 6 4 1 2.0</_><_>8 6 4 1 2.0</_></rects></_>
<_><rects><_>7 6 7 6 -2.0</_><_>7 9 7 2 3.0</_><_>7 9 7 2 3.0</_></rects></_>
<_><rects><_>0 13 7 2 -2.0</_><_>1 11 7 2 1.0</_><_>0 15 7 2 1.0</_></rects></_>
<_><rects><_>5 2 6 7 -4.0</_><_>6 2 2 7 6.0</_><_>7 4 4 7 3.0</_></rects></_>
<_><rects><_>0 10 1 5 -4.0</_><_>0 7 1 10 1.0</_><_>0 15 1 5 2.0</_></rects></_>
<_><rects><_>11 4 9 15 -2.0</_><_>11 7 9 5 3.0</_><_>11 11 9 5 3.0</_></rects></_>
<_><rects><_>11 16 8 4 -1.0</_><_>6 16 8 2 1.0</_><_>16 18 4 2 2.0</_></rects></_>
<_><rects><_>6 0 9 10 -1.0</_><_>6 4 9 10 1.0</_></rects></_>
<_><rects><_>6 7 6 4 -2.0</_><_>0 7 6 4 1.0</_><_>11 7 6 4 1.0</_></rects></_>
<_><rects><_>0 8 8 9 -1.0</_><_>1 7 4 9 1.0</_><_>3 9 4 9 1.0</_></rects></_>
<_><rects><_>0 0 3 3 -1.0</_><_>0 1 3 1 3.0</_></rects></_>
<_><rects><_>13 17 4 1 -4.0</_><_>13 18 4 2 1.0</_><_>11 18 4 2 1.0</_></rects></_>
<_><rects><_>10 15 3 3 -2.0</_><_>10 16 3 1 3.0</_><_>10 16 3 1 3.0</_></rects></_>
<_><rects><_>11 17 6 1 -1.0</_><_>11 18 3 1 2.0</_></rects></_>
<_><rects><_>17 4 3 6 -2.0</_><_>17 4 3 2 3.0</_><_>17 8 3 2 3.0</_></rects></_>
<_><rects><_>16 4 3 6 -2.0</_><_>16 6 3 2 3.0</_><_>17 6 3 2 3.0</_></rects></_>
<_><rects><_>9 14 3 6 -2.0</_><_>10 12 1 6 3.0</_><_>10 14 1 6 3.0</_></rects></_>
<_><rects><_>9 15 3 3 -2.0</_><_>9 16 3 1 3.0</_><_>9 16 3 1 3.0</_></rects></_>
<_><rects><_>9 16 3 2 -1.0</_><_>9 16 3 1 2.0</_></rects></_>
<_><rects><_>3 15 4 3 -2.0</_><_>3 16 4 1 3.0</_><_>3 16 4 1 3.0</_></rects></_>
<_><rects><_>14 9 2 2 -1.0</_><_>12 9 2 1 2.0</_></rects></_>
<_><rects><_>15 3 4 16 -1.0</_><_>14 3 2 8 2.0</_><_>18 11 2 8 2.0</_></rects></_>
<_><rects><_>15 6 4 12 -1.0</_><_>13 6 2 6 2.0</_><_>18 12 2 6 2.0</_></rects></_>
<_><rects><_>7 0 4 2 -1.0</_><_>8 0 2 2 2.0</_></rects></_>
<_><rects><_>16 1 2 4 -1.0</_><_>18 0 2 4 1.0</_></rects></_>
<_><rects><_>14 9 1 1 -4.0</_><_>13 8 1 2 1.0</_><_>15 9 1 1 2.0</_></rects></_>
<_><rects><_>3 15 6 2 -8.0</_><_>2 11 12 4 1.0</_><_>4 17 6 2 4.0</_></rects></_>
<_><rects><_>16 1 2 8 -1.0</_><_>19 0 1 4 2.0</_><_>19 4 1 4 2.0</_></rects></_>
<_><rects><_>6 7 9 6 -1.0</_><_>9 9 3 3 6.0</_></rects></_>
<_><rects><_>14 17 3 1 -2.0</_><_>14 18 3 1 1.0</_><_>13 18 3 1 1.0</_></rects></_>
<_><rects><_>14 7 4 6 -1.0</_><_>18 10 2 6 1.0</_><_>18 7 2 6 1.0</_></rects></_>
<_><rects><_>0 9 3 1 -4.0</_><_>0 7 3 2 1.0</_><_>0 10 3 1 2.0</_></rects></_>
<_><rects><_>0 4 3 6 -4.0</_><_>0 5 3 4 3.0</_><_>0 6 3 2 6.0</_></rects></_>
<_><rects><_>3 7 5 2 -1.0</_><_>3 6 5 1 1.0</_><_>3 11 5 1 1.0</_></rects></_>
<_><rects><_>1 4 3 6 -1.0</_><_>1 6 3 3 2.0</_></rects></_>
<_><rects><_>3 18 8 2 -1.0</_><_>3 18 4 1 2.0</_><_>7 19 4 1 2.0</_></rects></_>
<_><rects><_>0 8 2 11 -3.0</_><_>1 5 6 11 1.0</_></rects></_>
<_><rects><_>2 15 8 4 -1.0</_><_>6 18 2 2 8.0</_></rects></_>
<_><rects><_>11 2 4 6 -1.0</_><_>12 2 2 6 1.0</_><_>13 2 1 6 2.0</_></rects></_>
<_><rects><_>12 3 3 3 -2.0</_><_>13 3 1 3 3.0</_><_>13 3 1 3 3.0</_></rects></_>
<_><rects><_>7 4 8 3 -1.0</_><_>10 4 4 3 1.0</_><_>12 3 2 3 2.0</_></rects></_>
<_><rects><_>8 5 4 1 -2.0</_><_>8 4 4 1 1.0</_><_>8 6 4 1 1.0</_></rects></_>
<_><rects><_>16 2 2 1 -1.0</_><_>17 3 1 1 2.0</_></rects></_>
<_><rects><_>7 5 6 1 -2.0</_><_>6 4 6 1 1.0</_><_>7 7 6 1 1.0</_></rects></_>
<_><rects><_>7 18 1 2 -4.0</_><_>5 17 2 2 1.0</_><_>9 14 1 2 2.0</_></rects></_>
<_><rects><_>8 10 3 2 -1.0</_><_>8 10 3 1 1.0</_><_>8 12 3 1 1.0</_></rects></_>
<_><rects><_>8 1 3 1 -2.0</_><_>9 0 1 1 3.0</_><_>9 1 1 1 3.0</_></rects></_>
<_><rects><_>13 6 2 2 -1.0</_><_>13 6 2 1 2.0</_></rects></_>
<_><rects><_>14 9 3 2 -2.0</_><_>15 11 3 1 2.0</_><_>12 11 6 1 1.0</_></rects></_>
<_><rects><_>13 7 3 1 -1.0</_><_>12 6 3 1 1.0</_></rects></_>
<_><rects><_>7 2 1 3 -2.0</_><_>6 2 1 3 1.0</_><_>8 2 1 3 1.0</_></rects></_>
<_><rects><_>0 3 3 4 -1.0</_><_>0 4 3 2 2.0</_></rects></_>
<_><rects><_>3 7 6 2 -2.0</_><_>4 4 6 2 1.0</_><_>3 10 6 2 1.0</_></rects></_>
<_><rects><_>5 8 4 3 -1.0</_><_>5 9 2 3 1.0</_><_>4 7 1 3 2.0</_></rects></_>
<_><rects><_>5 9 6 2 -1.0</_><_>7 9 2 2 3.0</_></rects></_>
<_><rects><_>4 5 3 8 -1.0</_><_>5 7 3 2 4.0</_></rects></_>
<_><rects><_>13 18 1 2 -1.0</_><_>12 19 2 1 1.0</_></rects></_>
<_><rects><_>10 4 5 8 -1.0</_><_>12 7 5 2 4.0</_></rects></_>
<_><rects><_>14 13 4 1 -4.0</_><_>14 14 4 2 1.0</_><_>14 12 4 1 2.0</_></rects></_>
<_><rects><_>9 12 2 1 -4.0</_><_>9 11 2 1 2.0</_><_>9 12 2 2 1.0</_></rects></_>
<_><rects><_>9 15 3 1 -6.0</_><_>9 16 3 1 3.0</_><_>9 14 3 3 1.0</_></rects></_>
<_><rects><_>8 9 3 2 -1.0</_><_>8 10 3 1 2.0</_></rects></_>
<_><rects><_>10 12 2 1 -4.0</_><_>10 11 2 1 2.0</_><_>10 12 2 2 1.0</_></rects></_>
<_><rects><_>14 12 3 1 -4.0</_><_>14 12 3 2 1.0</_><_>14 11 3 1 2.0</_></rects></_>
<_><rects><_>9 9 3 2 -1.0</_><_>9 10 3 1 2.0</_></rects></_>
<_><rects><_>4 8 3 2 -6.0</_><_>6 5 3 2 3.0</_><_>4 8 3 6 1.0</_></rects></_>
<_><rects><_>3 7 5 2 -6.0</_><_>5 4 5 2 3.0</_><_>4 10 15 2 1.0</_></rects></_>
<_><rects><_>4 2 3 5 -2.0</_><_>5 2 1 5 3.0</_><_>5 2 1 5 3.0</_></rects></_>
<_><rects><_>17 3 3 1 -12.0</_><_>17 2 3 2 3.0</_><_>17 3 3 3 2.0</_></rects></_>
<_><rects><_>9 0 9 4 -1.0</_><_>8 3 9 1 2.0</_><_>7 2 9 2 1.0</_></rects></_>
<_><rects><_>12 2 3 3 -2.0</_><_>13 2 1 3 3.0</_><_>13 2 1 3 3.0</_></rects></_>
<_><rects><_>18 9 1 3 -2.0</_><_>18 10 1 1 3.0</_><_>18 10 1 1 3.0</_></rects></_>
<_><rects><_>6 6 6 5 -2.0</_><_>8 7 2 5 3.0</_><_>8 6 2 5 3.0</_></rects></_>
<_><rects><_>15 14 4 6 -1.0</_><_>13 14 2 3 2.0</_><_>17 17 2 3 2.0</_></rects></_>
<_><rects><_>5 18 2 1 -1.0</_><_>6 19 2 1 1.0</_></rects></_>
<_><rects><_>5 6 5 3 -4.0</_><_>0 3 5 6 1.0</_><_>10 5 5 3 2.0</_></rects></_>
<_><rects><_>2 9 6 8 -2.0</_><_>5 10 2 8 3.0</_><_>5 8 2 8 3.0</_></rects></_>
<_><rects><_>4 2 4 3 -1.0</_><_>4 3 4 1 3.0</_></rects></_>
<_><rects><_>8 12 3 3 -2.0</_><_>9 12 1 3 3.0</_><_>9 12 1 3 3.0</_></rects></_>
<_><rects><_>3 3 2 4 -4.0</_><_>1 9 4 4 1.0</_><_>3 4 2 8 1.0</_></rects></_>
<_><rects><_>13 6 3 1 -2.0</_><_>13 5 3 1 1.0</_><_>13 7 3 1 1.0</_></rects></_>
<_><rects><_>10 6 2 3 -1.0</_><_>10 7 2 1 3.0</_></rects></_>
<_><rects><_>13 5 3 1 -4.0</_><_>13 4 3 2 1.0</_><_>13 6 3 1 2.0</_></rects></_>
<_><rects><_>10 13 1 2 -2.0</_><_>9 13 1 2 1.0</_><_>11 13 1 2 1.0</_></rects></_>
<_><rects><_>10 13 1 2 -2.0</_><_>9 13 1 2 1.0</_><_>11 13 1 2 1.0</_></rects></_>
<_><rects><_>17 4 3 1 -8.0</_><_>17 3 3 2 2.0</_><_>17 3 3 4 1.0</_></rects></_>
<_><rects><_>2 15 4 1 -4.0</_><_>2 15 4 2 1.0</_><_>2 14 4 2 1.0</_></rects></_>
<_><rects><_>2 9 6 7 -1.0</_><_>4 9 3 7 1.0</_><_>4 9 3 7 1.0</_></rects></_>
<_><rects><_>13 7 3 1 -2.0</_><_>13 6 3 1 1.0</_><_>13 8 3 1 1.0</_></rects></_>
<_><rects><_>1 14 6 6 -1.0</_><_>4 14 3 3 2.0</_><_>0 17 3 3 2.0</_></rects></_>
<_><rects><_>13 11 4 3 -2.0</_><_>13 12 4 1 3.0</_><_>13 12 4 1 3.0</_></rects></_>
<_><rects><_>1 2 2 10 -4.0</_><_>4 3 4 10 1.0</_><_>0 1 2 10 2.0</_></rects></_>
<_><rects><_>0 5 3 4 -1.0</_><_>0 6 3 2 2.0</_></rects></_>
<_><rects><_>15 1 2 2 -1.0</_><_>18 0 2 2 1.0</_></rects></_>
<_><rects><_>8 12 3 1 -4.0</_><_>8 11 3 1 2.0</_><_>8 12 3 2 1.0</_></rects></_>
<_><rects><_>17 4 3 4 -1.0</_><_>17 5 3 2 2.0</_></rects></_>
<_><rects><_>2 14 3 1 -4.0</_><_>2 14 3 2 1.0</_><_>2 13 3 2 1.0</_></rects></_>
<_><rects><_>16 4 3 4 -1.0</_><_>16 6 3 1 4.0</_></rects></_>
<_><rects><_>4 10 6 2 -1.0</_><_>6 10 3 2 2.0</_></rects></_>
<_><rects><_>5 9 1 4 -3.0</_><_>5 10 2 1 3.0</_><_>6 10 3 1 2.0</_></rects></_>
<_><rects><_>7 6 6 4 -2.0</_><_>9 8 2 4 3.0</_><_>9 7 2 4 3.0</_></rects></_>
<_><rects><_>9 15 2 3 -2.0</_><_>9 16 2 1 3.0</_><_>9 16 2 1 3.0</_></rects></_>
<_><rects><_>7 16 6 3 -2.0</_><_>7 17 6 1 3.0</_><_>7 17 6 1 3.0</_></rects></_>
<_><rects><_>8 16 4 4 -1.0</_><_>8 17 4 1 4.0</_></rects></_>
<_><rects><_>15 16 1 4 -1.0</_><_>14 18 2 2 1.0</_></rects></_>
<_><rects><_>15 16 2 4 -1.0</_><_>12 18 4 2 1.0</_></rects></_>
<_><rects><_>12 14 6 6 -1.0</_><_>12 14 3 3 2.0</_><_>15 17 3 3 2.0</_></rects></_>
<_><rects><_>17 2 1 10 -2.0</_><_>19 2 1 10 1.0</_><_>15 3 1 10 1.0</_></rects></_>
<_><rects><_>2 8 18 2 -1.0</_><_>11 8 9 2 2.0</_></rects></_>
<_><rects><_>2 8 16 2 -1.0</_><_>10 8 8 2 2.0</_></rects></_>
<_><rects><_>17 5 3 6 -1.0</_><_>17 7 3 2 3.0</_></rects></_>
<_><rects><_>7 7 3 4 -2.0</_><_>8 7 1 4 3.0</_><_>8 7 1 4 3.0</_></rects></_>
<_><rects><_>13 0 6 4 -1.0</_><_>17 0 3 4 2.0</_></rects></_>
<_><rects><_>11 12 3 2 -3.0</_><_>12 13 3 3 2.0</_></rects></_>
<_><rects><_>1 7 4 12 -1.0</_><_>1 7 2 6 2.0</_><_>3 13 2 6 2.0</_></rects></_>
<_><rects><_>12 6 5 8 -1.0</_><_>12 7 5 2 4.0</_></rects></_>
<_><rects><_>12 8 5 2 -4.0</_><_>11 5 5 2 2.0</_><_>12 10 5 4 1.0</_></rects></_>
<_><rects><_>2 0 18 16 -1.0</_><_>0 1 9 8 2.0</_><_>10 8 9 8 2.0</_></rects></_>
<_><rects><_>9 3 4 12 -1.0</_><_>7 2 4 6 1.0</_><_>11 8 2 6 2.0</_></rects></_>
<_><rects><_>5 5 4 2 -1.0</_><_>4 7 4 1 2.0</_></rects></_>
<_><rects><_>4 7 9 3 -2.0</_><_>7 7 3 1 9.0</_><_>8 7 3 1 9.0</_></rects></_>
<_><rects><_>3 8 4 2 -2.0</_><_>3 6 4 2 1.0</_><_>3 10 4 2 1.0</_></rects></_>
<_><rects><_>2 0 18 8 -1.0</_><_>8 3 6 2 6.0</_><_>8 3 6 2 6.0</_></rects></_>
<_><rects><_>7 7 10 3 -1.0</_><_>6 9 10 3 1.0</_></rects></_>
<_><rects><_>11 9 4 2 -3.0</_><_>12 10 3 2 2.0</_><_>15 6 1 4 3.0</_></rects></_>
<_><rects><_>2 15 3 3 -2.0</_><_>2 15 3 1 3.0</_><_>2 17 3 1 3.0</_></rects></_>
<_><rects><_>1 12 1 6 -4.0</_><_>2 10 2 6 1.0</_><_>2 4 1 12 1.0</_></rects></_>
<_><rects><_>10 1 4 2 -6.0</_><_>10 0 4 2 3.0</_><_>10 2 4 6 1.0</_></rects></_>
<_><rects><_>7 15 7 3 -1.0</_><_>7 16 7 1 3.0</_></rects></_>
<_><rects><_>10 15 2 1 -2.0</_><_>10 14 2 1 1.0</_><_>10 16 2 1 1.0</_></rects></_>
<_><rects><_>14 11 4 4 -1.0</_><_>14 12 4 2 1.0</_><_>13 16 4 2 1.0</_></rects></_>
<_><rects><_>7 7 4 1 -4.0</_><_>7 7 8 1 1.0</_><_>6 8 4 1 2.0</_></rects></_>
<_><rects><_>14 9 2 4 -1.0</_><_>13 9 1 2 2.0</_><_>15 12 1 2 2.0</_></rects></_>
<_><rects><_>8 4 3 8 -4.0</_><_>7 5 2 8 3.0</_><_>11 4 1 8 6.0</_></rects></_>
<_><rects><_>10 7 3 4 -2.0</_><_>11 7 1 4 3.0</_><_>11 7 1 4 3.0</_></rects></_>
<_><rects><_>10 0 6 2 -1.0</_><_>15 2 3 2 2.0</_></rects></_>
<_><rects><_>8 3 3 9 -4.0</_><_>7 4 2 9 3.0</_><_>11 4 1 9 6.0</_></rects></_>
<_><rects><_>13 1 1 3 -4.0</_><_>12 1 1 3 2.0</_><_>14 2 2 3 1.0</_></rects></_>
<_><rects><_>16 4 2 8 -2.0</_><_>18 4 2 8 1.0</_><_>14 3 2 8 1.0</_></rects></_>
<_><rects><_>5 4 14 4 -1.0</_><_>12 5 7 2 2.0</_><_>7 5 7 2 2.0</_></rects></_>
<_><rects><_>14 11 3 3 -2.0</_><_>14 12 3 1 3.0</_><_>14 12 3 1 3.0</_></rects></_>
<_><rects><_>1 1 4 2 -1.0</_><_>1 2 4 1 1.0</_><_>0 4 4 1 1.0</_></rects></_>
<_><rects><_>11 7 6 4 -2.0</_><_>11 4 6 4 1.0</_><_>11 10 6 4 1.0</_></rects></_>
<_><rects><_>7 6 6 3 -2.0</_><_>9 8 2 3 3.0</_><_>9 6 2 3 3.0</_></rects></_>
<_><rects><_>7 5 8 4 -1.0</_><_>9 7 2 4 2.0</_><_>10 3 2 4 2.0</_></rects></_>
<_><rects><_>5 0 11 4 -3.0</_><_>4 7 11 12 1.0</_></rects></_>
<_><rects><_>7 5 10 10 -1.0</_><_>5 4 5 5 2.0</_><_>12 10 5 5 2.0</_></rects></_>
<_><rects><_>6 1 4 2 -8.0</_><_>6 0 4 2 4.0</_><_>6 3 4 8 1.0</_></rects></_>
<_><rects><_>3 7 6 2 -1.0</_><_>6 4 3 2 2.0</_></rects></_>
<_><rects><_>7 5 8 10 -1.0</_><_>5 4 4 5 2.0</_><_>11 10 4 5 2.0</_></rects></_>
<_><rects><_>4 2 15 8 -1.0</_><_>11 3 5 4 6.0</_></rects></_>
<_><rects><_>5 5 12 10 -1.0</_><_>4 4 6 5 2.0</_><_>11 10 6 5 2.0</_></rects></_>
<_><rects><_>15 14 1 4 -1.0</_><_>14 16 2 2 1.0</_></rects></_>
<_><rects><_>11 16 3 1 -4.0</_><_>11 15 6 1 1.0</_><_>12 18 3 1 2.0</_></rects></_>
<_><rects><_>8 6 3 3 -2.0</_><_>8 7 3 1 3.0</_><_>8 7 3 1 3.0</_></rects></_>
<_><rects><_>3 12 2 1 -12.0</_><_>3 12 2 2 3.0</_><_>3 11 2 3 2.0</_></rects></_>
<_><rects><_>4 11 4 3 -1.0</_><_>4 12 4 1 3.0</_></rects></_>
<_><rects><_>6 17 1 1 -1.0</_><_>7 18 1 1 1.0</_></rects></_>
<_><rects><_>13 3 1 3 -2.0</_><_>13 4 1 1 3.0</_><_>13 4 1 1 3.0</_></rects></_>
<_><rects><_>12 2 4 3 -2.0</_><_>12 3 4 1 3.0</_><_>12 3 4 1 3.0</_></rects></_>
<_><rects><_>10 5 2 1 -4.0</_><_>10 4 2 2 1.0</_><_>10 4 2 2 1.0</_></rects></_>
<_><rects><_>8 12 1 3 -2.0</_><_>7 14 1 3 1.0</_><_>8 17 1 3 1.0</_></rects></_>
<_><rects><_>15 14 3 3 -1.0</_><_>15 15 3 1 3.0</_></rects></_>
<_><rects><_>4 7 4 4 -1.0</_><_>4 7 4 2 2.0</_></rects></_>
<_><rects><_>7 8 4 4 -1.0</_><_>8 8 2 4 2.0</_></rects></_>
<_><rects><_>7 1 2 12 -1.0</_><_>10 5 1 3 8.0</_></rects></_>
<_><rects><_>11 4 6 8 -1.0</_><_>11 9 2 2 12.0</_></rects></_>
<_><rects><_>17 3 3 1 -6.0</_><_>16 1 3 1 3.0</_><_>17 2 3 3 1.0</_></rects></_>
<_><rects><_>13 0 4 1 -1.0</_><_>14 1 4 1 1.0</_></rects></_>
<_><rects><_>8 0 9 6 -2.0</_><_>7 1 9 2 3.0</_><_>8 2 9 2 3.0</_></rects></_>
<_><rects><_>0 10 5 2 -2.0</_><_>0 10 5 1 2.0</_><_>0 10 5 2 1.0</_></rects></_>
<_><rects><_>8 12 4 1 -6.0</_><_>8 12 4 1 3.0</_><_>8 11 4 3 1.0</_></rects></_>
<_><rects><_>3 9 4 3 -2.0</_><_>3 10 4 1 3.0</_><_>3 10 4 1 3.0</_></rects></_>
<_><rects><_>5 4 8 4 -1.0</_><_>9 3 2 8 1.0</_><_>8 3 2 4 2.0</_></rects></_>
<_><rects><_>6 0 6 4 -1.0</_><_>5 1 3 4 2.0</_></rects></_>
<_><rects><_>5 4 2 1 -2.0</_><_>5 3 2 1 1.0</_><_>5 5 2 1 1.0</_></rects></_>
<_><rects><_>14 3 1 3 -1.0</_><_>14 4 1 1 3.0</_></rects></_>
<_><rects><_>9 4 1 4 -1.0</_><_>11 4 1 4 1.0</_></rects></_>
<_><rects><_>9 1 3 4 -2.0</_><_>10 2 1 4 3.0</_><_>10 0 1 4 3.0</_></rects></_>
<_><rects><_>5 5 2 3 -1.0</_><_>5 6 2 1 3.0</_></rects></_>
<_><rects><_>4 4 4 3 -2.0</_><_>4 4 4 1 3.0</_><_>4 6 4 1 3.0</_></rects></_>
<_><rects><_>8 6 2 1 -4.0</_><_>8 5 2 2 1.0</_><_>8 7 2 1 2.0</_></rects></_>
<_><rects><_>15 14 4 2 -3.0</_><_>15 14 4 3 1.0</_><_>14 16 4 1 3.0</_></rects></_>
<_><rects><_>7 8 1 1 -1.0</_><_>5 9 1 1 1.0</_></rects></_>
<_><rects><_>13 12 6 6 -1.0</_><_>13 13 3 3 2.0</_><_>16 16 3 3 2.0</_></rects></_>
<_><rects><_>8 7 2 3 -1.0</_><_>8 8 2 1 3.0</_></rects></_>
<_><rects><_>7 9 6 1 -4.0</_><_>9 8 2 2 3.0</_><_>9 9 2 3 2.0</_></rects></_>
<_><rects><_>7 9 2 1 -2.0</_><_>7 7 2 1 1.0</_><_>8 8 2 1 1.0</_></rects></_>
<_><rects><_>7 0 1 2 -2.0</_><_>6 1 1 2 1.0</_><_>8 0 1 2 1.0</_></rects></_>
<_><rects><_>5 0 1 1 -2.0</_><_>4 1 1 1 1.0</_><_>6 1 1 1 1.0</_></rects></_>
<_><rects><_>7 1 11 8 -1.0</_><_>5 4 11 2 4.0</_></rects></_>
<_><rects><_>9 4 1 3 -1.0</_><_>9 5 1 1 3.0</_></rects></_>
<_><rects><_>8 10 5 2 -1.0</_><_>8 12 5 1 1.0</_><_>8 10 5 1 1.0</_></rects></_>
<_><rects><_>8 2 8 4 -1.0</_><_>6 5 8 2 1.0</_><_>8 4 8 2 1.0</_></rects></_>
<_><rects><_>7 2 3 1 -2.0</_><_>8 2 1 1 3.0</_><_>8 2 1 1 3.0</_></rects></_>
<_><rects><_>4 6 9 3 -4.0</_><_>5 3 9 6 1.0</_><_>4 9 9 3 2.0</_></rects></_>
<_><rects><_>10 6 2 4 -3.0</_><_>10 7 2 2 3.0</_><_>10 6 2 3 2.0</_></rects></_>
<_><rects><_>1 16 4 3 -1.0</_><_>1 17 4 1 3.0</_></rects></_>
<_><rects><_>8 14 4 1 -2.0</_><_>8 13 4 1 1.0</_><_>8 15 4 1 1.0</_></rects></_>
<_><rects><_>0 10 6 10 -1.0</_><_>1 9 2 5 3.0</_><_>3 13 2 5 3.0</_></rects></_>
<_><rects><_>10 1 3 4 -1.0</_><_>11 1 1 4 3.0</_></rects></_>
<_><rects><_>10 6 6 3 -2.0</_><_>9 4 6 3 1.0</_><_>9 9 6 3 1.0</_></rects></_>
<_><rects><_>13 1 1 3 -1.0</_><_>14 2 1 3 1.0</_></rects></_>
<_><rects><_>8 5 3 4 -2.0</_><_>9 5 1 4 3.0</_><_>9 5 1 4 3.0</_></rects></_>
<_><rects><_>8 0 8 4 -1.0</_><_>3 2 4 4 1.0</_><_>6 3 4 2 2.0</_></rects></_>
<_><rects><_>6 7 6 3 -2.0</_><_>9 6 2 3 3.0</_><_>8 6 2 3 3.0</_></rects></_>
<_><rects><_>4 16 6 4 -1.0</_><_>7 16 3 2 2.0</_><_>4 18 3 2 2.0</_></rects></_>
<_><rects><_>3 17 3 1 -1.0</_><_>6 18 1 1 3.0</_></rects></_>
<_><rects><_>6 16 4 2 -1.0</_><_>6 16 2 1 2.0</_><_>8 17 2 1 2.0</_></rects></_>
<_><rects><_>1 16 15 4 -1.0</_><_>5 16 5 4 3.0</_></rects></_>
<_><rects><_>13 1 6 6 -1.0</_><_>13 1 3 3 2.0</_><_>16 4 3 3 2.0</_></rects></_>
<_><rects><_>4 6 3 1 -2.0</_><_>4 5 3 1 1.0</_><_>4 7 3 1 1.0</_></rects></_>
<_><rects><_>13 8 2 3 -1.0</_><_>13 8 1 3 2.0</_></rects></_>
<_><rects><_>12 8 2 4 -1.0</_><_>12 7 1 2 2.0</_><_>13 10 1 2 2.0</_></rects></_>
<_><rects><_>11 10 4 2 -1.0</_><_>12 10 2 2 1.0</_><_>12 10 2 2 1.0</_></rects></_>
<_><rects><_>9 8 3 3 -2.0</_><_>10 8 1 3 3.0</_><_>10 8 1 3 3.0</_></rects></_>
<_><rects><_>10 7 2 3 -4.0</_><_>10 8 2 1 6.0</_><_>10 8 2 2 3.0</_></rects></_>
<_><rects><_>11 10 4 3 -1.0</_><_>14 10 2 3 2.0</_></rects></_>
<_><rects><_>12 8 6 12 -1.0</_><_>12 8 3 6 2.0</_><_>14 14 6 6 1.0</_></rects></_>
<_><rects><_>9 12 2 8 -1.0</_><_>9 12 1 4 2.0</_><_>10 16 1 4 2.0</_></rects></_>
<_><rects><_>4 3 15 2 -1.0</_><_>9 3 5 2 3.0</_></rects></_>
<_><rects><_>11 13 1 4 -2.0</_><_>10 13 1 4 1.0</_><_>12 13 1 4 1.0</_></rects></_>
<_><rects><_>6 1 5 6 -1.0</_><_>12 0 5 6 1.0</_></rects></_>
<_><rects><_>5 9 6 9 -1.0</_><_>8 11 2 3 9.0</_></rects></_>
<_><rects><_>3 11 4 8 -1.0</_><_>5 12 2 4 2.0</_><_>3 16 2 4 2.0</_></rects></_>
<_><rects><_>4 17 1 1 -1.0</_><_>5 18 1 1 1.0</_></rects></_>
<_><rects><_>2 14 6 3 -1.0</_><_>4 14 2 3 3.0</_></rects></_>
<_><rects><_>14 16 4 3 -2.0</_><_>14 17 4 1 3.0</_><_>14 17 4 1 3.0</_></rects></_>
<_><rects><_>10 13 1 3 -4.0</_><_>9 13 1 3 2.0</_><_>11 13 1 6 1.0</_></rects></_>
<_><rects><_>14 9 3 10 -1.0</_><_>16 15 3 5 2.0</_></rects></_>
<_><rects><_>13 17 6 3 -2.0</_><_>13 18 6 1 3.0</_><_>13 18 6 1 3.0</_></rects></_>
<_><rects><_>8 14 3 3 -2.0</_><_>8 14 3 1 3.0</_><_>8 16 3 1 3.0</_></rects></_>
<_><rects><_>9 18 7 1 -2.0</_><_>11 18 7 1 1.0</_><_>10 19 7 1 1.0</_></rects></_>
<_><rects><_>4 5 3 3 -2.0</_><_>4 6 3 1 3.0</_><_>4 6 3 1 3.0</_></rects></_>
<_><rects><_>5 3 3 3 -2.0</_><_>5 4 3 1 3.0</_><_>5 4 3 1 3.0</_></rects></_>
<_><rects><_>1 3 6 8 -1.0</_><_>1 4 6 2 4.0</_></rects></_>
<_><rects><_>14 14 4 6 -1.0</_><_>14 14 2 3 2.0</_><_>16 17 2 3 2.0</_></rects></_>
<_><rects><_>15 10 4 10 -1.0</_><_>14 10 2 5 2.0</_><_>17 15 2 5 2.0</_></rects></_>
<_><rects><_>14 15 2 3 -2.0</_><_>13 16 2 2 3.0</_></rects></_>
<_><rects><_>1 15 6 4 -1.0</_><_>5 15 3 2 2.0</_><_>1 17 3 2 2.0</_></rects></_>
<_><rects><_>7 13 1 4 -2.0</_><_>8 17 2 2 1.0</_><_>9 13 1 2 2.0</_></rects></_>
<_><rects><_>0 19 15 1 -1.0</_><_>4 19 5 1 3.0</_></rects></_>
<_><rects><_>10 13 1 2 -2.0</_><_>11 13 1 2 1.0</_><_>9 13 1 2 1.0</_></rects></_>
<_><rects><_>10 4 1 4 -2.0</_><_>10 4 1 4 1.0</_><_>8 4 1 4 1.0</_></rects></_>
<_><rects><_>9 11 2 3 -1.0</_><_>9 12 2 1 3.0</_></rects></_>
<_><rects><_>1 2 5 8 -1.0</_><_>0 8 5 4 2.0</_></rects></_>
<_><rects><_>4 6 4 8 -1.0</_><_>4 8 4 4 2.0</_></rects></_>
<_><rects><_>6 7 2 2 -1.0</_><_>5 8 2 1 2.0</_></rects></_>
<_><rects><_>8 3 3 3 -1.0</_><_>9 4 1 1 9.0</_></rects></_>
<_><rects><_>7 10 3 4 -1.0</_><_>5 12 3 4 1.0</_></rects></_>
<_><rects><_>13 6 4 3 -1.0</_><_>12 5 4 3 1.0</_></rects></_>
<_><rects><_>7 7 4 4 -1.0</_><_>8 7 2 4 1.0</_><_>8 7 2 4 1.0</_></rects></_>
<_><rects><_>2 10 2 1 -2.0</_><_>3 10 2 1 1.0</_><_>4 11 2 1 1.0</_></rects></_>
<_><rects><_>6 9 1 2 -1.0</_><_>4 10 1 2 1.0</_></rects></_>
<_><rects><_>8 0 3 5 -2.0</_><_>9 0 1 5 3.0</_><_>9 0 1 5 3.0</_></rects></_>
<_><rects><_>6 3 7 8 -1.0</_><_>6 5 7 4 2.0</_></rects></_>
<_><rects><_>8 10 4 3 -2.0</_><_>8 12 4 1 3.0</_><_>8 10 4 1 3.0</_></rects></_>
<_><rects><_>0 4 2 3 -2.0</_><_>0 5 2 1 3.0</_><_>0 5 2 1 3.0</_></rects></_>
<_><rects><_>9 3 11 16 -1.0</_><_>9 7 11 8 1.0</_><_>9 9 11 8 1.0</_></rects></_>
<_><rects><_>8 15 3 3 -1.0</_><_>8 16 3 1 3.0</_></rects></_>
<_><rects><_>18 7 1 2 -1.0</_><_>19 10 1 1 2.0</_></rects></_>
<_><rects><_>18 9 1 4 -1.0</_><_>18 10 1 2 1.0</_><_>18 10 1 2 1.0</_></rects></_>
<_><rects><_>19 7 1 8 -2.0</_><_>17 7 1 8 1.0</_><_>18 6 1 8 1.0</_></rects></_>
<_><rects><_>8 12 2 8 -1.0</_><_>8 12 1 4 2.0</_><_>9 16 1 4 2.0</_></rects></_>
<_><rects><_>10 15 2 1 -4.0</_><_>10 15 2 2 1.0</_><_>10 14 2 1 2.0</_></rects></_>
<_><rects><_>10 14 2 3 -1.0</_><_>10 15 2 1 3.0</_></rects></_>
<_><rects><_>11 14 2 3 -1.0</_><_>11 15 2 1 3.0</_></rects></_>
<_><rects><_>10 14 3 3 -2.0</_><_>10 15 3 1 3.0</_><_>10 15 3 1 3.0</_></rects></_>
<_><rects><_>12 12 6 1 -4.0</_><_>13 15 4 1 3.0</_><_>13 11 4 1 3.0</_></rects></_>
<_><rects><_>16 13 3 3 -2.0</_><_>16 14 3 1 3.0</_><_>16 14 3 1 3.0</_></rects></_>
<_><rects><_>14 18 1 1 -1.0</_><_>13 19 1 1 1.0</_></rects></_>
<_><rects><_>11 11 6 8 -1.0</_><_>12 12 2 4 3.0</_><_>15 16 2 4 3.0</_></rects></_>
<_><rects><_>8 17 1 3 -2.0</_><_>9 17 1 3 1.0</_><_>7 16 1 3 1.0</_></rects></_>
<_><rects><_>12 1 2 2 -1.0</_><_>12 2 2 1 2.0</_></rects></_>
<_><rects><_>6 9 3 8 -1.0</_><_>4 14 3 4 2.0</_></rects></_>
<_><rects><_>10 7 2 3 -1.0</_><_>10 8 2 1 3.0</_></rects></_>
<_><rects><_>4 5 4 9 -2.0</_><_>4 8 4 3 3.0</_><_>4 8 4 3 3.0</_></rects></_>
<_><rects><_>9 11 2 3 -4.0</_><_>9 12 2 2 3.0</_><_>9 12 2 1 6.0</_></rects></_>
<_><rects><_>4 3 3 3 -2.0</_><_>5 3 1 3 3.0</_><_>5 3 1 3 3.0</_></rects></_>
<_><rects><_>4 5 5 2 -1.0</_><_>4 7 5 1 2.0</_></rects></_>
<_><rects><_>4 6 6 1 -1.0</_><_>6 6 2 1 3.0</_></rects></_>
<_><rects><_>6 2 1 8 -2.0</_><_>5 4 1 8 1.0</_><_>7 1 1 8 1.0</_></rects></_>
<_><rects><_>10 8 2 2 -1.0</_><_>10 8 2 1 1.0</_><_>10 8 2 1 1.0</_></rects></_>
<_><rects><_>7 3 4 6 -1.0</_><_>6 7 2 3 4.0</_></rects></_>
<_><rects><_>9 9 4 3 -1.0</_><_>10 9 2 3 2.0</_></rects></_>
<_><rects><_>10 11 6 1 -2.0</_><_>16 11 2 1 3.0</_><_>16 11 2 1 3.0</_></rects></_>
<_><rects><_>10 7 4 4 -1.0</_><_>12 7 1 4 2.0</_><_>11 7 2 4 1.0</_></rects></_>
<_><rects><_>0 0 3 2 -1.0</_><_>2 1 3 2 1.0</_></rects></_>
<_><rects><_>4 0 3 1 -4.0</_><_>4 1 3 1 2.0</_><_>4 2 6 1 1.0</_></rects></_>
<_><rects><_>12 4 4 4 -1.0</_><_>13 4 2 4 1.0</_><_>13 4 2 4 1.0</_></rects></_>
<_><rects><_>0 2 4 8 -1.0</_><_>0 7 4 4 2.0</_></rects></_>
<_><rects><_>0 6 10 4 -1.0</_><_>5 7 5 2 2.0</_><_>0 9 5 2 2.0</_></rects></_>
<_><rects><_>1 3 12 4 -1.0</_><_>7 0 6 4 2.0</_></rects></_>
<_><rects><_>1 0 18 6 -1.0</_><_>10 0 9 3 2.0</_><_>1 3 9 3 2.0</_></rects></_>
<_><rects><_>12 6 4 3 -2.0</_><_>11 5 4 3 1.0</_><_>13 9 4 3 1.0</_></rects></_>
<_><rects><_>5 0 3 10 -1.0</_><_>4 0 3 5 1.0</_><_>7 5 3 5 1.0</_></rects></_>
<_><rects><_>15 14 4 6 -1.0</_><_>14 14 2 3 2.0</_><_>17 17 2 3 2.0</_></rects></_>
<_><rects><_>18 1 1 6 -4.0</_><_>17 1 2 6 1.0</_><_>19 1 1 6 2.0</_></rects></_>
<_><rects><_>12 13 2 2 -2.0</_><_>12 12 4 2 1.0</_></rects></_>
<_><rects><_>8 14 4 6 -1.0</_><_>9 14 2 6 2.0</_></rects></_>
<_><rects><_>3 14 4 2 -4.0</_><_>3 12 8 2 1.0</_><_>4 17 4 2 2.0</_></rects></_>
<_><rects><_>8 15 3 1 -2.0</_><_>9 16 3 1 1.0</_><_>8 16 3 1 1.0</_></rects></_>
<_><rects><_>0 2 4 10 -1.0</_><_>1 2 1 10 2.0</_><_>2 2 1 10 2.0</_></rects></_>
<_><rects><_>0 0 16 3 -1.0</_><_>3 0 8 3 2.0</_></rects></_>
<_><rects><_>1 0 2 10 -1.0</_><_>1 0 1 5 2.0</_><_>2 5 1 5 2.0</_></rects></_>
<_><rects><_>3 15 2 1 -1.0</_><_>4 16 1 1 2.0</_></rects></_>
<_><rects><_>4 14 2 6 -1.0</_><_>4 14 1 3 2.0</_><_>5 17 1 3 2.0</_></rects></_>
<_><rects><_>3 14 4 4 -1.0</_><_>3 14 2 2 2.0</_><_>5 16 2 2 2.0</_></rects></_>
<_><rects><_>7 1 10 18 -1.0</_><_>7 6 5 6 3.0</_><_>12 10 5 6 3.0</_></rects></_>
<_><rects><_>7 6 6 4 -1.0</_><_>9 8 6 2 1.0</_><_>9 9 2 2 3.0</_></rects></_>
<_><rects><_>3 0 11 7 -2.0</_><_>1 6 11 7 1.0</_><_>4 6 11 7 1.0</_></rects></_>
<_><rects><_>13 2 1 9 -4.0</_><_>14 4 1 9 2.0</_><_>11 0 2 9 1.0</_></rects></_>
<_><rects><_>9 5 2 3 -1.0</_><_>9 6 2 1 3.0</_></rects></_>
<_><rects><_>4 5 5 2 -1.0</_><_>3 7 5 1 1.0</_><_>5 7 5 1 1.0</_></rects></_>
<_><rects><_>9 8 10 6 -1.0</_><_>15 8 5 3 2.0</_><_>10 11 5 3 2.0</_></rects></_>
<_><rects><_>1 9 1 4 -2.0</_><_>1 12 2 4 1.0</_></rects></_>
<_><rects><_>0 0 20 6 -1.0</_><_>10 0 10 3 2.0</_><_>0 3 10 3 2.0</_></rects></_>
<_><rects><_>16 15 1 2 -2.0</_><_>15 16 1 4 1.0</_></rects></_>
<_><rects><_>12 12 3 4 -1.0</_><_>11 12 3 2 2.0</_></rects></_>
<_><rects><_>14 14 2 2 -1.0</_><_>14 17 2 2 1.0</_></rects></_>
<_><rects><_>13 2 1 8 -4.0</_><_>14 4 1 8 2.0</_><_>11 0 2 8 1.0</_></rects></_>
<_><rects><_>8 5 5 12 -2.0</_><_>8 8 5 4 3.0</_><_>8 8 5 4 3.0</_></rects></_>
<_><rects><_>12 2 4 8 -1.0</_><_>11 2 2 4 2.0</_><_>14 6 4 4 1.0</_></rects></_>
<_><rects><_>3 1 5 2 -1.0</_><_>3 2 5 1 2.0</_></rects></_>
<_><rects><_>1 0 18 9 -1.0</_><_>8 2 6 3 9.0</_></rects></_>
<_><rects><_>5 12 3 2 -4.0</_><_>6 10 2 2 3.0</_><_>6 15 1 2 6.0</_></rects></_>
<_><rects><_>3 5 12 3 -1.0</_><_>5 5 3 3 2.0</_><_>7 5 6 3 1.0</_></rects></_>
<_><rects><_>14 4 4 8 -1.0</_><_>14 6 4 4 2.0</_></rects></_>
<_><rects><_>14 2 1 10 -2.0</_><_>15 4 1 10 1.0</_><_>13 0 1 10 1.0</_></rects></_>
<_><rects><_>4 7 3 4 -1.0</_><_>4 9 3 2 2.0</_></rects></_>
<_><rects><_>5 5 14 2 -1.0</_><_>5 5 7 1 2.0</_><_>12 6 7 1 2.0</_></rects></_>
<_><rects><_>4 17 2 1 -1.0</_><_>5 18 2 1 1.0</_></rects></_>
<_><rects><_>3 5 12 3 -1.0</_><_>5 5 3 3 2.0</_><_>5 5 6 3 1.0</_></rects></_>
<_><rects><_>6 7 12 2 -2.0</_><_>8 6 6 4 1.0</_><_>10 7 6 2 2.0</_></rects></_>
<_><rects><_>2 8 7 2 -2.0</_><_>2 6 7 2 1.0</_><_>2 9 7 2 1.0</_></rects></_>
<_><rects><_>9 2 3 9 -4.0</_><_>4 5 6 3 3.0</_><_>9 5 6 3 3.0</_></rects></_>
<_><rects><_>10 8 6 3 -2.0</_><_>13 8 2 3 3.0</_><_>12 8 2 3 3.0</_></rects></_>
<_><rects><_>8 2 3 9 -4.0</_><_>4 5 6 3 3.0</_><_>10 5 6 3 3.0</_></rects></_>
<_><rects><_>9 2 3 9 -4.0</_><_>10 5 6 3 3.0</_><_>4 5 6 3 3.0</_></rects></_>
<_><rects><_>8 3 3 6 -4.0</_><_>10 5 6 2 3.0</_><_>3 6 6 2 3.0</_></rects></_>
<_><rects><_>10 1 9 7 -2.0</_><_>11 1 3 7 3.0</_><_>11 1 3 7 3.0</_></rects></_>
<_><rects><_>14 13 2 2 -6.0</_><_>14 12 2 1 6.0</_><_>12 14 4 3 1.0</_></rects></_>
<_><rects><_>16 4 4 16 -1.0</_><_>15 4 2 8 2.0</_><_>18 12 2 8 2.0</_></rects></_>
<_><rects><_>15 1 1 1 -1.0</_><_>16 2 1 1 1.0</_></rects></_>
<_><rects><_>6 1 4 4 -1.0</_><_>6 4 4 4 1.0</_></rects></_>
<_><rects><_>8 2 6 8 -2.0</_><_>9 11 4 8 3.0</_></rects></_>
<_><rects><_>5 9 9 8 -1.0</_><_>8 6 3 4 6.0</_></rects></_>
<_><rects><_>7 13 3 3 -1.0</_><_>7 14 3 1 3.0</_></rects></_>
<_><rects><_>3 11 7 1 -2.0</_><_>3 9 7 1 1.0</_><_>3 13 7 1 1.0</_></rects></_>
<_><rects><_>7 10 6 9 -2.0</_><_>9 12 2 3 9.0</_><_>9 11 2 3 9.0</_></rects></_>
<_><rects><_>4 6 3 1 -2.0</_><_>4 5 3 1 1.0</_><_>4 7 3 1 1.0</_></rects></_>
<_><rects><_>5 9 1 6 -1.0</_><_>5 7 1 3 2.0</_></rects></_>
<_><rects><_>12 8 1 1 -1.0</_><_>13 9 1 1 1.0</_></rects></_>
<_><rects><_>15 16 2 2 -2.0</_><_>14 17 2 2 1.0</_><_>15 18 1 1 4.0</_></rects></_>
<_><rects><_>15 10 4 10 -1.0</_><_>15 15 4 5 1.0</_><_>15 15 4 5 1.0</_></rects></_>
<_><rects><_>17 11 1 8 -1.0</_><_>17 16 1 4 2.0</_></rects></_>
<_><rects><_>14 1 3 1 -4.0</_><_>12 1 3 1 2.0</_><_>12 0 2 1 3.0</_></rects></_>
<_><rects><_>11 5 6 5 -2.0</_><_>13 5 2 5 3.0</_><_>13 5 2 5 3.0</_></rects></_>
<_><rects><_>13 0 3 2 -1.0</_><_>13 1 3 1 2.0</_></rects></_>
<_><rects><_>8 15 3 3 -1.0</_><_>8 16 3 1 3.0</_></rects></_>
<_><rects><_>5 15 6 2 -1.0</_><_>5 15 3 1 2.0</_><_>8 18 3 1 2.0</_></rects></_>
<_><rects><_>5 15 4 2 -1.0</_><_>5 15 2 1 2.0</_><_>7 16 2 1 2.0</_></rects></_>
<_><rects><_>10 2 4 1 -1.0</_><_>11 2 2 1 2.0</_></rects></_>
<_><rects><_>8 4 8 8 -1.0</_><_>8 6 8 2 4.0</_></rects></_>
<_><rects><_>11 10 3 2 -2.0</_><_>12 10 1 2 3.0</_><_>12 10 1 2 3.0</_></rects></_>
<_><rects><_>8 8 4 1 -2.0</_><_>8 7 4 1 1.0</_><_>8 9 4 1 1.0</_></rects></_>
<_><rects><_>9 6 1 4 -1.0</_><_>10 12 1 4 1.0</_></rects></_>
<_><rects><_>16 12 2 1 -2.0</_><_>16 11 2 1 1.0</_><_>16 13 2 1 1.0</_></rects></_>
<_><rects><_>2 15 2 1 -2.0</_><_>2 14 2 1 1.0</_><_>2 16 2 1 1.0</_></rects></_>
<_><rects><_>3 9 2 5 -2.0</_><_>1 11 2 5 1.0</_><_>5 10 2 5 1.0</_></rects></_>
<_><rects><_>10 18 8 2 -1.0</_><_>9 18 4 1 2.0</_><_>14 19 4 1 2.0</_></rects></_>
<_><rects><_>8 11 3 3 -1.0</_><_>8 12 3 1 3.0</_></rects></_>
<_><rects><_>8 5 2 6 -4.0</_><_>5 6 4 2 3.0</_><_>11 5 2 2 6.0</_></rects></_>
<_><rects><_>7 14 2 3 -2.0</_><_>7 16 2 1 3.0</_><_>7 14 2 1 3.0</_></rects></_>
<_><rects><_>2 16 10 4 -1.0</_><_>2 16 5 2 2.0</_><_>6 18 5 2 2.0</_></rects></_>
<_><rects><_>3 16 9 4 -1.0</_><_>3 16 3 2 3.0</_><_>6 18 3 2 3.0</_></rects></_>
<_><rects><_>6 14 3 4 -1.0</_><_>5 17 3 2 2.0</_></rects></_>
<_><rects><_>9 16 3 3 -2.0</_><_>9 17 3 1 3.0</_><_>9 17 3 1 3.0</_></rects></_>
<_><rects><_>12 15 2 4 -1.0</_><_>12 18 1 1 8.0</_></rects></_>
<_><rects><_>8 17 4 3 -2.0</_><_>8 18 4 1 3.0</_><_>8 18 4 1 3.0</_></rects></_>
<_><rects><_>8 14 3 6 -1.0</_><_>9 14 1 6 3.0</_></rects></_>
<_><rects><_>8 13 4 3 -1.0</_><_>8 14 4 1 3.0</_></rects></_>
<_><rects><_>10 16 8 4 -1.0</_><_>9 16 4 2 2.0</_><_>14 18 4 2 2.0</_></rects></_>
<_><rects><_>0 2 4 6 -2.0</_><_>0 4 4 2 3.0</_><_>0 4 4 2 3.0</_></rects></_>
<_><rects><_>13 5 3 3 -1.0</_><_>13 6 3 1 3.0</_></rects></_>
<_><rects><_>2 10 6 3 -1.0</_><_>5 10 2 3 3.0</_></rects></_>
<_><rects><_>8 6 3 3 -1.0</_><_>9 6 1 3 3.0</_></rects></_>
<_><rects><_>8 7 3 4 -4.0</_><_>8 7 2 4 3.0</_><_>9 7 2 4 3.0</_></rects></_>
<_><rects><_>7 3 3 3 -2.0</_><_>8 3 1 3 3.0</_><_>8 3 1 3 3.0</_></rects></_>
<_><rects><_>6 18 1 1 -1.0</_><_>7 19 1 1 1.0</_></rects></_>
<_><rects><_>3 8 4 6 -1.0</_><_>3 7 4 3 1.0</_><_>3 13 4 3 1.0</_></rects></_>
<_><rects><_>8 17 4 3 -1.0</_><_>8 18 4 1 3.0</_></rects></_>
<_><rects><_>0 4 3 6 -2.0</_><_>0 3 3 2 3.0</_><_>1 4 3 2 3.0</_></rects></_>
<_><rects><_>1 4 1 4 -1.0</_><_>0 9 1 4 1.0</_></rects></_>
<_><rects><_>7 4 3 3 -2.0</_><_>9 4 3 3 1.0</_><_>9 4 3 3 1.0</_></rects></_>
<_><rects><_>9 6 2 3 -4.0</_><_>9 6 2 2 3.0</_><_>9 7 2 2 3.0</_></rects></_>
<_><rects><_>8 6 2 3 -1.0</_><_>8 7 2 1 3.0</_></rects></_>
<_><rects><_>11 3 1 5 -2.0</_><_>9 2 1 5 1.0</_><_>13 5 1 5 1.0</_></rects></_>
<_><rects><_>2 11 2 1 -2.0</_><_>2 10 2 1 1.0</_><_>2 12 2 1 1.0</_></rects></_>
<_><rects><_>2 0 6 18 -2.0</_><_>4 5 2 6 9.0</_><_>5 6 2 6 9.0</_></rects></_>
<_><rects><_>7 5 1 4 -1.0</_><_>6 10 1 4 1.0</_></rects></_>
<_><rects><_>7 8 3 1 -2.0</_><_>7 7 3 1 1.0</_><_>6 9 3 1 1.0</_></rects></_>
<_><rects><_>8 9 3 2 -1.0</_><_>8 10 3 1 2.0</_></rects></_>
<_><rects><_>3 6 5 3 -1.0</_><_>3 7 5 1 3.0</_></rects></_>
<_><rects><_>0 0 1 10 -4.0</_><_>0 0 2 10 1.0</_><_>0 1 2 10 1.0</_></rects></_>
<_><rects><_>14 9 3 1 -2.0</_><_>15 9 1 1 3.0</_><_>15 9 1 1 3.0</_></rects></_>
<_><rects><_>11 10 6 3 -2.0</_><_>13 10 2 3 3.0</_><_>13 10 2 3 3.0</_></rects></_>
<_><rects><_>11 14 3 6 -2.0</_><_>12 14 1 6 3.0</_><_>12 14 1 6 3.0</_></rects></_>
<_><rects><_>15 15 3 1 -1.0</_><_>16 13 3 1 1.0</_></rects></_>
<_><rects><_>12 4 4 6 -1.0</_><_>14 7 4 2 3.0</_></rects></_>
<_><rects><_>2 16 4 1 -1.0</_><_>1 14 4 1 1.0</_></rects></_>
<_><rects><_>2 14 6 6 -1.0</_><_>2 12 3 6 1.0</_><_>5 16 3 3 2.0</_></rects></_>
<_><rects><_>11 7 7 3 -2.0</_><_>11 8 7 1 3.0</_><_>11 8 7 1 3.0</_></rects></_>
<_><rects><_>12 6 3 1 -2.0</_><_>12 7 3 1 1.0</_><_>12 5 3 1 1.0</_></rects></_>
<_><rects><_>12 5 5 3 -1.0</_><_>12 6 5 1 3.0</_></rects></_>
<_><rects><_>10 6 2 1 -2.0</_><_>12 8 2 1 1.0</_><_>11 4 2 1 1.0</_></rects></_>
<_><rects><_>5 17 3 2 -2.0</_><_>6 18 3 1 2.0</_><_>5 18 3 2 1.0</_></rects></_>
<_><rects><_>2 16 5 3 -2.0</_><_>2 17 5 1 3.0</_><_>2 17 5 1 3.0</_></rects></_>
<_><rects><_>1 18 8 2 -1.0</_><_>4 18 2 2 2.0</_><_>4 17 2 2 2.0</_></rects></_>
<_><rects><_>7 9 2 1 -2.0</_><_>8 8 2 1 1.0</_><_>6 10 2 1 1.0</_></rects></_>
<_><rects><_>7 6 4 3 -1.0</_><_>8 6 1 3 4.0</_></rects></_>
<_><rects><_>8 6 4 6 -1.0</_><_>8 9 4 2 3.0</_></rects></_>
<_><rects><_>14 8 1 2 -1.0</_><_>15 8 1 2 1.0</_></rects></_>
<_><rects><_>12 8 1 1 -2.0</_><_>13 8 1 2 1.0</_></rects></_>
<_><rects><_>7 5 7 2 -12.0</_><_>12 9 7 4 3.0</_><_>13 2 7 6 2.0</_></rects></_>
<_><rects><_>10 11 2 3 -1.0</_><_>10 12 2 1 3.0</_></rects></_>
<_><rects><_>6 13 6 3 -4.0</_><_>6 14 6 2 3.0</_><_>6 12 6 2 3.0</_></rects></_>
<_><rects><_>7 7 7 3 -2.0</_><_>6 8 7 3 1.0</_><_>8 9 7 3 1.0</_></rects></_>
<_><rects><_>9 2 1 1 -4.0</_><_>8 1 1 2 1.0</_><_>10 1 1 1 2.0</_></rects></_>
<_><rects><_>13 4 3 3 -1.0</_><_>13 5 3 1 3.0</_></rects></_>
<_><rects><_>4 7 9 3 -2.0</_><_>6 7 9 3 1.0</_><_>3 9 9 3 1.0</_></rects></_>
<_><rects><_>4 6 2 4 -1.0</_><_>4 6 1 4 2.0</_></rects></_>
<_><rects><_>2 1 2 2 -1.0</_><_>2 1 1 4 1.0</_></rects></_>
<_><rects><_>0 1 3 2 -2.0</_><_>7 1 3 2 1.0</_><_>6 1 3 2 1.0</_></rects></_>
<_><rects><_>8 13 3 3 -2.0</_><_>8 14 3 1 3.0</_><_>8 14 3 1 3.0</_></rects></_>
<_><rects><_>8 12 4 3 -1.0</_><_>9 12 2 3 2.0</_></rects></_>
<_><rects><_>2 16 5 4 -1.0</_><_>1 18 5 2 2.0</_></rects></_>
<_><rects><_>0 12 6 8 -1.0</_><_>0 12 3 4 2.0</_><_>3 16 3 4 2.0</_></rects></_>
<_><rects><_>0 14 6 6 -1.0</_><_>0 14 3 3 2.0</_><_>3 17 3 3 2.0</_></rects></_>
<_><rects><_>3 13 1 6 -1.0</_><_>5 11 1 6 1.0</_></rects></_>
<_><rects><_>4 4 3 3 -2.0</_><_>4 5 3 1 3.0</_><_>4 5 3 1 3.0</_></rects></_>
<_><rects><_>4 6 3 1 -2.0</_><_>4 5 3 1 1.0</_><_>4 7 3 1 1.0</_></rects></_>
<_><rects><_>8 4 1 3 -1.0</_><_>8 5 1 1 3.0</_></rects></_>
<_><rects><_>4 12 1 3 -2.0</_><_>4 13 1 1 3.0</_><_>4 13 1 1 3.0</_></rects></_>
<_><rects><_>5 3 3 1 -1.0</_><_>5 4 3 1 1.0</_></rects></_>
<_><rects><_>1 12 3 3 -2.0</_><_>1 13 3 1 3.0</_><_>1 13 3 1 3.0</_></rects></_>
<_><rects><_>11 10 2 4 -1.0</_><_>12 13 2 4 1.0</_></rects></_>
<_><rects><_>11 10 1 3 -2.0</_><_>10 10 1 3 1.0</_><_>12 11 1 3 1.0</_></rects></_>
<_><rects><_>11 4 2 4 -1.0</_><_>11 6 1 4 2.0</_></rects></_>
<_><rects><_>9 7 3 2 -1.0</_><_>10 7 1 2 3.0</_></rects></_>
<_><rects><_>9 1 3 4 -1.0</_><_>10 1 1 4 3.0</_></rects></_>
<_><rects><_>9 4 2 3 -2.0</_><_>9 5 2 1 3.0</_><_>9 5 2 1 3.0</_></rects></_>
<_><rects><_>7 10 6 9 -1.0</_><_>9 12 2 3 9.0</_></rects></_>
<_><rects><_>15 15 4 2 -1.0</_><_>16 13 4 1 2.0</_></rects></_>
<_><rects><_>7 7 5 8 -1.0</_><_>7 9 5 4 2.0</_></rects></_>
<_><rects><_>13 6 4 3 -4.0</_><_>11 4 2 3 4.0</_><_>13 6 4 6 1.0</_></rects></_>
<_><rects><_>13 4 6 4 -1.0</_><_>13 7 6 2 2.0</_></rects></_>
<_><rects><_>7 3 3 6 -6.0</_><_>4 7 6 3 3.0</_><_>8 4 9 3 2.0</_></rects></_>
<_><rects><_>9 8 3 4 -1.0</_><_>9 10 3 1 4.0</_></rects></_>
<_><rects><_>13 16 4 1 -2.0</_><_>15 12 4 2 1.0</_></rects></_>
<_><rects><_>10 10 4 1 -1.0</_><_>11 10 2 1 2.0</_></rects></_>
<_><rects><_>17 3 1 1 -1.0</_><_>18 5 1 1 1.0</_></rects></_>
<_><rects><_>12 5 1 10 -1.0</_><_>13 12 1 5 2.0</_></rects></_>
<_><rects><_>12 9 2 1 -4.0</_><_>11 7 2 2 1.0</_><_>13 10 2 1 2.0</_></rects></_>
<_><rects><_>0 18 9 1 -2.0</_><_>0 17 9 1 1.0</_><_>0 19 9 1 1.0</_></rects></_>
<_><rects><_>4 17 6 2 -1.0</_><_>4 17 3 1 2.0</_><_>6 18 3 1 2.0</_></rects></_>
<_><rects><_>18 0 1 10 -1.0</_><_>19 0 1 10 1.0</_></rects></_>
<_><rects><_>6 9 1 1 -2.0</_><_>5 9 1 2 1.0</_></rects></_>
<_><rects><_>5 7 9 3 -2.0</_><_>6 7 9 3 1.0</_><_>3 9 9 3 1.0</_></rects></_>
<_><rects><_>6 6 2 3 -2.0</_><_>7 5 1 3 2.0</_><_>6 7 2 3 1.0</_></rects></_>
<_><rects><_>0 6 5 6 -4.0</_><_>1 4 5 2 6.0</_><_>0 3 5 4 3.0</_></rects></_>
<_><rects><_>9 0 2 10 -1.0</_><_>8 10 2 10 1.0</_></rects></_>
<_><rects><_>4 6 3 3 -1.0</_><_>4 7 3 1 3.0</_></rects></_>
<_><rects><_>9 5 2 3 -2.0</_><_>9 6 2 1 3.0</_><_>9 6 2 1 3.0</_></rects></_>
<_><rects><_>11 11 9 4 -2.0</_><_>14 11 3 4 3.0</_><_>14 10 3 4 3.0</_></rects></_>
<_><rects><_>7 8 10 4 -1.0</_><_>7 7 10 2 2.0</_></rects></_>
<_><rects><_>12 10 8 1 -1.0</_><_>15 10 2 1 2.0</_><_>15 10 2 1 2.0</_></rects></_>
<_><rects><_>18 5 1 6 -1.0</_><_>17 8 1 3 2.0</_></rects></_>
<_><rects><_>16 11 3 1 -1.0</_><_>16 10 3 1 1.0</_></rects></_>
<_><rects><_>6 9 1 1 -2.0</_><_>5 9 1 2 1.0</_></rects></_>
<_><rects><_>5 2 3 3 -1.0</_><_>5 3 3 1 3.0</_></rects></_>
<_><rects><_>7 3 3 9 -2.0</_><_>7 6 3 3 3.0</_><_>7 5 3 3 3.0</_></rects></_>
<_><rects><_>8 8 1 4 -2.0</_><_>9 8 1 4 1.0</_><_>7 8 1 4 1.0</_></rects></_>
<_><rects><_>9 4 4 4 -1.0</_><_>11 4 2 4 1.0</_><_>10 4 2 4 1.0</_></rects></_>
<_><rects><_>7 7 1 2 -2.0</_><_>3 6 2 2 1.0</_></rects></_>
<_><rects><_>5 11 3 6 -1.0</_><_>6 11 3 2 3.0</_></rects></_>
<_><rects><_>7 13 2 3 -4.0</_><_>7 13 2 2 3.0</_><_>7 14 2 1 6.0</_></rects></_>
<_><rects><_>1 7 6 6 -2.0</_><_>0 0 6 6 1.0</_><_>2 13 6 6 1.0</_></rects></_>
<_><rects><_>4 4 11 3 -2.0</_><_>3 1 11 3 1.0</_><_>4 7 11 3 1.0</_></rects></_>
<_><rects><_>14 5 6 12 -1.0</_><_>15 5 3 12 2.0</_></rects></_>
<_><rects><_>9 2 5 2 -1.0</_><_>9 4 5 2 1.0</_></rects></_>
<_><rects><_>10 5 2 1 -1.0</_><_>6 7 1 1 2.0</_></rects></_>
<_><rects><_>1 2 18 1 -2.0</_><_>7 3 6 1 3.0</_><_>7 3 6 1 3.0</_></rects></_>
<_><rects><_>8 4 4 4 -1.0</_><_>9 4 2 4 2.0</_></rects></_>
<_><rects><_>7 3 1 12 -1.0</_><_>6 9 1 6 2.0</_></rects></_>
<_><rects><_>10 0 3 5 -1.0</_><_>11 0 1 5 3.0</_></rects></_>
<_><rects><_>11 1 4 6 -1.0</_><_>7 2 1 6 2.0</_><_>17 1 1 6 2.0</_></rects></_>
<_><rects><_>14 5 2 8 -1.0</_><_>15 4 1 4 2.0</_><_>13 8 2 4 1.0</_></rects></_>
<_><rects><_>10 18 6 2 -1.0</_><_>10 18 3 1 2.0</_><_>13 19 3 1 2.0</_></rects></_>
<_><rects><_>10 5 6 7 -2.0</_><_>14 5 3 7 2.0</_><_>14 3 3 14 1.0</_></rects></_>
<_><rects><_>9 0 3 5 -2.0</_><_>10 0 1 5 3.0</_><_>10 0 1 5 3.0</_></rects></_>
<_><rects><_>3 8 5 1 -2.0</_><_>3 7 5 1 1.0</_><_>3 9 5 1 1.0</_></rects></_>
<_><rects><_>4 3 3 3 -2.0</_><_>4 4 3 1 3.0</_><_>5 4 3 1 3.0</_></rects></_>
<_><rects><_>15 13 4 1 -4.0</_><_>15 13 4 2 1.0</_><_>14 15 4 1 2.0</_></rects></_>
<_><rects><_>8 13 3 1 -2.0</_><_>8 12 3 1 1.0</_><_>8 14 3 1 1.0</_></rects></_>
<_><rects><_>16 3 4 15 -1.0</_><_>18 15 2 5 6.0</_></rects></_>
<_><rects><_>8 11 4 1 -2.0</_><_>8 10 4 1 1.0</_><_>8 12 4 1 1.0</_></rects></_>
<_><rects><_>6 11 2 1 -2.0</_><_>8 11 2 1 1.0</_><_>4 12 2 1 1.0</_></rects></_>
<_><rects><_>0 0 4 3 -1.0</_><_>0 1 4 1 3.0</_></rects></_>
<_><rects><_>16 13 2 1 -2.0</_><_>16 12 2 1 1.0</_><_>15 15 2 1 1.0</_></rects></_>
<_><rects><_>14 4 6 10 -2.0</_><_>16 4 2 10 3.0</_><_>16 3 2 10 3.0</_></rects></_>
<_><rects><_>12 15 1 1 -1.0</_><_>12 16 1 1 1.0</_></rects></_>
<_><rects><_>0 4 3 4 -1.0</_><_>0 5 3 2 2.0</_></rects></_>
<_><rects><_>1 3 6 6 -1.0</_><_>0 3 2 3 3.0</_><_>2 6 2 3 3.0</_></rects></_>
<_><rects><_>5 6 3 2 -1.0</_><_>5 7 3 1 2.0</_></rects></_>
<_><rects><_>3 14 4 6 -1.0</_><_>3 14 2 3 2.0</_><_>5 17 2 3 2.0</_></rects></_>
<_><rects><_>4 3 6 4 -1.0</_><_>1 4 3 4 1.0</_><_>10 2 3 4 1.0</_></rects></_>
<_><rects><_>2 8 1 5 -12.0</_><_>1 15 2 5 3.0</_><_>2 15 3 5 2.0</_></rects></_>
<_><rects><_>9 11 2 3 -1.0</_><_>9 12 2 1 3.0</_></rects></_>
<_><rects><_>4 4 12 3 -2.0</_><_>5 0 12 3 1.0</_><_>4 5 12 3 1.0</_></rects></_>
<_><rects><_>3 13 3 1 -12.0</_><_>3 12 3 3 2.0</_><_>3 12 3 2 3.0</_></rects></_>
<_><rects><_>7 4 1 5 -2.0</_><_>6 4 1 5 1.0</_><_>8 4 1 5 1.0</_></rects></_>
<_><rects><_>8 8 2 4 -8.0</_><_>6 9 4 8 1.0</_><_>8 9 4 8 1.0</_></rects></_>
<_><rects><_>5 4 7 2 -2.0</_><_>5 2 7 2 1.0</_><_>5 7 7 2 1.0</_></rects></_>
<_><rects><_>12 2 3 3 -1.0</_><_>12 3 3 1 3.0</_></rects></_>
<_><rects><_>12 4 6 8 -1.0</_><_>12 7 6 4 2.0</_></rects></_>
<_><rects><_>9 1 3 4 -2.0</_><_>10 1 1 4 3.0</_><_>10 1 1 4 3.0</_></rects></_>
<_><rects><_>2 16 6 4 -1.0</_><_>5 16 3 2 2.0</_><_>2 18 3 2 2.0</_></rects></_>
<_><rects><_>4 17 2 1 -4.0</_><_>5 15 2 2 1.0</_><_>3 15 2 2 1.0</_></rects></_>
<_><rects><_>2 16 6 4 -1.0</_><_>5 16 3 2 2.0</_><_>2 18 3 2 2.0</_></rects></_>
<_><rects><_>13 10 1 1 -4.0</_><_>14 10 1 2 1.0</_><_>14 10 1 2 1.0</_></rects></_>
<_><rects><_>11 8 3 4 -1.0</_><_>11 8 1 4 3.0</_></rects></_>
<_><rects><_>6 3 2 4 -2.0</_><_>9 4 2 4 1.0</_><_>10 2 2 4 1.0</_></rects></_>
<_><rects><_>12 9 1 1 -2.0</_><_>11 8 1 1 1.0</_><_>13 10 1 1 1.0</_></rects></_>
<_><rects><_>5 7 12 1 -1.0</_><_>7 5 3 1 2.0</_><_>7 6 6 1 1.0</_></rects></_>
<_><rects><_>14 6 4 3 -2.0</_><_>11 3 4 3 1.0</_><_>14 10 4 3 1.0</_></rects></_>
<_><rects><_>4 15 4 2 -1.0</_><_>4 15 2 1 2.0</_><_>6 16 2 1 2.0</_></rects></_>
<_><rects><_>11 0 8 2 -1.0</_><_>16 0 4 1 2.0</_><_>10 1 4 2 1.0</_></rects></_>
<_><rects><_>2 3 4 13 -1.0</_><_>4 4 2 13 2.0</_></rects></_>
<_><rects><_>10 4 3 4 -1.0</_><_>9 5 1 1 6.0</_><_>10 5 1 1 6.0</_></rects></_>
<_><rects><_>4 3 3 3 -2.0</_><_>4 4 3 1 3.0</_><_>4 4 3 1 3.0</_></rects></_>
<_><rects><_>3 7 4 6 -1.0</_><_>5 11 2 4 3.0</_></rects></_>
<_><rects><_>8 9 1 2 -4.0</_><_>9 10 2 2 1.0</_><_>7 9 1 2 2.0</_></rects></_>
<_><rects><_>7 4 7 3 -4.0</_><_>7 4 7 6 1.0</_><_>6 0 7 6 1.0</_></rects></_>
<_><rects><_>9 8 2 1 -4.0</_><_>9 9 2 1 2.0</_><_>9 7 2 2 1.0</_></rects></_>
<_><rects><_>15 15 2 1 -2.0</_><_>15 14 2 1 1.0</_><_>14 17 2 1 1.0</_></rects></_>
<_><rects><_>14 15 2 1 -2.0</_><_>13 15 2 1 1.0</_><_>16 15 2 1 1.0</_></rects></_>
<_><rects><_>17 8 3 2 -1.0</_><_>17 9 3 1 1.0</_><_>17 9 3 1 1.0</_></rects></_>
<_><rects><_>11 6 1 2 -2.0</_><_>12 6 1 2 1.0</_><_>10 6 1 2 1.0</_></rects></_>
<_><rects><_>11 6 1 1 -1.0</_><_>6 8 1 1 1.0</_></rects></_>
<_><rects><_>10 4 4 4 -1.0</_><_>10 5 4 2 2.0</_></rects></_>
<_><rects><_>3 13 1 3 -2.0</_><_>3 15 1 1 3.0</_><_>3 13 1 1 3.0</_></rects></_>
<_><rects><_>2 5 3 14 -1.0</_><_>3 4 1 7 3.0</_><_>4 10 1 7 3.0</_></rects></_>
<_><rects><_>4 5 5 9 -1.0</_><_>4 8 5 3 3.0</_></rects></_>
<_><rects><_>11 14 1 1 -2.0</_><_>11 13 1 1 1.0</_><_>11 15 1 1 1.0</_></rects></_>
<_><rects><_>11 15 1 1 -1.0</_><_>11 16 1 1 1.0</_></rects></_>
<_><rects><_>10 13 4 3 -1.0</_><_>10 14 4 1 3.0</_></rects></_>
<_><rects><_>4 16 1 1 -2.0</_><_>3 14 1 1 1.0</_><_>5 17 1 1 1.0</_></rects></_>
<_><rects><_>2 11 2 4 -1.0</_><_>4 11 1 2 2.0</_><_>4 13 1 2 2.0</_></rects></_>
<_><rects><_>4 16 1 1 -2.0</_><_>4 16 1 1 1.0</_><_>5 18 1 1 1.0</_></rects></_>
<_><rects><_>3 8 12 3 -2.0</_><_>3 9 12 1 3.0</_><_>3 9 12 1 3.0</_></rects></_>
<_><rects><_>8 3 4 15 -2.0</_><_>8 8 4 5 3.0</_><_>8 8 4 5 3.0</_></rects></_>
<_><rects><_>9 6 3 4 -1.0</_><_>9 7 3 2 2.0</_></rects></_>
<_><rects><_>15 15 2 1 -2.0</_><_>15 14 2 1 1.0</_><_>14 17 2 1 1.0</_></rects></_>
<_><rects><_>18 0 2 7 -1.0</_><_>18 0 1 7 2.0</_></rects></_>
<_><rects><_>15 15 1 1 -6.0</_><_>13 14 3 1 1.0</_><_>15 17 1 1 3.0</_></rects></_>
<_><rects><_>14 16 6 4 -1.0</_><_>14 16 3 2 2.0</_><_>17 18 3 2 2.0</_></rects></_>
<_><rects><_>10 11 4 2 -1.0</_><_>10 11 2 1 2.0</_><_>12 12 2 1 2.0</_></rects></_>
<_><rects><_>12 14 1 4 -1.0</_><_>12 17 1 2 2.0</_></rects></_>
<_><rects><_>7 15 1 1 -2.0</_><_>7 14 1 1 1.0</_><_>7 16 1 1 1.0</_></rects></_>
<_><rects><_>3 10 5 6 -2.0</_><_>3 12 5 2 3.0</_><_>3 12 5 2 3.0</_></rects></_>
<_><rects><_>9 14 4 3 -2.0</_><_>9 15 4 1 3.0</_><_>9 15 4 1 3.0</_></rects></_>
<_><rects><_>5 2 3 4 -2.0</_><_>6 2 1 4 3.0</_><_>6 2 1 4 3.0</_></rects></_>
<_><rects><_>14 5 3 12 -1.0</_><_>12 9 3 6 1.0</_><_>15 9 3 6 1.0</_></rects></_>
<_><rects><_>11 14 1 4 -1.0</_><_>10 16 1 2 1.0</_><_>12 17 1 2 1.0</_></rects></_>
<_><rects><_>8 5 1 3 -2.0</_><_>9 5 1 3 1.0</_><_>9 5 1 3 1.0</_></rects></_>
<_><rects><_>2 3 12 6 -1.0</_><_>2 3 6 3 2.0</_><_>8 6 6 3 2.0</_></rects></_>
<_><rects><_>9 5 2 2 -1.0</_><_>13 8 1 1 4.0</_></rects></_>
<_><rects><_>13 1 3 4 -1.0</_><_>13 3 3 1 4.0</_></rects></_>
<_><rects><_>13 3 3 3 -1.0</_><_>13 4 3 1 3.0</_></rects></_>
<_><rects><_>11 4 1 1 -2.0</_><_>10 5 1 1 1.0</_><_>12 4 1 1 1.0</_></rects></_>
<_><rects><_>4 15 2 1 -2.0</_><_>5 16 2 1 1.0</_><_>4 16 2 1 1.0</_></rects></_>
<_><rects><_>6 4 9 2 -12.0</_><_>5 3 9 6 2.0</_><_>4 0 9 4 3.0</_></rects></_>
<_><rects><_>4 1 6 8 -1.0</_><_>6 1 2 8 3.0</_></rects></_>
<_><rects><_>8 12 3 6 -1.0</_><_>9 12 1 6 3.0</_></rects></_>
<_><rects><_>2 7 8 3 -2.0</_><_>3 9 8 3 1.0</_><_>2 4 8 3 1.0</_></rects></_>
<_><rects><_>8 8 3 4 -2.0</_><_>9 8 1 4 3.0</_><_>9 8 1 4 3.0</_></rects></_>
<_><rects><_>8 7 3 5 -1.0</_><_>9 7 1 5 3.0</_></rects></_>
<_><rects><_>11 9 1 3 -4.0</_><_>10 9 1 3 2.0</_><_>12 9 2 3 1.0</_></rects></_>
<_><rects><_>13 8 3 2 -2.0</_><_>14 8 1 2 3.0</_><_>14 8 1 2 3.0</_></rects></_>
<_><rects><_>13 10 1 1 -8.0</_><_>13 10 2 2 1.0</_><_>14 10 1 2 2.0</_></rects></_>
<_><rects><_>13 1 4 2 -8.0</_><_>4 0 8 4 1.0</_><_>16 0 4 2 4.0</_></rects></_>
<_><rects><_>8 13 1 6 -2.0</_><_>9 13 1 6 1.0</_><_>7 13 1 6 1.0</_></rects></_>
<_><rects><_>14 0 4 6 -4.0</_><_>3 0 8 6 1.0</_><_>16 0 4 3 4.0</_></rects></_>
<_><rects><_>1 10 14 4 -1.0</_><_>8 11 7 4 2.0</_></rects></_>
<_><rects><_>5 0 1 5 -1.0</_><_>4 2 1 5 1.0</_></rects></_>
<_><rects><_>7 1 4 1 -1.0</_><_>8 1 1 1 2.0</_><_>8 1 2 1 1.0</_></rects></_>
<_><rects><_>1 8 16 4 -1.0</_><_>10 9 8 2 4.0</_></rects></_>
<_><rects><_>9 3 2 8 -1.0</_><_>8 3 1 4 2.0</_><_>9 7 1 4 2.0</_></rects></_>
<_><rects><_>1 9 4 2 -1.0</_><_>1 10 2 1 2.0</_><_>1 11 4 1 1.0</_></rects></_>
<_><rects><_>4 6 6 2 -1.0</_><_>6 8 2 1 6.0</_></rects></_>
<_><rects><_>2 6 3 8 -1.0</_><_>4 7 3 4 2.0</_></rects></_>
<_><rects><_>9 9 3 3 -1.0</_><_>10 9 1 3 3.0</_></rects></_>
<_><rects><_>9 11 5 9 -2.0</_><_>9 14 5 6 3.0</_></rects></_>
<_><rects><_>10 6 3 4 -1.0</_><_>11 6 1 4 3.0</_></rects></_>
<_><rects><_>3 0 1 2 -1.0</_><_>2 1 2 1 1.0</_></rects></_>
<_><rects><_>6 9 2 1 -1.0</_><_>4 10 2 1 1.0</_></rects></_>
<_><rects><_>1 0 2 1 -2.0</_><_>3 2 2 2 1.0</_></rects></_>
<_><rects><_>11 0 1 1 -2.0</_><_>10 0 1 1 1.0</_><_>13 1 1 1 1.0</_></rects></_>
<_><rects><_>1 0 8 2 -1.0</_><_>0 0 4 1 2.0</_><_>8 2 4 2 1.0</_></rects></_>
<_><rects><_>14 7 6 6 -2.0</_><_>16 10 2 3 6.0</_><_>16 7 2 6 3.0</_></rects></_>
<_><rects><_>9 8 2 3 -1.0</_><_>9 9 2 1 3.0</_></rects></_>
<_><rects><_>12 4 4 3 -2.0</_><_>12 7 4 1 3.0</_><_>11 7 4 1 3.0</_></rects></_>
<_><rects><_>5 10 1 1 -4.0</_><_>6 9 2 1 1.0</_><_>4 12 1 1 2.0</_></rects></_>
<_><rects><_>8 10 3 3 -1.0</_><_>8 11 3 1 3.0</_></rects></_>
<_><rects><_>10 9 4 1 -1.0</_><_>10 8 2 1 2.0</_></rects></_>
<_><rects><_>6 10 4 2 -1.0</_><_>7 10 2 2 1.0</_><_>7 10 2 2 1.0</_></rects></_>
<_><rects><_>8 0 4 8 -1.0</_><_>11 0 2 4 2.0</_><_>6 3 2 8 1.0</_></rects></_>
<_><rects><_>5 9 1 1 -4.0</_><_>4 9 2 1 1.0</_><_>7 8 1 1 2.0</_></rects></_>
<_><rects><_>7 4 2 5 -2.0</_><_>5 5 2 5 1.0</_><_>9 4 2 5 1.0</_></rects></_>
<_><rects><_>4 6 3 3 -2.0</_><_>3 9 3 3 1.0</_><_>4 5 3 3 1.0</_></rects></_>
<_><rects><_>6 4 6 3 -1.0</_><_>7 4 3 3 1.0</_><_>7 4 3 3 1.0</_></rects></_>
<_><rects><_>6 4 12 4 -2.0</_><_>11 3 4 12 1.0</_><_>11 5 4 4 3.0</_></rects></_>
<_><rects><_>5 11 1 1 -2.0</_><_>4 12 1 1 1.0</_><_>6 10 1 1 1.0</_></rects></_>
<_><rects><_>6 4 3 11 -1.0</_><_>3 6 3 11 1.0</_></rects></_>
<_><rects><_>12 1 3 2 -1.0</_><_>12 2 3 1 1.0</_><_>12 2 3 1 1.0</_></rects></_>
<_><rects><_>0 12 4 8 -1.0</_><_>0 12 2 4 2.0</_><_>2 16 2 4 2.0</_></rects></_>
<_><rects><_>11 6 3 2 -1.0</_><_>6 8 1 2 3.0</_></rects></_>
<_><rects><_>11 0 8 2 -2.0</_><_>16 0 4 1 4.0</_><_>4 2 8 2 1.0</_></rects></_>
<_><rects><_>8 16 3 3 -2.0</_><_>8 17 3 1 3.0</_><_>8 17 3 1 3.0</_></rects></_>
<_><rects><_>8 14 3 3 -2.0</_><_>8 15 3 1 3.0</_><_>8 15 3 1 3.0</_></rects></_>
<_><rects><_>9 16 2 3 -1.0</_><_>9 15 2 1 3.0</_></rects></_>
<_><rects><_>13 12 6 8 -1.0</_><_>12 12 3 4 2.0</_><_>16 16 3 4 2.0</_></rects></_>
<_><rects><_>6 1 4 3 -8.0</_><_>0 0 4 1 12.0</_><_>12 1 8 2 3.0</_></rects></_>
<_><rects><_>5 15 2 5 -4.0</_><_>9 13 4 5 1.0</_><_>0 13 2 5 2.0</_></rects></_>
<_><rects><_>6 4 8 12 -1.0</_><_>11 4 4 6 2.0</_><_>6 11 4 6 2.0</_></rects></_>
<_><rects><_>6 4 8 12 -1.0</_><_>5 4 4 6 2.0</_><_>10 10 4 6 2.0</_></rects></_>
<_><rects><_>12 7 7 2 -2.0</_><_>11 4 7 4 1.0</_></rects></_>
<_><rects><_>13 13 2 6 -1.0</_><_>13 13 1 3 2.0</_><_>14 17 1 3 2.0</_></rects></_>
<_><rects><_>15 12 4 4 -1.0</_><_>15 13 4 2 1.0</_><_>15 13 4 2 1.0</_></rects></_>
<_><rects><_>14 12 6 6 -1.0</_><_>14 11 3 3 2.0</_><_>17 17 3 3 2.0</_></rects></_>
<_><rects><_>11 9 6 1 -2.0</_><_>11 8 6 1 1.0</_><_>11 11 6 1 1.0</_></rects></_>
<_><rects><_>6 1 4 18 -1.0</_><_>6 5 4 6 3.0</_></rects></_>
<_><rects><_>12 6 4 2 -1.0</_><_>11 5 4 2 1.0</_></rects></_>
<_><rects><_>9 9 5 3 -2.0</_><_>9 10 5 1 3.0</_><_>9 10 5 1 3.0</_></rects></_>
<_><rects><_>9 12 5 3 -1.0</_><_>9 13 5 1 3.0</_></rects></_>
<_><rects><_>11 9 1 2 -2.0</_><_>10 9 1 2 1.0</_><_>12 9 1 2 1.0</_></rects></_>
<_><rects><_>1 9 8 8 -1.0</_><_>0 8 4 4 2.0</_><_>5 11 4 4 2.0</_></rects></_>
<_><rects><_>1 6 1 7 -4.0</_><_>0 6 1 7 2.0</_><_>0 9 2 7 1.0</_></rects></_>
<_><rects><_>8 9 4 2 -4.0</_><_>8 7 4 2 2.0</_><_>6 10 8 2 1.0</_></rects></_>
<_><rects><_>8 11 2 8 -1.0</_><_>9 11 1 4 2.0</_><_>8 15 1 4 2.0</_></rects></_>
<_><rects><_>13 15 4 4 -1.0</_><_>13 15 2 2 2.0</_><_>15 18 2 2 2.0</_></rects></_>
<_><rects><_>3 7 6 1 -2.0</_><_>4 6 6 1 1.0</_><_>3 6 6 1 1.0</_></rects></_>
<_><rects><_>14 12 6 8 -1.0</_><_>14 12 3 4 2.0</_><_>17 16 3 4 2.0</_></rects></_>
<_><rects><_>14 15 6 4 -2.0</_><_>18 15 2 4 3.0</_><_>14 14 2 4 3.0</_></rects></_>
<_><rects><_>15 16 3 2 -1.0</_><_>13 15 3 2 1.0</_></rects></_>
<_><rects><_>18 2 2 1 -1.0</_><_>17 0 2 1 1.0</_></rects></_>
<_><rects><_>16 2 4 2 -2.0</_><_>15 0 4 2 1.0</_><_>16 5 4 2 1.0</_></rects></_>
<_><rects><_>17 9 3 4 -1.0</_><_>17 9 3 2 1.0</_><_>16 13 3 2 1.0</_></rects></_>
<_><rects><_>17 12 2 2 -2.0</_><_>17 9 2 2 1.0</_><_>16 14 2 2 1.0</_></rects></_>
<_><rects><_>18 7 1 5 -1.0</_><_>19 10 1 5 1.0</_></rects></_>
<_><rects><_>9 7 8 10 -1.0</_><_>14 4 4 5 2.0</_><_>9 10 4 10 1.0</_></rects></_>
<_><rects><_>9 4 3 1 -2.0</_><_>10 4 1 2 3.0</_></rects></_>
<_><rects><_>7 6 3 3 -2.0</_><_>8 6 1 3 3.0</_><_>8 6 1 3 3.0</_></rects></_>
<_><rects><_>4 3 10 4 -1.0</_><_>4 7 10 2 2.0</_></rects></_>
<_><rects><_>8 6 1 5 -4.0</_><_>7 6 1 5 2.0</_><_>9 6 2 5 1.0</_></rects></_>
<_><rects><_>5 2 12 4 -1.0</_><_>11 3 3 4 4.0</_></rects></_>
<_><rects><_>1 2 9 18 -1.0</_><_>0 10 9 6 3.0</_></rects></_>
<_><rects><_>1 8 8 6 -1.0</_><_>0 7 4 3 2.0</_><_>5 10 4 3 2.0</_></rects></_>
<_><rects><_>2 8 6 3 -1.0</_><_>4 6 2 3 3.0</_></rects></_>
<_><rects><_>7 18 7 1 -2.0</_><_>7 17 7 1 1.0</_><_>7 19 7 1 1.0</_></rects></_>
<_><rects><_>10 18 3 2 -2.0</_><_>11 18 1 2 3.0</_><_>11 18 1 2 3.0</_></rects></_>
<_><rects><_>10 10 3 8 -1.0</_><_>12 17 1 2 12.0</_></rects></_>
<_><rects><_>9 5 2 8 -1.0</_><_>9 5 1 4 4.0</_></rects></_>
<_><rects><_>9 7 3 3 -2.0</_><_>9 8 3 1 3.0</_><_>9 8 3 1 3.0</_></rects></_>
<_><rects><_>10 9 3 4 -2.0</_><_>11 11 6 2 1.0</_><_>6 11 6 2 1.0</_></rects></_>
<_><rects><_>8 13 3 4 -2.0</_><_>10 13 1 4 3.0</_><_>8 13 1 4 3.0</_></rects></_>
<_><rects><_>10 0 3 2 -1.0</_><_>11 0 1 2 3.0</_></rects></_>
<_><rects><_>4 13 3 6 -1.0</_><_>6 13 1 3 3.0</_><_>4 17 1 3 3.0</_></rects></_>
<_><rects><_>2 3 10 14 -1.0</_><_>1 3 5 7 2.0</_><_>7 10 5 7 2.0</_></rects></_>
<_><rects><_>6 11 3 1 -1.0</_><_>6 11 1 1 3.0</_></rects></_>
<_><rects><_>4 8 6 4 -1.0</_><_>6 8 2 4 3.0</_></rects></_>
<_><rects><_>1 11 4 2 -1.0</_><_>5 11 1 2 4.0</_></rects></_>
<_><rects><_>5 14 2 6 -1.0</_><_>5 14 1 3 2.0</_><_>6 16 1 3 2.0</_></rects></_>
<_><rects><_>8 14 3 6 -1.0</_><_>7 15 2 3 3.0</_></rects></_>
<_><rects><_>13 11 6 4 -1.0</_><_>13 13 6 1 4.0</_></rects></_>
<_><rects><_>1 1 8 2 -1.0</_><_>1 2 8 1 2.0</_></rects></_>
<_><rects><_>2 0 5 1 -2.0</_><_>6 2 5 2 1.0</_></rects></_>
<_><rects><_>0 2 4 2 -2.0</_><_>1 0 4 2 1.0</_><_>0 4 4 2 1.0</_></rects></_>
<_><rects><_>0 11 4 4 -1.0</_><_>1 15 4 2 2.0</_></rects></_>
<_><rects><_>1 9 8 6 -1.0</_><_>0 8 4 3 2.0</_><_>5 11 4 3 2.0</_></rects></_>
<_><rects><_>1 10 6 8 -1.0</_><_>4 12 3 4 2.0</_><_>0 15 3 4 2.0</_></rects></_>
<_><rects><_>19 0 1 3 -1.0</_><_>18 1 1 3 1.0</_></rects></_>
<_><rects><_>8 1 4 1 -2.0</_><_>10 0 8 1 1.0</_></rects></_>
<_><rects><_>10 2 10 12 -1.0</_><_>9 6 10 6 1.0</_><_>6 7 10 6 1.0</_></rects></_>
<_><rects><_>7 6 4 3 -1.0</_><_>8 6 2 3 2.0</_></rects></_>
<_><rects><_>8 2 8 3 -1.0</_><_>9 4 4 3 2.0</_></rects></_>
<_><rects><_>12 7 1 5 -1.0</_><_>13 8 1 5 1.0</_></rects></_>
<_><rects><_>10 6 2 3 -1.0</_><_>10 7 2 1 3.0</_></rects></_>
<_><rects><_>10 8 4 1 -1.0</_><_>11 8 2 1 1.0</_><_>11 8 2 1 1.0</_></rects></_>
<_><rects><_>12 7 5 2 -1.0</_><_>11 6 5 1 2.0</_></rects></_>
<_><rects><_>8 11 3 8 -1.0</_><_>10 11 1 4 3.0</_><_>8 15 1 4 3.0</_></rects></_>
<_><rects><_>2 14 2 1 -2.0</_><_>2 13 2 1 1.0</_><_>3 16 2 1 1.0</_></rects></_>
<_><rects><_>13 3 2 12 -1.0</_><_>15 1 1 6 4.0</_></rects></_>
<_><rects><_>16 12 2 1 -2.0</_><_>17 10 2 1 1.0</_><_>15 13 2 1 1.0</_></rects></_>
<_><rects><_>15 10 4 1 -2.0</_><_>15 11 4 1 1.0</_><_>16 12 4 1 1.0</_></rects></_>
<_><rects><_>4 11 1 2 -2.0</_><_>5 11 1 2 1.0</_><_>5 11 1 2 1.0</_></rects></_>
<_><rects><_>9 0 5 18 -2.0</_><_>8 3 5 6 3.0</_><_>11 3 5 6 3.0</_></rects></_>
<_><rects><_>1 8 16 4 -1.0</_><_>9 5 8 4 2.0</_></rects></_>
<_><rects><_>14 6 2 3 -4.0</_><_>11 4 4 3 1.0</_><_>14 8 2 3 2.0</_></rects></_>
<_><rects><_>3 5 5 4 -1.0</_><_>3 6 5 1 4.0</_></rects></_>
<_><rects><_>5 6 7 2 -2.0</_><_>5 6 7 2 1.0</_><_>5 7 7 1 2.0</_></rects></_>
<_><rects><_>1 6 9 2 -1.0</_><_>1 6 3 1 3.0</_><_>4 7 3 1 3.0</_></rects></_>
<_><rects><_>3 14 4 6 -1.0</_><_>5 14 2 3 2.0</_><_>3 17 2 3 2.0</_></rects></_>
<_><rects><_>4 17 2 2 -1.0</_><_>5 17 1 1 2.0</_><_>5 19 1 1 2.0</_></rects></_>
<_><rects><_>10 5 1 1 -8.0</_><_>10 6 1 1 4.0</_><_>8 5 4 1 1.0</_></rects></_>
<_><rects><_>13 7 6 4 -1.0</_><_>13 7 3 2 2.0</_><_>16 7 3 4 1.0</_></rects></_>
<_><rects><_>12 7 3 3 -2.0</_><_>13 8 1 1 9.0</_><_>13 9 1 1 9.0</_></rects></_>
<_><rects><_>1 4 14 4 -1.0</_><_>1 4 7 2 2.0</_><_>9 6 7 2 2.0</_></rects></_>
<_><rects><_>11 10 3 8 -1.0</_><_>11 12 3 4 1.0</_><_>12 12 3 4 1.0</_></rects></_>
<_><rects><_>10 7 2 3 -1.0</_><_>10 8 2 1 3.0</_></rects></_>
<_><rects><_>11 5 6 6 -2.0</_><_>11 7 6 2 3.0</_><_>12 8 6 2 3.0</_></rects></_>
<_><rects><_>10 18 6 2 -1.0</_><_>12 18 3 1 2.0</_><_>10 19 3 1 2.0</_></rects></_>
<_><rects><_>19 0 1 2 -2.0</_><_>15 0 1 2 1.0</_><_>17 1 1 2 1.0</_></rects></_>
<_><rects><_>14 1 1 6 -1.0</_><_>15 4 1 3 2.0</_></rects></_>
<_><rects><_>3 10 1 6 -2.0</_><_>0 12 1 6 1.0</_><_>6 10 1 6 1.0</_></rects></_>
<_><rects><_>4 18 6 2 -1.0</_><_>5 18 3 1 2.0</_><_>6 19 3 1 2.0</_></rects></_>
<_><rects><_>5 12 10 8 -1.0</_><_>5 12 5 8 2.0</_></rects></_>
<_><rects><_>12 6 4 3 -1.0</_><_>12 7 4 1 3.0</_></rects></_>
<_><rects><_>8 10 5 1 -4.0</_><_>8 9 5 1 2.0</_><_>8 10 5 2 1.0</_></rects></_>
<_><rects><_>7 4 3 3 -2.0</_><_>4 5 3 3 1.0</_><_>10 7 3 3 1.0</_></rects></_>
<_><rects><_>9 6 3 1 -4.0</_><_>7 7 6 1 1.0</_><_>9 5 3 1 2.0</_></rects></_>
<_><rects><_>1 6 2 6 -1.0</_><_>1 11 1 3 4.0</_></rects></_>
<_><rects><_>5 5 6 4 -1.0</_><_>6 4 3 4 1.0</_><_>7 6 3 4 1.0</_></rects></_>
<_><rects><_>8 10 4 3 -1.0</_><_>8 11 4 1 3.0</_></rects></_>
<_><rects><_>7 13 6 3 -1.0</_><_>7 14 6 1 3.0</_></rects></_>
<_><rects><_>7 14 4 1 -2.0</_><_>7 13 4 1 1.0</_><_>7 15 4 1 1.0</_></rects></_>
<_><rects><_>9 5 6 7 -1.0</_><_>14 3 3 7 1.0</_><_>5 9 3 7 1.0</_></rects></_>
<_><rects><_>3 6 3 2 -2.0</_><_>6 8 1 1 6.0</_><_>5 7 2 1 3.0</_></rects></_>
<_><rects><_>8 7 6 5 -2.0</_><_>10 7 2 5 3.0</_><_>10 7 2 5 3.0</_></rects></_>
<_><rects><_>8 17 3 2 -1.0</_><_>9 17 1 2 3.0</_></rects></_>
<_><rects><_>6 5 8 3 -1.0</_><_>6 0 8 3 1.0</_></rects></_>
<_><rects><_>13 7 3 3 -2.0</_><_>13 8 3 1 3.0</_><_>13 8 3 1 3.0</_></rects></_>
<_><rects><_>19 0 1 1 -4.0</_><_>16 0 1 2 1.0</_><_>17 3 1 1 2.0</_></rects></_>
<_><rects><_>6 1 6 6 -2.0</_><_>6 3 6 2 3.0</_><_>7 3 6 2 3.0</_></rects></_>
<_><rects><_>17 0 1 4 -1.0</_><_>19 3 1 4 1.0</_></rects></_>
<_><rects><_>3 0 4 1 -2.0</_><_>2 1 4 1 1.0</_><_>3 1 4 1 1.0</_></rects></_>
<_><rects><_>5 1 12 2 -2.0</_><_>15 0 4 2 3.0</_><_>2 0 4 2 3.0</_></rects></_>
<_><rects><_>1 0 2 3 -1.0</_><_>1 1 1 3 1.0</_><_>1 3 1 3 1.0</_></rects></_>
<_><rects><_>18 6 2 1 -4.0</_><_>18 4 2 2 1.0</_><_>18 7 2 1 2.0</_></rects></_>
<_><rects><_>15 1 4 15 -2.0</_><_>15 7 4 5 3.0</_><_>16 8 4 5 3.0</_></rects></_>
<_><rects><_>18 6 2 6 -1.0</_><_>18 6 1 3 2.0</_><_>19 9 1 3 2.0</_></rects></_>
<_><rects><_>9 1 8 10 -1.0</_><_>7 3 8 5 2.0</_></rects></_>
<_><rects><_>8 5 6 4 -1.0</_><_>6 6 6 1 4.0</_></rects></_>
<_><rects><_>0 0 1 6 -4.0</_><_>2 0 2 12 1.0</_></rects></_>
<_><rects><_>10 15 4 2 -1.0</_><_>10 15 2 1 2.0</_><_>12 16 2 1 2.0</_></rects></_>
<_><rects><_>7 0 4 18 -2.0</_><_>8 3 4 6 3.0</_><_>6 4 4 6 3.0</_></rects></_>
<_><rects><_>10 14 1 1 -2.0</_><_>11 14 1 2 1.0</_></rects></_>
<_><rects><_>5 2 3 4 -2.0</_><_>6 2 1 4 3.0</_><_>6 2 1 4 3.0</_></rects></_>
<_><rects><_>15 0 5 7 -1.0</_><_>15 4 5 7 1.0</_></rects></_>
<_><rects><_>3 3 16 6 -1.0</_><_>2 3 8 3 2.0</_><_>11 6 8 3 2.0</_></rects></_>
<_><rects><_>10 14 3 3 -4.0</_><_>10 14 3 2 3.0</_><_>10 15 3 2 3.0</_></rects></_>
<_><rects><_>11 12 4 4 -1.0</_><_>10 12 4 2 2.0</_></rects></_>
<_><rects><_>3 6 4 1 -4.0</_><_>2 7 4 2 1.0</_><_>4 5 4 1 2.0</_></rects></_>
<_><rects><_>8 12 4 1 -2.0</_><_>8 11 4 1 1.0</_><_>8 13 4 1 1.0</_></rects></_>
<_><rects><_>8 10 3 2 -2.0</_><_>5 10 3 2 1.0</_><_>11 10 3 2 1.0</_></rects></_>
<_><rects><_>8 8 3 1 -1.0</_><_>8 10 3 1 1.0</_></rects></_>
<_><rects><_>3 10 2 3 -2.0</_><_>3 11 2 1 3.0</_><_>3 11 2 1 3.0</_></rects></_>
<_><rects><_>2 10 5 1 -4.0</_><_>2 8 5 2 1.0</_><_>1 11 5 1 2.0</_></rects></_>
<_><rects><_>6 5 12 7 -1.0</_><_>14 2 3 7 2.0</_><_>6 9 3 7 2.0</_></rects></_>
<_><rects><_>12 6 1 4 -4.0</_><_>13 5 2 8 1.0</_></rects></_>
<_><rects><_>8 4 3 4 -4.0</_><_>11 4 3 4 2.0</_><_>5 5 6 4 1.0</_></rects></_>
<_><rects><_>11 15 1 3 -4.0</_><_>10 13 1 3 2.0</_><_>10 9 1 6 1.0</_></rects></_>
<_><rects><_>3 0 12 3 -4.0</_><_>1 0 4 2 9.0</_><_>13 0 4 3 6.0</_></rects></_>
<_><rects><_>6 6 9 9 -2.0</_><_>9 9 3 3 9.0</_><_>9 9 3 3 9.0</_></rects></_>
<_><rects><_>10 3 7 16 -1.0</_><_>10 8 7 8 2.0</_></rects></_>
<_><rects><_>3 1 5 4 -1.0</_><_>3 3 5 1 2.0</_><_>4 3 5 1 2.0</_></rects></_>
<_><rects><_>9 11 2 3 -1.0</_><_>9 12 2 1 3.0</_></rects></_>
<_><rects><_>4 4 10 6 -1.0</_><_>4 4 5 3 2.0</_><_>8 7 5 3 2.0</_></rects></_>
<_><rects><_>13 14 2 2 -1.0</_><_>13 14 1 1 2.0</_><_>14 15 1 1 2.0</_></rects></_>
<_><rects><_>13 15 2 1 -4.0</_><_>13 16 2 1 2.0</_><_>12 14 4 1 1.0</_></rects></_>
<_><rects><_>11 7 6 8 -1.0</_><_>13 7 2 8 3.0</_></rects></_>
<_><rects><_>4 2 1 1 -1.0</_><_>5 1 1 1 1.0</_></rects></_>
<_><rects><_>2 5 4 10 -1.0</_><_>4 5 2 10 2.0</_></rects></_>
<_><rects><_>0 0 1 2 -2.0</_><_>1 1 2 2 1.0</_></rects></_>
<_><rects><_>12 17 1 1 -2.0</_><_>13 16 1 1 1.0</_><_>12 17 1 1 1.0</_></rects></_>
<_><rects><_>8 6 2 3 -2.0</_><_>8 7 2 1 3.0</_><_>8 7 2 1 3.0</_></rects></_>
<_><rects><_>6 0 6 8 -1.0</_><_>10 0 2 2 6.0</_><_>7 0 2 2 6.0</_></rects></_>
<_><rects><_>1 5 1 6 -2.0</_><_>0 10 2 2 3.0</_></rects></_>
<_><rects><_>1 11 2 2 -1.0</_><_>1 12 2 1 2.0</_></rects></_>
<_><rects><_>1 8 3 2 -1.0</_><_>0 8 1 2 3.0</_></rects></_>
<_><rects><_>9 17 4 1 -1.0</_><_>8 16 4 1 1.0</_></rects></_>
<_><rects><_>4 5 1 1 -2.0</_><_>4 4 1 1 1.0</_><_>4 6 1 1 1.0</_></rects></_>
<_><rects><_>13 17 1 1 -1.0</_><_>13 16 1 1 1.0</_></rects></_>
<_><rects><_>13 4 1 4 -1.0</_><_>12 4 1 2 2.0</_></rects></_>
<_><rects><_>12 0 1 4 -2.0</_><_>13 0 1 4 1.0</_><_>11 0 1 4 1.0</_></rects></_>
<_><rects><_>10 13 2 3 -2.0</_><_>10 14 2 1 3.0</_><_>9 14 2 1 3.0</_></rects></_>
<_><rects><_>8 12 4 3 -1.0</_><_>8 13 4 1 3.0</_></rects></_>
<_><rects><_>12 10 6 2 -2.0</_><_>13 10 2 2 3.0</_><_>15 10 2 2 3.0</_></rects></_>
<_><rects><_>1 10 15 1 -8.0</_><_>7 10 5 4 3.0</_><_>8 11 5 2 6.0</_></rects></_>
<_><rects><_>3 3 3 3 -2.0</_><_>3 4 3 1 3.0</_><_>4 4 3 1 3.0</_></rects></_>
<_><rects><_>5 11 2 1 -1.0</_><_>6 10 1 1 1.0</_><_>5 12 1 1 1.0</_></rects></_>
<_><rects><_>3 3 2 2 -1.0</_><_>3 3 2 1 2.0</_></rects></_>
<_><rects><_>2 0 4 9 -1.0</_><_>1 4 4 3 3.0</_></rects></_>
<_><rects><_>12 3 4 3 -4.0</_><_>12 4 4 1 6.0</_><_>12 3 4 2 3.0</_></rects></_>
<_><rects><_>4 7 3 1 -2.0</_><_>3 10 3 1 1.0</_><_>5 6 3 1 1.0</_></rects></_>
<_><rects><_>0 0 1 3 -2.0</_><_>1 1 1 3 1.0</_><_>1 0 1 3 1.0</_></rects></_>
<_><rects><_>0 4 1 14 -1.0</_><_>1 9 1 7 2.0</_></rects></_>
<_><rects><_>9 14 2 6 -1.0</_><_>10 14 1 3 2.0</_><_>9 17 1 3 2.0</_></rects></_>
<_><rects><_>12 18 5 1 -2.0</_><_>13 17 5 1 1.0</_><_>11 19 5 1 1.0</_></rects></_>
<_><rects><_>9 11 2 6 -8.0</_><_>6 11 4 4 3.0</_><_>12 15 2 2 12.0</_></rects></_>
<_><rects><_>13 18 4 1 -4.0</_><_>14 16 4 2 1.0</_><_>12 19 4 1 2.0</_></rects></_>
<_><rects><_>14 16 2 4 -1.0</_><_>13 16 2 2 1.0</_><_>15 18 1 2 2.0</_></rects></_>
<_><rects><_>5 6 5 5 -2.0</_><_>1 7 5 5 1.0</_><_>9 7 5 5 1.0</_></rects></_>
<_><rects><_>11 16 4 2 -1.0</_><_>11 16 2 1 2.0</_><_>13 17 2 1 2.0</_></rects></_>
<_><rects><_>13 7 3 2 -1.0</_><_>13 8 3 1 2.0</_></rects></_>
<_><rects><_>14 12 3 4 -4.0</_><_>16 15 3 4 2.0</_><_>13 9 3 8 1.0</_></rects></_>
<_><rects><_>6 6 4 4 -1.0</_><_>6 6 2 2 2.0</_><_>8 7 2 2 2.0</_></rects></_>
<_><rects><_>5 2 3 3 -2.0</_><_>5 3 3 1 3.0</_><_>5 3 3 1 3.0</_></rects></_>
<_><rects><_>3 4 6 3 -4.0</_><_>2 7 6 2 3.0</_><_>3 7 6 1 6.0</_></rects></_>
<_><rects><_>4 4 4 2 -1.0</_><_>4 5 4 1 2.0</_></rects></_>
<_><rects><_>4 7 2 1 -2.0</_><_>4 8 2 1 1.0</_><_>4 8 2 1 1.0</_></rects></_>
<_><rects><_>6 5 3 6 -4.0</_><_>7 9 3 2 6.0</_><_>5 6 3 4 3.0</_></rects></_>
<_><rects><_>15 10 1 2 -2.0</_><_>14 10 1 2 1.0</_><_>16 10 1 2 1.0</_></rects></_>
<_><rects><_>6 10 4 8 -3.0</_><_>6 11 4 6 2.0</_><_>6 12 4 4 3.0</_></rects></_>
<_><rects><_>5 7 2 4 -1.0</_><_>5 9 2 2 2.0</_></rects></_>
<_><rects><_>3 2 1 3 -1.0</_><_>2 4 1 3 1.0</_></rects></_>
<_><rects><_>10 3 1 1 -2.0</_><_>11 3 1 1 1.0</_><_>9 2 1 1 1.0</_></rects></_>
<_><rects><_>5 2 4 3 -2.0</_><_>5 3 4 1 3.0</_><_>5 3 4 1 3.0</_></rects></_>
<_><rects><_>8 9 4 4 -1.0</_><_>8 7 4 2 2.0</_></rects></_>
<_><rects><_>9 12 2 6 -1.0</_><_>10 12 1 3 2.0</_><_>9 15 1 3 2.0</_></rects></_>
<_><rects><_>4 4 10 6 -1.0</_><_>3 4 5 3 2.0</_><_>8 7 5 3 2.0</_></rects></_>
<_><rects><_>6 16 2 2 -1.0</_><_>6 16 1 1 2.0</_><_>7 17 1 1 2.0</_></rects></_>
<_><rects><_>8 7 2 2 -1.0</_><_>8 8 2 1 2.0</_></rects></_>
<_><rects><_>5 6 10 2 -2.0</_><_>4 8 10 2 1.0</_><_>6 9 10 2 1.0</_></rects></_>
<_><rects><_>9 6 3 2 -4.0</_><_>10 6 2 2 3.0</_><_>10 6 1 2 6.0</_></rects></_>
<_><rects><_>5 12 2 1 -1.0</_><_>6 11 1 1 1.0</_><_>5 13 1 1 1.0</_></rects></_>
<_><rects><_>7 12 3 3 -2.0</_><_>7 12 3 1 3.0</_><_>7 14 3 1 3.0</_></rects></_>
<_><rects><_>1 0 16 10 -1.0</_><_>9 0 8 5 2.0</_><_>0 5 8 5 2.0</_></rects></_>
<_><rects><_>8 11 2 3 -2.0</_><_>8 11 2 1 3.0</_><_>8 13 2 1 3.0</_></rects></_>
<_><rects><_>5 12 2 1 -2.0</_><_>6 11 1 1 2.0</_><_>5 13 2 1 1.0</_></rects></_>
<_><rects><_>13 11 2 1 -2.0</_><_>12 10 1 1 2.0</_><_>14 11 1 2 1.0</_></rects></_>
<_><rects><_>14 9 1 2 -1.0</_><_>13 9 1 1 2.0</_></rects></_>
<_><rects><_>10 14 3 1 -2.0</_><_>10 13 3 1 1.0</_><_>10 15 3 1 1.0</_></rects></_>
<_><rects><_>12 6 4 8 -1.0</_><_>14 11 2 2 8.0</_></rects></_>
<_><rects><_>14 11 2 1 -1.0</_><_>13 10 1 1 1.0</_><_>15 12 1 1 1.0</_></rects></_>
<_><rects><_>5 2 4 8 -1.0</_><_>9 1 2 2 4.0</_><_>10 2 2 2 4.0</_></rects></_>
<_><rects><_>14 12 3 1 -2.0</_><_>14 11 3 2 1.0</_></rects></_>
<_><rects><_>7 7 8 6 -1.0</_><_>10 10 2 2 6.0</_><_>10 8 2 2 6.0</_></rects></_>
<_><rects><_>4 11 2 1 -2.0</_><_>5 10 2 1 1.0</_><_>4 12 1 1 2.0</_></rects></_>
<_><rects><_>1 2 18 6 -2.0</_><_>6 6 6 2 9.0</_><_>7 6 6 2 9.0</_></rects></_>
<_><rects><_>7 8 8 2 -1.0</_><_>8 7 4 2 2.0</_></rects></_>
<_><rects><_>6 7 4 2 -1.0</_><_>7 7 2 2 2.0</_></rects></_>
<_><rects><_>1 0 18 12 -2.0</_><_>8 3 6 4 9.0</_><_>3 4 6 4 9.0</_></rects></_>
<_><rects><_>17 8 2 4 -1.0</_><_>16 3 1 4 1.0</_><_>18 7 1 4 1.0</_></rects></_>
<_><rects><_>12 2 3 3 -2.0</_><_>12 3 3 1 3.0</_><_>12 3 3 1 3.0</_></rects></_>
<_><rects><_>11 4 3 3 -4.0</_><_>8 3 3 3 2.0</_><_>12 6 6 3 1.0</_></rects></_>
<_><rects><_>6 5 2 4 -2.0</_><_>8 4 2 4 1.0</_><_>4 5 2 4 1.0</_></rects></_>
<_><rects><_>12 9 3 4 -1.0</_><_>10 8 3 4 1.0</_></rects></_>
<_><rects><_>7 0 4 5 -1.0</_><_>8 0 2 5 2.0</_></rects></_>
<_><rects><_>14 11 3 1 -1.0</_><_>13 9 3 1 1.0</_></rects></_>
<_><rects><_>13 11 3 2 -2.0</_><_>13 10 1 2 3.0</_><_>14 14 1 2 3.0</_></rects></_>
<_><rects><_>10 5 6 3 -2.0</_><_>10 5 6 2 3.0</_></rects></_>
<_><rects><_>14 12 2 1 -1.0</_><_>14 11 1 1 1.0</_><_>15 13 1 1 1.0</_></rects></_>
<_><rects><_>10 2 4 4 -4.0</_><_>5 2 4 4 2.0</_><_>12 6 8 4 1.0</_></rects></_>
<_><rects><_>10 9 3 2 -1.0</_><_>11 9 1 2 3.0</_></rects></_>
<_><rects><_>6 9 1 1 -2.0</_><_>7 8 1 1 1.0</_><_>7 8 1 1 1.0</_></rects></_>
<_><rects><_>7 8 6 1 -2.0</_><_>8 7 4 1 3.0</_></rects></_>
<_><rects><_>5 6 1 8 -1.0</_><_>5 10 1 2 4.0</_></rects></_>
<_><rects><_>6 16 6 1 -4.0</_><_>6 15 6 2 1.0</_><_>7 17 6 1 2.0</_></rects></_>
<_><rects><_>4 15 3 4 -1.0</_><_>4 16 3 1 4.0</_></rects></_>
<_><rects><_>1 3 1 2 -1.0</_><_>2 2 1 1 2.0</_></rects></_>
<_><rects><_>16 3 4 4 -1.0</_><_>16 4 4 2 2.0</_></rects></_>
<_><rects><_>0 0 18 6 -2.0</_><_>6 2 6 2 9.0</_><_>3 2 6 2 9.0</_></rects></_>
<_><rects><_>7 14 3 1 -2.0</_><_>7 13 3 1 1.0</_><_>7 15 3 1 1.0</_></rects></_>
<_><rects><_>11 4 2 2 -1.0</_><_>11 4 1 1 2.0</_><_>12 5 1 1 2.0</_></rects></_>
<_><rects><_>6 2 4 4 -4.0</_><_>12 0 4 4 2.0</_><_>0 6 8 4 1.0</_></rects></_>
<_><rects><_>13 4 2 3 -2.0</_><_>13 5 2 1 3.0</_><_>13 5 2 1 3.0</_></rects></_>
<_><rects><_>6 8 4 6 -2.0</_><_>7 6 2 4 3.0</_><_>8 9 2 2 6.0</_></rects></_>
<_><rects><_>2 0 6 12 -1.0</_><_>1 3 3 6 4.0</_></rects></_>
<_><rects><_>12 15 2 2 -1.0</_><_>12 15 1 1 2.0</_><_>13 16 1 1 2.0</_></rects></_>
<_><rects><_>15 12 2 3 -1.0</_><_>15 13 2 1 3.0</_></rects></_>
<_><rects><_>5 7 9 2 -1.0</_><_>6 7 6 1 3.0</_></rects></_>
<_><rects><_>11 14 6 4 -1.0</_><_>13 14 3 2 2.0</_><_>11 16 3 2 2.0</_></rects></_>
<_><rects><_>7 10 3 1 -1.0</_><_>8 10 1 1 3.0</_></rects></_>
<_><rects><_>5 11 2 1 -1.0</_><_>6 10 1 1 1.0</_><_>5 12 1 1 1.0</_></rects></_>
<_><rects><_>4 1 1 4 -4.0</_><_>4 4 2 4 1.0</_><_>3 4 2 4 1.0</_></rects></_>
<_><rects><_>17 2 3 3 -1.0</_><_>17 3 3 1 3.0</_></rects></_>
<_><rects><_>6 9 6 3 -1.0</_><_>5 8 6 1 3.0</_></rects></_>
<_><rects><_>8 6 4 4 -1.0</_><_>9 6 2 4 2.0</_></rects></_>
<_><rects><_>12 2 3 3 -4.0</_><_>12 3 3 2 3.0</_><_>12 3 3 1 6.0</_></rects></_>
<_><rects><_>15 0 3 3 -1.0</_><_>15 2 3 1 3.0</_></rects></_>
<_><rects><_>4 9 3 2 -2.0</_><_>6 9 1 2 3.0</_><_>4 9 1 2 3.0</_></rects></_>
<_><rects><_>3 2 1 1 -2.0</_><_>3 1 2 1 1.0</_></rects></_>
<_><rects><_>9 5 6 4 -1.0</_><_>10 4 3 4 2.0</_></rects></_>
<_><rects><_>3 1 6 4 -1.0</_><_>1 1 3 2 2.0</_><_>4 3 3 2 2.0</_></rects></_>
<_><rects><_>7 8 6 1 -2.0</_><_>8 7 4 1 3.0</_></rects></_>
<_><rects><_>15 4 2 10 -1.0</_><_>14 4 2 5 1.0</_><_>16 9 1 5 2.0</_></rects></_>
<_><rects><_>4 6 12 6 -1.0</_><_>4 9 12 2 3.0</_></rects></_>
<_><rects><_>7 8 6 1 -4.0</_><_>8 8 4 1 3.0</_><_>8 7 4 1 3.0</_></rects></_>
<_><rects><_>6 6 4 3 -1.0</_><_>7 6 2 3 2.0</_></rects></_>
<_><rects><_>11 14 1 3 -1.0</_><_>11 15 1 1 3.0</_></rects></_>
<_><rects><_>12 12 4 1 -3.0</_><_>12 9 2 3 1.0</_><_>14 13 2 1 3.0</_></rects></_>
<_><rects><_>13 7 2 2 -1.0</_><_>13 10 2 1 2.0</_></rects></_>
<_><rects><_>5 8 3 2 -1.0</_><_>5 7 3 1 1.0</_><_>5 9 3 1 1.0</_></rects></_>
<_><rects><_>7 9 3 2 -1.0</_><_>8 9 1 2 3.0</_></rects></_>
<_><rects><_>6 9 2 2 -1.0</_><_>7 10 1 2 1.0</_><_>5 8 1 2 1.0</_></rects></_>
<_><rects><_>9 7 3 2 -2.0</_><_>10 7 1 2 3.0</_><_>10 7 1 2 3.0</_></rects></_>
<_><rects><_>6 3 1 3 -2.0</_><_>7 3 1 3 1.0</_><_>5 3 1 3 1.0</_></rects></_>
<_><rects><_>3 15 2 2 -1.0</_><_>4 17 2 2 1.0</_></rects></_>
<_><rects><_>2 4 8 3 -1.0</_><_>1 7 8 3 1.0</_></rects></_>
<_><rects><_>0 12 4 8 -1.0</_><_>0 12 2 4 2.0</_><_>2 16 2 4 2.0</_></rects></_>
<_><rects><_>13 11 2 1 -2.0</_><_>13 10 1 2 1.0</_><_>14 12 1 1 2.0</_></rects></_>
<_><rects><_>3 16 2 2 -1.0</_><_>2 17 2 1 2.0</_></rects></_>
<_><rects><_>4 6 7 6 -4.0</_><_>4 7 7 4 3.0</_><_>4 7 7 4 3.0</_></rects></_>
<_><rects><_>0 11 4 3 -1.0</_><_>3 11 2 3 2.0</_></rects></_>
<_><rects><_>1 4 8 6 -1.0</_><_>2 8 8 3 2.0</_></rects></_>
<_><rects><_>3 1 3 1 -2.0</_><_>3 2 2 1 3.0</_></rects></_>
<_><rects><_>3 0 12 1 -2.0</_><_>6 1 8 1 3.0</_></rects></_>
<_><rects><_>4 1 12 6 -1.0</_><_>9 1 6 3 2.0</_><_>4 4 6 3 2.0</_></rects></_>
<_><rects><_>7 19 4 1 -2.0</_><_>3 19 4 1 1.0</_><_>13 19 4 1 1.0</_></rects></_>
<_><rects><_>0 7 10 12 -1.0</_><_>0 8 5 6 2.0</_><_>5 14 5 6 2.0</_></rects></_>
<_><rects><_>5 3 5 2 -1.0</_><_>10 5 5 2 1.0</_></rects></_>
<_><rects><_>17 3 1 1 -1.0</_><_>16 2 1 1 1.0</_></rects></_>
<_><rects><_>14 9 4 2 -1.0</_><_>13 8 4 2 1.0</_></rects></_>
<_><rects><_>15 6 2 10 -1.0</_><_>16 6 1 5 2.0</_><_>15 11 1 5 2.0</_></rects></_>
<_><rects><_>13 11 2 1 -2.0</_><_>12 10 2 1 1.0</_><_>14 12 1 1 2.0</_></rects></_>
<_><rects><_>12 7 3 2 -4.0</_><_>12 9 3 2 2.0</_><_>9 9 6 2 1.0</_></rects></_>
<_><rects><_>6 10 3 1 -1.0</_><_>7 10 1 1 3.0</_></rects></_>
<_><rects><_>6 10 3 2 -1.0</_><_>7 10 1 2 3.0</_></rects></_>
<_><rects><_>7 10 1 8 -2.0</_><_>7 12 1 4 2.0</_><_>7 13 2 4 1.0</_></rects></_>
<_><rects><_>7 8 2 3 -1.0</_><_>6 8 1 3 1.0</_><_>8 8 1 3 1.0</_></rects></_>
<_><rects><_>12 5 2 6 -2.0</_><_>10 5 2 6 1.0</_><_>13 5 2 6 1.0</_></rects></_>
<_><rects><_>9 8 2 3 -4.0</_><_>8 8 2 3 2.0</_><_>10 5 2 6 1.0</_></rects></_>
<_><rects><_>3 5 1 10 -4.0</_><_>4 5 2 10 1.0</_><_>4 5 2 10 1.0</_></rects></_>
<_><rects><_>15 13 3 2 -1.0</_><_>14 16 3 2 1.0</_></rects></_>
<_><rects><_>15 14 2 2 -1.0</_><_>14 16 2 2 1.0</_></rects></_>
<_><rects><_>15 3 2 3 -1.0</_><_>16 8 2 3 1.0</_></rects></_>
<_><rects><_>3 15 1 2 -1.0</_><_>4 17 1 2 1.0</_></rects></_>
<_><rects><_>8 12 4 6 -1.0</_><_>8 12 2 3 2.0</_><_>10 15 2 3 2.0</_></rects></_>
<_><rects><_>1 5 7 3 -4.0</_><_>1 8 7 2 3.0</_><_>1 8 7 2 3.0</_></rects></_>
<_><rects><_>5 15 4 2 -1.0</_><_>7 15 2 1 2.0</_><_>5 16 2 1 2.0</_></rects></_>
<_><rects><_>6 16 2 1 -4.0</_><_>6 17 2 1 2.0</_><_>6 15 2 2 1.0</_></rects></_>
<_><rects><_>6 15 4 2 -1.0</_><_>8 15 2 1 2.0</_><_>6 17 2 1 2.0</_></rects></_>
<_><rects><_>7 13 3 7 -2.0</_><_>7 13 1 7 3.0</_><_>9 13 1 7 3.0</_></rects></_>
<_><rects><_>9 14 1 1 -2.0</_><_>9 15 1 1 1.0</_><_>9 15 1 1 1.0</_></rects></_>
<_><rects><_>8 5 1 5 -2.0</_><_>7 5 1 5 1.0</_><_>10 5 1 5 1.0</_></rects></_>
<_><rects><_>13 17 2 1 -1.0</_><_>12 18 2 1 1.0</_></rects></_>
<_><rects><_>10 15 3 4 -1.0</_><_>10 17 3 2 2.0</_></rects></_>
<_><rects><_>10 17 3 1 -4.0</_><_>10 17 3 1 2.0</_><_>10 16 3 2 1.0</_></rects></_>
<_><rects><_>7 0 1 6 -2.0</_><_>6 0 1 6 1.0</_><_>8 0 1 6 1.0</_></rects></_>
<_><rects><_>9 4 1 5 -8.0</_><_>7 3 2 10 1.0</_><_>11 3 1 5 4.0</_></rects></_>
<_><rects><_>8 11 4 4 -1.0</_><_>8 13 4 1 4.0</_></rects></_>
<_><rects><_>7 3 2 2 -1.0</_><_>7 3 1 2 2.0</_></rects></_>
<_><rects><_>10 2 6 10 -2.0</_><_>12 1 2 10 3.0</_><_>12 2 2 10 3.0</_></rects></_>
<_><rects><_>7 4 2 3 -1.0</_><_>9 5 1 1 6.0</_></rects></_>
<_><rects><_>5 16 1 1 -4.0</_><_>6 17 2 1 1.0</_><_>6 18 1 1 2.0</_></rects></_>
<_><rects><_>5 16 2 2 -1.0</_><_>6 17 1 1 2.0</_><_>6 17 1 2 1.0</_></rects></_>
<_><rects><_>4 6 2 2 -1.0</_><_>5 8 1 1 2.0</_><_>5 8 1 1 2.0</_></rects></_>
<_><rects><_>7 14 2 1 -2.0</_><_>7 15 2 1 1.0</_><_>7 13 2 1 1.0</_></rects></_>
<_><rects><_>8 14 1 1 -2.0</_><_>8 13 1 1 1.0</_><_>8 15 1 1 1.0</_></rects></_>
<_><rects><_>4 9 3 2 -1.0</_><_>4 11 6 1 1.0</_></rects></_>
<_><rects><_>7 7 6 6 -1.0</_><_>7 7 3 3 2.0</_><_>10 10 3 3 2.0</_></rects></_>
<_><rects><_>5 0 9 4 -1.0</_><_>6 4 9 2 2.0</_></rects></_>
<_><rects><_>11 16 4 2 -1.0</_><_>11 16 2 1 2.0</_><_>13 17 2 1 2.0</_></rects></_>
<_><rects><_>18 18 2 2 -1.0</_><_>18 18 1 1 2.0</_><_>19 19 1 1 2.0</_></rects></_>
<_><rects><_>9 9 5 1 -8.0</_><_>8 8 5 1 4.0</_><_>10 9 10 2 1.0</_></rects></_>
<_><rects><_>12 16 3 1 -1.0</_><_>16 19 3 1 1.0</_></rects></_>
<_><rects><_>5 2 3 2 -1.0</_><_>6 2 1 2 3.0</_></rects></_>
<_><rects><_>15 1 1 3 -1.0</_><_>14 0 1 3 1.0</_></rects></_>
<_><rects><_>4 6 10 2 -1.0</_><_>5 6 5 1 2.0</_><_>12 7 5 1 2.0</_></rects></_>
<_><rects><_>16 1 2 1 -2.0</_><_>15 0 2 1 1.0</_><_>17 3 2 1 1.0</_></rects></_>
<_><rects><_>14 1 2 2 -1.0</_><_>16 0 1 2 1.0</_><_>13 0 1 2 1.0</_></rects></_>
<_><rects><_>1 2 3 14 -1.0</_><_>0 9 3 7 2.0</_></rects></_>
<_><rects><_>8 14 3 4 -2.0</_><_>9 14 1 4 3.0</_><_>9 14 1 4 3.0</_></rects></_>
<_><rects><_>12 3 3 3 -1.0</_><_>11 3 1 3 3.0</_></rects></_>
<_><rects><_>7 15 2 1 -2.0</_><_>5 13 2 1 1.0</_><_>7 16 1 1 2.0</_></rects></_>
<_><rects><_>10 3 4 4 -1.0</_><_>10 4 2 2 2.0</_><_>12 5 2 2 2.0</_></rects></_>
<_><rects><_>8 4 8 6 -1.0</_><_>7 11 8 6 1.0</_></rects></_>
<_><rects><_>9 0 6 20 -1.0</_><_>9 10 6 10 2.0</_></rects></_>
<_><rects><_>5 4 1 3 -2.0</_><_>5 5 1 1 3.0</_><_>5 5 1 1 3.0</_></rects></_>
<_><rects><_>3 10 4 2 -1.0</_><_>3 11 4 1 2.0</_></rects></_>
<_><rects><_>10 2 3 4 -2.0</_><_>9 3 2 4 3.0</_></rects></_>
<_><rects><_>9 18 6 2 -1.0</_><_>9 18 3 1 2.0</_><_>12 19 3 1 2.0</_></rects></_>
<_><rects><_>11 16 2 3 -1.0</_><_>12 18 1 2 3.0</_></rects></_>
<_><rects><_>11 17 4 2 -1.0</_><_>13 17 2 1 2.0</_><_>11 18 2 1 2.0</_></rects></_>
<_><rects><_>8 1 4 1 -1.0</_><_>9 0 2 2 1.0</_></rects></_>
<_><rects><_>9 13 4 2 -1.0</_><_>10 13 2 2 2.0</_></rects></_>
<_><rects><_>4 1 10 2 -1.0</_><_>5 0 10 1 1.0</_><_>5 0 10 1 1.0</_></rects></_>
<_><rects><_>15 16 3 1 -2.0</_><_>14 17 3 2 1.0</_></rects></_>
<_><rects><_>14 0 6 1 -1.0</_><_>15 0 2 1 3.0</_></rects></_>
<_><rects><_>2 5 4 10 -1.0</_><_>2 5 2 5 2.0</_><_>4 10 2 5 2.0</_></rects></_>
<_><rects><_>1 3 7 6 -2.0</_><_>2 9 7 6 1.0</_><_>0 8 7 6 1.0</_></rects></_>
<_><rects><_>3 10 4 4 -1.0</_><_>2 7 4 4 1.0</_></rects></_>
<_><rects><_>3 2 4 1 -1.0</_><_>4 3 4 1 1.0</_></rects></_>
<_><rects><_>4 1 1 2 -1.0</_><_>3 2 2 1 1.0</_></rects></_>
<_><rects><_>8 3 1 7 -2.0</_><_>7 3 1 7 1.0</_><_>9 3 1 7 1.0</_></rects></_>
<_><rects><_>2 3 1 1 -4.0</_><_>3 3 2 1 1.0</_><_>0 3 2 1 1.0</_></rects></_>
<_><rects><_>11 4 1 6 -2.0</_><_>12 4 1 6 1.0</_><_>10 4 1 6 1.0</_></rects></_>
<_><rects><_>16 0 4 3 -2.0</_><_>16 0 4 1 3.0</_><_>16 0 4 1 3.0</_></rects></_>
<_><rects><_>9 9 4 2 -1.0</_><_>10 9 1 2 4.0</_></rects></_>
<_><rects><_>0 13 5 1 -2.0</_><_>0 12 5 1 1.0</_><_>1 15 5 1 1.0</_></rects></_>
<_><rects><_>1 16 18 1 -2.0</_><_>14 18 6 1 3.0</_><_>14 14 6 1 3.0</_></rects></_>
<_><rects><_>10 6 1 4 -1.0</_><_>10 6 1 2 2.0</_></rects></_>
<_><rects><_>14 7 2 2 -1.0</_><_>14 7 2 1 2.0</_></rects></_>
<_><rects><_>7 4 10 6 -1.0</_><_>10 4 5 3 2.0</_><_>3 7 10 3 1.0</_></rects></_>
<_><rects><_>10 4 4 3 -4.0</_><_>10 7 8 3 1.0</_><_>9 8 4 3 2.0</_></rects></_>
<_><rects><_>9 14 2 6 -1.0</_><_>9 13 1 3 2.0</_><_>10 16 1 3 2.0</_></rects></_>
<_><rects><_>15 18 3 2 -1.0</_><_>15 19 3 1 2.0</_></rects></_>
<_><rects><_>8 15 1 1 -2.0</_><_>8 14 1 1 1.0</_><_>8 16 1 1 1.0</_></rects></_>
<_><rects><_>7 5 9 3 -2.0</_><_>10 6 3 1 9.0</_><_>8 6 3 1 9.0</_></rects></_>
<_><rects><_>17 7 2 3 -2.0</_><_>17 9 2 1 3.0</_><_>16 9 2 1 3.0</_></rects></_>
<_><rects><_>8 15 2 2 -1.0</_><_>7 18 2 1 2.0</_></rects></_>
<_><rects><_>14 7 2 4 -1.0</_><_>14 9 1 4 2.0</_></rects></_>
<_><rects><_>7 4 1 6 -4.0</_><_>6 10 1 2 6.0</_><_>7 11 2 2 3.0</_></rects></_>
<_><rects><_>15 12 1 2 -2.0</_><_>15 13 2 2 1.0</_></rects></_>
<_><rects><_>16 13 4 6 -1.0</_><_>16 13 2 3 2.0</_><_>18 17 2 3 2.0</_></rects></_>
<_><rects><_>7 10 3 9 -1.0</_><_>8 13 1 3 9.0</_></rects></_>
<_><rects><_>9 2 10 16 -1.0</_><_>10 3 5 8 2.0</_><_>14 11 5 8 2.0</_></rects></_>
<_><rects><_>11 9 3 3 -1.0</_><_>12 9 1 3 3.0</_></rects></_>
<_><rects><_>10 10 3 3 -2.0</_><_>10 12 3 1 3.0</_><_>10 10 3 1 3.0</_></rects></_>
<_><rects><_>11 8 2 9 -1.0</_><_>11 10 1 3 6.0</_></rects></_>
<_><rects><_>15 15 1 1 -2.0</_><_>14 16 2 1 1.0</_></rects></_>
<_><rects><_>11 13 2 3 -2.0</_><_>11 13 2 1 3.0</_><_>11 15 2 1 3.0</_></rects></_>
<_><rects><_>13 4 3 8 -1.0</_><_>13 7 3 4 1.0</_><_>13 7 3 4 1.0</_></rects></_>
<_><rects><_>18 2 2 8 -1.0</_><_>19 2 1 8 2.0</_></rects></_>
<_><rects><_>17 2 2 5 -1.0</_><_>19 7 1 5 2.0</_></rects></_>
<_><rects><_>18 15 2 1 -1.0</_><_>19 15 1 1 2.0</_></rects></_>
<_><rects><_>5 2 2 3 -1.0</_><_>5 3 2 1 3.0</_></rects></_>
<_><rects><_>2 0 4 1 -2.0</_><_>2 1 4 2 1.0</_></rects></_>
<_><rects><_>4 4 4 5 -1.0</_><_>5 4 2 5 2.0</_></rects></_>
<_><rects><_>5 4 8 6 -1.0</_><_>6 4 4 3 2.0</_><_>9 7 8 3 1.0</_></rects></_>
<_><rects><_>9 15 4 3 -2.0</_><_>12 12 4 3 1.0</_><_>6 15 4 3 1.0</_></rects></_>
<_><rects><_>4 12 2 3 -1.0</_><_>4 13 2 1 3.0</_></rects></_>
<_><rects><_>10 0 6 9 -1.0</_><_>12 0 2 9 3.0</_></rects></_>
<_><rects><_>12 3 1 7 -2.0</_><_>13 3 1 7 1.0</_><_>9 3 1 7 1.0</_></rects></_>
<_><rects><_>11 13 1 2 -8.0</_><_>13 12 1 8 1.0</_><_>11 10 2 2 2.0</_></rects></_>
<_><rects><_>17 2 3 8 -1.0</_><_>17 4 3 4 2.0</_></rects></_>
<_><rects><_>5 4 6 4 -2.0</_><_>10 4 6 4 1.0</_><_>10 4 6 4 1.0</_></rects></_>
<_><rects><_>15 1 1 3 -4.0</_><_>15 3 2 1 3.0</_><_>16 3 1 1 6.0</_></rects></_>
<_><rects><_>12 7 1 1 -2.0</_><_>13 8 1 1 1.0</_><_>12 8 1 1 1.0</_></rects></_>
<_><rects><_>13 7 3 2 -1.0</_><_>13 6 3 1 2.0</_></rects></_>
<_><rects><_>12 10 4 2 -1.0</_><_>12 10 4 1 2.0</_></rects></_>
<_><rects><_>8 11 2 3 -2.0</_><_>8 12 2 1 3.0</_><_>8 12 2 1 3.0</_></rects></_>
<_><rects><_>14 2 1 8 -2.0</_><_>12 1 1 8 1.0</_><_>15 3 1 8 1.0</_></rects></_>
<_><rects><_>12 3 7 6 -1.0</_><_>10 10 7 6 1.0</_></rects></_>
<_><rects><_>14 1 1 8 -4.0</_><_>11 0 2 8 1.0</_><_>15 2 1 8 2.0</_></rects></_>
<_><rects><_>5 1 4 7 -1.0</_><_>7 1 2 7 2.0</_></rects></_>
<_><rects><_>13 1 2 10 -1.0</_><_>11 0 2 5 1.0</_><_>15 5 2 5 1.0</_></rects></_>
<_><rects><_>13 2 1 6 -4.0</_><_>12 0 1 6 2.0</_><_>13 2 1 4 3.0</_></rects></_>
<_><rects><_>4 4 6 8 -1.0</_><_>4 7 6 2 4.0</_></rects></_>
<_><rects><_>12 11 2 1 -1.0</_><_>13 11 1 1 2.0</_></rects></_>
<_><rects><_>9 2 3 3 -1.0</_><_>10 3 1 1 9.0</_></rects></_>
<_><rects><_>11 2 5 3 -2.0</_><_>11 3 5 1 3.0</_><_>11 3 5 1 3.0</_></rects></_>
<_><rects><_>5 4 10 6 -1.0</_><_>9 4 5 3 2.0</_><_>3 7 10 3 1.0</_></rects></_>
<_><rects><_>0 0 2 9 -1.0</_><_>1 0 1 9 2.0</_></rects></_>
<_><rects><_>9 15 4 3 -2.0</_><_>5 13 4 6 1.0</_></rects></_>
<_><rects><_>0 10 14 3 -1.0</_><_>7 10 7 3 2.0</_></rects></_>
<_><rects><_>9 5 1 3 -2.0</_><_>11 5 1 3 1.0</_><_>8 5 1 3 1.0</_></rects></_>
<_><rects><_>12 3 1 7 -4.0</_><_>13 4 2 7 1.0</_><_>9 2 2 7 1.0</_></rects></_>
<_><rects><_>3 10 6 1 -1.0</_><_>5 9 2 1 3.0</_></rects></_>
<_><rects><_>3 1 4 10 -1.0</_><_>6 1 2 5 2.0</_><_>3 5 2 5 2.0</_></rects></_>
<_><rects><_>9 11 2 4 -1.0</_><_>9 12 2 2 2.0</_></rects></_>
<_><rects><_>3 0 4 4 -1.0</_><_>0 0 2 4 1.0</_><_>1 0 2 4 1.0</_></rects></_>
<_><rects><_>4 5 2 5 -1.0</_><_>5 5 1 5 1.0</_><_>5 5 1 5 1.0</_></rects></_>
<_><rects><_>7 15 6 2 -4.0</_><_>11 12 6 4 1.0</_><_>2 14 6 2 2.0</_></rects></_>
<_><rects><_>14 10 6 10 -1.0</_><_>14 10 3 5 2.0</_><_>17 15 3 5 2.0</_></rects></_>
<_><rects><_>3 12 3 3 -2.0</_><_>3 13 3 1 3.0</_><_>3 13 3 1 3.0</_></rects></_>
<_><rects><_>9 5 3 3 -1.0</_><_>9 6 3 1 3.0</_></rects></_>
<_><rects><_>6 3 6 6 -2.0</_><_>9 4 6 6 1.0</_><_>10 4 6 6 1.0</_></rects></_>
<_><rects><_>9 0 8 4 -1.0</_><_>9 0 4 2 2.0</_><_>14 2 4 4 1.0</_></rects></_>
<_><rects><_>13 6 2 6 -1.0</_><_>6 4 2 6 1.0</_></rects></_>
<_><rects><_>15 2 1 1 -1.0</_><_>16 3 1 1 1.0</_></rects></_>
<_><rects><_>17 10 2 1 -2.0</_><_>17 9 2 1 1.0</_><_>17 11 2 1 1.0</_></rects></_>
<_><rects><_>18 8 2 3 -1.0</_><_>16 8 2 3 1.0</_></rects></_>
<_><rects><_>12 3 2 3 -1.0</_><_>12 4 2 1 3.0</_></rects></_>
<_><rects><_>3 2 3 1 -1.0</_><_>4 3 3 1 1.0</_></rects></_>
<_><rects><_>1 14 3 4 -2.0</_><_>1 15 3 4 1.0</_><_>1 16 3 4 1.0</_></rects></_>
<_><rects><_>0 0 4 9 -1.0</_><_>2 2 2 9 1.0</_><_>0 1 2 9 1.0</_></rects></_>
<_><rects><_>17 5 3 1 -2.0</_><_>17 4 3 1 1.0</_><_>17 6 3 1 1.0</_></rects></_>
<_><rects><_>8 3 10 2 -1.0</_><_>7 3 5 1 2.0</_><_>12 5 5 1 2.0</_></rects></_>
<_><rects><_>14 5 1 3 -1.0</_><_>14 6 1 1 3.0</_></rects></_>
<_><rects><_>14 2 1 7 -2.0</_><_>12 1 1 7 1.0</_><_>15 3 1 7 1.0</_></rects></_>
<_><rects><_>12 4 5 4 -1.0</_><_>12 7 5 2 2.0</_></rects></_>
<_><rects><_>11 7 1 1 -2.0</_><_>11 6 1 1 1.0</_><_>11 8 1 1 1.0</_></rects></_>
<_><rects><_>3 0 12 8 -1.0</_><_>3 4 12 2 4.0</_></rects></_>
<_><rects><_>14 3 2 3 -1.0</_><_>14 4 2 1 3.0</_></rects></_>
<_><rects><_>6 8 4 2 -2.0</_><_>5 8 2 4 1.0</_><_>8 11 2 2 2.0</_></rects></_>
<_><rects><_>3 3 5 3 -2.0</_><_>3 4 5 1 3.0</_><_>3 4 5 1 3.0</_></rects></_>
<_><rects><_>0 2 3 4 -1.0</_><_>0 3 3 2 2.0</_></rects></_>
<_><rects><_>4 4 4 3 -1.0</_><_>4 5 4 1 3.0</_></rects></_>
<_><rects><_>5 14 2 4 -1.0</_><_>7 13 2 2 2.0</_></rects></_>
<_><rects><_>2 7 10 6 -2.0</_><_>4 9 10 2 3.0</_><_>2 10 10 2 3.0</_></rects></_>
<_><rects><_>5 0 2 1 -1.0</_><_>5 1 1 1 2.0</_></rects></_>
<_><rects><_>6 17 6 1 -1.0</_><_>8 16 3 1 2.0</_></rects></_>
<_><rects><_>4 1 2 8 -1.0</_><_>5 1 2 4 1.0</_><_>3 5 2 4 1.0</_></rects></_>
<_><rects><_>5 17 2 2 -1.0</_><_>5 16 2 1 2.0</_></rects></_>
<_><rects><_>17 1 2 3 -1.0</_><_>18 0 2 3 1.0</_></rects></_>
<_><rects><_>10 12 6 2 -1.0</_><_>13 13 3 2 2.0</_></rects></_>
<_><rects><_>0 3 2 14 -1.0</_><_>1 4 1 7 2.0</_><_>0 12 1 7 2.0</_></rects></_>
<_><rects><_>12 5 4 3 -2.0</_><_>12 5 4 1 3.0</_><_>12 7 4 1 3.0</_></rects></_>
<_><rects><_>17 0 1 1 -1.0</_><_>18 1 1 1 1.0</_></rects></_>
<_><rects><_>11 7 2 1 -2.0</_><_>11 6 2 1 1.0</_><_>11 6 2 1 1.0</_></rects></_>
<_><rects><_>14 15 5 4 -1.0</_><_>15 15 5 2 1.0</_><_>14 15 5 2 1.0</_></rects></_>
<_><rects><_>16 11 2 8 -1.0</_><_>13 13 2 4 1.0</_><_>17 16 1 4 2.0</_></rects></_>
<_><rects><_>18 1 1 2 -1.0</_><_>19 3 1 2 1.0</_></rects></_>
<_><rects><_>8 8 3 5 -1.0</_><_>9 8 1 5 3.0</_></rects></_>
<_><rects><_>9 11 2 6 -1.0</_><_>9 11 1 3 2.0</_><_>10 14 1 3 2.0</_></rects></_>
<_><rects><_>7 10 2 1 -1.0</_><_>8 10 1 1 2.0</_></rects></_>
<_><rects><_>8 1 3 2 -2.0</_><_>9 1 1 2 3.0</_><_>9 1 1 2 3.0</_></rects></_>
<_><rects><_>6 1 9 4 -1.0</_><_>5 4 9 2 2.0</_></rects></_>
<_><rects><_>10 5 1 5 -2.0</_><_>9 5 1 5 1.0</_><_>11 6 1 5 1.0</_></rects></_>
<_><rects><_>14 9 6 4 -1.0</_><_>14 16 6 4 1.0</_></rects></_>
<_><rects><_>12 15 4 4 -1.0</_><_>12 9 2 8 1.0</_></rects></_>
<_><rects><_>3 6 8 1 -1.0</_><_>5 6 4 1 1.0</_><_>5 7 4 1 1.0</_></rects></_>
<_><rects><_>0 2 3 6 -4.0</_><_>1 2 2 6 3.0</_><_>1 2 1 6 6.0</_></rects></_>
<_><rects><_>1 4 4 12 -1.0</_><_>1 2 2 6 2.0</_><_>3 9 2 6 2.0</_></rects></_>
<_><rects><_>7 10 2 9 -4.0</_><_>6 13 4 3 3.0</_><_>5 14 4 3 3.0</_></rects></_>
<_><rects><_>2 12 2 1 -1.0</_><_>3 14 1 1 1.0</_><_>3 10 1 1 1.0</_></rects></_>
<_><rects><_>3 9 6 6 -2.0</_><_>5 8 2 6 3.0</_><_>5 8 2 6 3.0</_></rects></_>
<_><rects><_>14 8 6 12 -1.0</_><_>13 8 3 6 2.0</_><_>17 14 3 6 2.0</_></rects></_>
<_><rects><_>0 18 2 2 -1.0</_><_>1 18 1 1 2.0</_><_>0 19 1 1 2.0</_></rects></_>
<_><rects><_>0 3 3 3 -1.0</_><_>0 4 3 1 3.0</_></rects></_>
<_><rects><_>0 16 4 4 -1.0</_><_>1 18 8 1 1.0</_><_>0 17 4 1 2.0</_></rects></_>
<_><rects><_>3 9 6 2 -1.0</_><_>5 7 3 2 1.0</_><_>4 7 3 2 1.0</_></rects></_>
<_><rects><_>1 6 2 2 -2.0</_><_>2 8 2 4 1.0</_></rects></_>
<_><rects><_>7 3 3 2 -1.0</_><_>8 0 3 2 1.0</_></rects></_>
<_><rects><_>15 13 2 3 -4.0</_><_>15 14 2 2 3.0</_><_>15 13 2 2 3.0</_></rects></_>
<_><rects><_>14 15 1 2 -1.0</_><_>15 17 1 2 1.0</_></rects></_>
<_><rects><_>0 4 2 14 -1.0</_><_>1 4 1 7 2.0</_><_>0 13 1 7 2.0</_></rects></_>
<_><rects><_>11 2 2 9 -2.0</_><_>9 3 2 3 3.0</_><_>10 6 2 3 3.0</_></rects></_>
<_><rects><_>11 6 6 7 -2.0</_><_>14 6 2 7 3.0</_><_>12 6 2 7 3.0</_></rects></_>
<_><rects><_>6 2 8 6 -1.0</_><_>5 2 8 3 1.0</_><_>10 5 4 3 2.0</_></rects></_>
<_><rects><_>4 9 3 1 -2.0</_><_>5 9 1 1 3.0</_><_>5 9 1 1 3.0</_></rects></_>
<_><rects><_>10 5 8 8 -1.0</_><_>15 6 2 8 4.0</_></rects></_>
<_><rects><_>8 10 1 2 -2.0</_><_>7 10 1 2 1.0</_><_>9 10 1 2 1.0</_></rects></_>
<_><rects><_>1 14 1 2 -1.0</_><_>1 16 2 1 1.0</_></rects></_>
<_><rects><_>7 8 3 12 -1.0</_><_>8 13 1 4 9.0</_></rects></_>
<_><rects><_>9 6 2 1 -1.0</_><_>9 8 2 1 1.0</_></rects></_>
<_><rects><_>11 6 4 1 -6.0</_><_>11 4 4 1 3.0</_><_>11 4 4 3 1.0</_></rects></_>
<_><rects><_>8 3 6 5 -1.0</_><_>10 3 2 5 3.0</_></rects></_>
<_><rects><_>13 1 5 1 -4.0</_><_>13 0 5 2 1.0</_><_>13 2 5 1 2.0</_></rects></_>
<_><rects><_>4 0 2 2 -1.0</_><_>6 0 1 2 2.0</_></rects></_>
<_><rects><_>4 6 2 4 -1.0</_><_>3 6 2 4 1.0</_></rects></_>
<_><rects><_>12 1 7 2 -1.0</_><_>12 2 7 1 1.0</_><_>12 0 7 1 1.0</_></rects></_>
<_><rects><_>9 17 3 3 -2.0</_><_>10 17 1 3 3.0</_><_>10 17 1 3 3.0</_></rects></_>
<_><rects><_>7 0 10 8 -1.0</_><_>7 4 10 4 1.0</_><_>7 4 10 4 1.0</_></rects></_>
<_><rects><_>5 0 10 10 -1.0</_><_>3 0 10 5 1.0</_><_>10 4 5 5 2.0</_></rects></_>
<_><rects><_>5 1 2 8 -1.0</_><_>7 1 2 4 1.0</_><_>3 4 2 4 1.0</_></rects></_>
<_><rects><_>12 11 3 1 -2.0</_><_>13 11 1 1 3.0</_><_>13 11 1 1 3.0</_></rects></_>
<_><rects><_>0 0 8 3 -1.0</_><_>3 0 4 3 1.0</_><_>4 0 4 3 1.0</_></rects></_>
<_><rects><_>7 3 1 2 -2.0</_><_>8 5 1 2 1.0</_><_>6 5 1 2 1.0</_></rects></_>
<_><rects><_>7 3 4 6 -1.0</_><_>8 5 2 2 6.0</_></rects></_>
<_><rects><_>1 1 9 9 -1.0</_><_>1 3 9 3 3.0</_></rects></_>
<_><rects><_>8 18 3 1 -2.0</_><_>8 17 3 1 1.0</_><_>8 19 3 1 1.0</_></rects></_>
<_><rects><_>1 15 10 2 -1.0</_><_>2 17 10 2 1.0</_></rects></_>
<_><rects><_>9 16 3 1 -2.0</_><_>9 15 3 1 1.0</_><_>9 17 3 1 1.0</_></rects></_>
<_><rects><_>15 16 4 1 -2.0</_><_>15 15 4 1 1.0</_><_>15 15 4 1 1.0</_></rects></_>
<_><rects><_>7 5 6 6 -1.0</_><_>10 7 3 3 2.0</_><_>7 10 3 3 2.0</_></rects></_>
<_><rects><_>17 9 1 2 -1.0</_><_>19 11 1 1 2.0</_></rects></_>
<_><rects><_>6 11 2 2 -1.0</_><_>6 11 1 1 2.0</_><_>7 12 1 1 2.0</_></rects></_>
<_><rects><_>5 12 4 2 -1.0</_><_>5 12 2 1 2.0</_><_>7 13 2 1 2.0</_></rects></_>
<_><rects><_>4 4 5 6 -1.0</_><_>4 5 5 2 3.0</_></rects></_>
<_><rects><_>8 13 2 3 -1.0</_><_>8 17 1 3 2.0</_></rects></_>
<_><rects><_>7 13 5 3 -2.0</_><_>7 13 5 1 3.0</_><_>7 15 5 1 3.0</_></rects></_>
<_><rects><_>9 13 1 3 -4.0</_><_>9 17 2 3 1.0</_><_>8 17 1 3 2.0</_></rects></_>
<_><rects><_>8 5 4 7 -1.0</_><_>9 5 2 7 2.0</_></rects></_>
<_><rects><_>9 5 4 2 -1.0</_><_>11 5 1 2 2.0</_><_>11 5 1 2 2.0</_></rects></_>
<_><rects><_>8 6 4 4 -1.0</_><_>9 6 2 4 2.0</_></rects></_>
<_><rects><_>18 6 2 12 -1.0</_><_>18 5 1 6 2.0</_><_>19 12 1 6 2.0</_></rects></_>
<_><rects><_>9 6 2 7 -1.0</_><_>9 6 1 7 2.0</_></rects></_>
<_><rects><_>9 7 2 4 -1.0</_><_>9 8 2 2 2.0</_></rects></_>
<_><rects><_>8 6 6 3 -2.0</_><_>11 7 2 3 3.0</_><_>10 6 2 3 3.0</_></rects></_>
<_><rects><_>10 16 3 4 -1.0</_><_>11 16 1 4 3.0</_></rects></_>
<_><rects><_>7 12 10 2 -1.0</_><_>14 11 5 2 2.0</_></rects></_>
<_><rects><_>10 14 1 1 -4.0</_><_>10 13 1 1 2.0</_><_>10 14 1 2 1.0</_></rects></_>
<_><rects><_>10 10 5 4 -1.0</_><_>9 8 5 2 1.0</_><_>10 14 5 2 1.0</_></rects></_>
<_><rects><_>9 10 1 4 -1.0</_><_>9 11 1 2 2.0</_></rects></_>
<_><rects><_>7 1 5 16 -1.0</_><_>7 4 5 8 1.0</_><_>7 4 5 8 1.0</_></rects></_>
<_><rects><_>8 8 4 3 -1.0</_><_>9 8 1 3 2.0</_><_>9 8 2 3 1.0</_></rects></_>
<_><rects><_>17 6 3 3 -2.0</_><_>17 7 3 1 3.0</_><_>17 7 3 1 3.0</_></rects></_>
<_><rects><_>0 8 4 5 -2.0</_><_>2 15 4 5 1.0</_><_>1 2 4 5 1.0</_></rects></_>
<_><rects><_>5 1 2 8 -4.0</_><_>3 1 2 8 2.0</_><_>6 1 2 16 1.0</_></rects></_>
<_><rects><_>2 7 12 12 -1.0</_><_>1 7 6 6 2.0</_><_>8 12 6 6 2.0</_></rects></_>
<_><rects><_>11 18 5 1 -2.0</_><_>7 18 5 1 1.0</_><_>7 18 5 1 1.0</_></rects></_>
<_><rects><_>7 4 10 6 -1.0</_><_>10 4 5 3 2.0</_><_>3 7 10 3 1.0</_></rects></_>
<_><rects><_>4 12 2 4 -1.0</_><_>7 11 2 2 2.0</_></rects></_>
<_><rects><_>7 9 3 1 -4.0</_><_>8 8 3 1 2.0</_><_>3 10 6 1 1.0</_></rects></_>
<_><rects><_>8 7 1 2 -12.0</_><_>8 6 2 2 3.0</_><_>7 6 3 2 2.0</_></rects></_>
<_><rects><_>9 0 10 2 -1.0</_><_>9 0 5 1 2.0</_><_>14 0 5 1 2.0</_></rects></_>
<_><rects><_>10 0 3 1 -1.0</_><_>11 0 1 1 3.0</_></rects></_>
<_><rects><_>5 0 8 1 -4.0</_><_>5 4 8 2 1.0</_><_>5 5 8 1 2.0</_></rects></_>
<_><rects><_>9 7 1 3 -2.0</_><_>9 8 1 1 3.0</_><_>9 8 1 1 3.0</_></rects></_>
<_><rects><_>2 12 4 8 -1.0</_><_>2 12 2 4 2.0</_><_>4 16 2 4 2.0</_></rects></_>
<_><rects><_>18 11 2 2 -1.0</_><_>15 9 2 1 2.0</_></rects></_>
<_><rects><_>7 10 6 3 -1.0</_><_>7 11 6 1 3.0</_></rects></_>
<_><rects><_>5 5 1 1 -2.0</_><_>5 4 1 1 1.0</_><_>5 6 1 1 1.0</_></rects></_>
<_><rects><_>8 3 2 2 -1.0</_><_>6 3 2 2 1.0</_></rects></_>
<_><rects><_>6 14 3 5 -2.0</_><_>7 14 1 5 3.0</_><_>7 14 1 5 3.0</_></rects></_>
<_><rects><_>9 7 4 4 -1.0</_><_>10 7 2 4 2.0</_></rects></_>
<_><rects><_>6 4 1 1 -1.0</_><_>8 5 1 1 1.0</_></rects></_>
<_><rects><_>7 9 5 2 -2.0</_><_>6 11 5 2 1.0</_><_>7 6 5 2 1.0</_></rects></_>
<_><rects><_>11 15 1 3 -2.0</_><_>11 16 1 1 3.0</_><_>11 16 1 1 3.0</_></rects></_>
<_><rects><_>8 16 7 3 -4.0</_><_>8 17 7 2 3.0</_><_>8 16 7 2 3.0</_></rects></_>
<_><rects><_>5 18 8 2 -1.0</_><_>0 18 4 2 1.0</_><_>9 17 4 2 1.0</_></rects></_>
<_><rects><_>5 1 12 6 -1.0</_><_>3 1 12 3 1.0</_><_>10 4 6 3 2.0</_></rects></_>
<_><rects><_>1 3 11 6 -1.0</_><_>1 3 11 2 3.0</_></rects></_>
<_><rects><_>9 2 1 2 -2.0</_><_>8 2 1 2 1.0</_><_>10 2 1 2 1.0</_></rects></_>
<_><rects><_>11 11 4 1 -1.0</_><_>13 11 1 1 2.0</_><_>13 11 1 1 2.0</_></rects></_>
<_><rects><_>12 8 2 5 -2.0</_><_>10 6 2 5 1.0</_><_>14 7 2 5 1.0</_></rects></_>
<_><rects><_>11 12 2 1 -2.0</_><_>12 14 2 2 1.0</_></rects></_>
<_><rects><_>2 12 6 5 -1.0</_><_>4 12 2 5 3.0</_></rects></_>
<_><rects><_>7 9 2 3 -2.0</_><_>9 6 1 3 2.0</_><_>7 12 1 6 1.0</_></rects></_>
<_><rects><_>4 17 6 3 -1.0</_><_>7 17 3 1 3.0</_><_>4 19 3 1 3.0</_></rects></_>
<_><rects><_>9 9 2 2 -1.0</_><_>9 10 2 1 2.0</_></rects></_>
<_><rects><_>7 0 8 1 -4.0</_><_>7 3 8 2 1.0</_><_>5 4 8 2 1.0</_></rects></_>
<_><rects><_>7 13 6 6 -1.0</_><_>7 10 3 3 2.0</_><_>10 15 3 3 2.0</_></rects></_>
<_><rects><_>10 8 3 1 -2.0</_><_>9 7 3 1 1.0</_><_>12 9 3 1 1.0</_></rects></_>
<_><rects><_>13 7 2 2 -1.0</_><_>13 7 2 1 2.0</_></rects></_>
<_><rects><_>11 3 6 12 -1.0</_><_>11 3 3 6 2.0</_><_>13 9 3 6 2.0</_></rects></_>
<_><rects><_>9 11 3 3 -1.0</_><_>9 12 3 1 3.0</_></rects></_>
<_><rects><_>9 11 2 3 -1.0</_><_>9 12 2 1 3.0</_></rects></_>
<_><rects><_>13 12 6 8 -1.0</_><_>13 12 3 4 2.0</_><_>16 16 3 4 2.0</_></rects></_>
<_><rects><_>1 14 1 2 -1.0</_><_>1 15 1 1 2.0</_></rects></_>
<_><rects><_>1 14 2 1 -1.0</_><_>2 15 1 1 1.0</_><_>2 13 1 1 1.0</_></rects></_>
<_><rects><_>1 9 2 9 -2.0</_><_>2 9 1 6 3.0</_><_>0 15 2 3 3.0</_></rects></_>
<_><rects><_>3 11 4 8 -1.0</_><_>5 12 2 4 2.0</_><_>3 16 2 4 2.0</_></rects></_>
<_><rects><_>12 18 2 1 -1.0</_><_>13 17 1 2 1.0</_></rects></_>
<_><rects><_>7 9 2 3 -2.0</_><_>8 8 1 6 1.0</_><_>8 13 1 3 2.0</_></rects></_>
<_><rects><_>7 4 10 6 -1.0</_><_>10 4 5 3 2.0</_><_>3 7 10 3 1.0</_></rects></_>
<_><rects><_>12 3 5 2 -1.0</_><_>12 4 5 1 1.0</_><_>13 2 5 1 1.0</_></rects></_>
<_><rects><_>5 3 2 1 -1.0</_><_>5 2 1 1 1.0</_><_>5 4 1 1 1.0</_></rects></_>
<_><rects><_>11 14 2 3 -2.0</_><_>11 16 2 1 3.0</_><_>11 14 2 1 3.0</_></rects></_>
<_><rects><_>7 2 8 8 -1.0</_><_>7 2 4 4 2.0</_><_>10 6 8 4 1.0</_></rects></_>
<_><rects><_>7 15 6 5 -1.0</_><_>10 15 3 5 2.0</_></rects></_>
<_><rects><_>12 18 1 1 -4.0</_><_>13 17 1 1 2.0</_><_>11 18 1 2 1.0</_></rects></_>
<_><rects><_>13 0 3 3 -1.0</_><_>15 0 3 1 3.0</_></rects></_>
<_><rects><_>13 17 1 1 -1.0</_><_>12 16 1 1 1.0</_></rects></_>
<_><rects><_>15 6 5 5 -2.0</_><_>13 15 5 5 1.0</_><_>15 3 5 5 1.0</_></rects></_>
<_><rects><_>14 4 6 8 -1.0</_><_>14 7 6 4 2.0</_></rects></_>
<_><rects><_>12 9 4 2 -1.0</_><_>15 11 4 2 1.0</_></rects></_>
<_><rects><_>9 4 2 3 -2.0</_><_>9 6 2 1 3.0</_><_>9 4 2 1 3.0</_></rects></_>
<_><rects><_>7 18 1 1 -4.0</_><_>6 17 1 1 2.0</_><_>8 18 1 2 1.0</_></rects></_>
<_><rects><_>8 5 4 3 -1.0</_><_>9 5 2 3 2.0</_></rects></_>
<_><rects><_>0 16 2 4 -1.0</_><_>0 16 1 2 2.0</_><_>1 18 1 2 2.0</_></rects></_>
<_><rects><_>3 17 4 3 -1.0</_><_>3 18 4 1 3.0</_></rects></_>
<_><rects><_>3 9 1 6 -2.0</_><_>7 9 2 6 1.0</_></rects></_>
<_><rects><_>5 12 3 2 -1.0</_><_>4 13 3 1 2.0</_></rects></_>
<_><rects><_>6 12 3 1 -1.0</_><_>5 15 1 1 3.0</_></rects></_>
<_><rects><_>6 9 6 1 -1.0</_><_>6 11 6 1 1.0</_></rects></_>
<_><rects><_>8 15 1 3 -2.0</_><_>8 16 1 1 3.0</_><_>8 16 1 1 3.0</_></rects></_>
<_><rects><_>7 14 3 1 -2.0</_><_>7 13 3 1 1.0</_><_>7 15 3 1 1.0</_></rects></_>
<_><rects><_>6 16 4 4 -1.0</_><_>6 16 2 2 4.0</_></rects></_>
<_><rects><_>10 13 8 2 -1.0</_><_>13 15 4 1 4.0</_></rects></_>
<_><rects><_>14 8 2 2 -1.0</_><_>14 9 1 2 2.0</_></rects></_>
<_><rects><_>12 18 2 1 -1.0</_><_>13 19 1 1 2.0</_></rects></_>
<_><rects><_>12 18 1 1 -4.0</_><_>13 17 1 1 2.0</_><_>11 18 1 2 1.0</_></rects></_>
<_><rects><_>12 11 4 8 -1.0</_><_>12 12 2 4 2.0</_><_>14 16 2 4 2.0</_></rects></_>
<_><rects><_>11 8 2 1 -4.0</_><_>9 7 4 1 1.0</_><_>13 9 2 1 2.0</_></rects></_>
<_><rects><_>9 7 2 3 -2.0</_><_>9 8 2 1 3.0</_><_>9 8 2 1 3.0</_></rects></_>
<_><rects><_>6 9 2 7 -4.0</_><_>5 10 4 7 1.0</_><_>4 9 2 7 2.0</_></rects></_>
<_><rects><_>14 5 3 8 -2.0</_><_>14 6 1 4 6.0</_><_>15 9 2 4 3.0</_></rects></_>
<_><rects><_>7 18 1 1 -4.0</_><_>6 17 1 1 2.0</_><_>8 18 1 2 1.0</_></rects></_>
<_><rects><_>8 7 2 1 -2.0</_><_>7 8 2 1 1.0</_><_>7 5 2 1 1.0</_></rects></_>
<_><rects><_>6 19 2 1 -2.0</_><_>7 18 2 2 1.0</_></rects></_>
<_><rects><_>0 2 4 2 -2.0</_><_>0 5 4 2 1.0</_><_>0 4 4 2 1.0</_></rects></_>
<_><rects><_>4 0 15 2 -1.0</_><_>10 2 5 2 3.0</_></rects></_>
<_><rects><_>15 11 2 3 -4.0</_><_>15 12 2 1 6.0</_><_>15 11 2 2 3.0</_></rects></_>
<_><rects><_>2 17 5 1 -4.0</_><_>1 16 5 1 2.0</_><_>2 18 5 2 1.0</_></rects></_>
<_><rects><_>1 12 2 8 -1.0</_><_>1 13 2 4 2.0</_></rects></_>
<_><rects><_>7 13 2 3 -1.0</_><_>7 14 2 1 3.0</_></rects></_>
<_><rects><_>4 14 4 4 -1.0</_><_>4 14 2 2 2.0</_><_>6 16 2 2 2.0</_></rects></_>
<_><rects><_>7 7 8 4 -1.0</_><_>7 2 4 4 2.0</_></rects></_>
<_><rects><_>6 5 2 2 -2.0</_><_>6 3 2 2 1.0</_><_>6 7 2 2 1.0</_></rects></_>
<_><rects><_>0 14 4 6 -1.0</_><_>0 14 2 3 2.0</_><_>2 17 2 3 2.0</_></rects></_>
<_><rects><_>5 4 4 9 -1.0</_><_>4 7 4 3 3.0</_></rects></_>
<_><rects><_>5 7 8 6 -1.0</_><_>5 6 4 3 2.0</_><_>10 10 4 3 2.0</_></rects></_>
<_><rects><_>10 10 3 1 -1.0</_><_>11 10 1 1 3.0</_></rects></_>
<_><rects><_>13 17 2 1 -1.0</_><_>14 16 1 1 2.0</_></rects></_>
<_><rects><_>9 0 6 1 -1.0</_><_>6 5 6 1 1.0</_></rects></_>
<_><rects><_>10 10 3 1 -1.0</_><_>11 10 1 1 3.0</_></rects></_>
<_><rects><_>13 8 2 2 -1.0</_><_>12 9 2 1 2.0</_></rects></_>
<_><rects><_>10 1 3 2 -1.0</_><_>10 2 3 1 2.0</_></rects></_>
<_><rects><_>2 0 12 1 -1.0</_><_>8 4 6 2 1.0</_></rects></_>
<_><rects><_>7 0 7 2 -4.0</_><_>10 9 7 4 1.0</_><_>6 8 7 4 1.0</_></rects></_>
<_><rects><_>8 8 4 2 -1.0</_><_>8 11 4 2 1.0</_></rects></_>
<_><rects><_>17 0 2 6 -2.0</_><_>18 0 2 6 1.0</_><_>16 0 2 6 1.0</_></rects></_>
<_><rects><_>16 0 1 8 -1.0</_><_>16 0 1 4 2.0</_></rects></_>
<_><rects><_>15 8 4 8 -1.0</_><_>16 9 4 4 1.0</_><_>16 11 4 4 1.0</_></rects></_>
<_><rects><_>17 12 1 3 -1.0</_><_>17 13 1 1 3.0</_></rects></_>
<_><rects><_>6 0 3 12 -2.0</_><_>2 5 3 8 3.0</_></rects></_>
<_><rects><_>12 14 4 2 -1.0</_><_>13 14 1 2 2.0</_><_>14 14 1 2 2.0</_></rects></_>
<_><rects><_>13 14 2 2 -1.0</_><_>13 14 1 1 2.0</_><_>14 15 1 1 2.0</_></rects></_>
<_><rects><_>14 7 3 3 -12.0</_><_>14 4 3 6 3.0</_><_>14 4 3 9 2.0</_></rects></_>
<_><rects><_>16 12 4 8 -1.0</_><_>16 12 2 4 2.0</_><_>18 16 2 4 2.0</_></rects></_>
<_><rects><_>19 12 1 6 -1.0</_><_>19 17 1 3 2.0</_></rects></_>
<_><rects><_>14 10 2 5 -2.0</_><_>12 11 2 5 1.0</_><_>16 11 2 5 1.0</_></rects></_>
<_><rects><_>17 4 3 8 -1.0</_><_>15 12 3 2 2.0</_><_>15 13 3 4 1.0</_></rects></_>
<_><rects><_>3 11 4 6 -2.0</_><_>3 13 4 2 3.0</_><_>3 13 4 2 3.0</_></rects></_>
<_><rects><_>5 11 4 1 -1.0</_><_>7 11 1 1 2.0</_><_>6 11 1 1 2.0</_></rects></_>
<_><rects><_>11 7 9 4 -1.0</_><_>11 8 9 2 2.0</_></rects></_>
<_><rects><_>2 0 5 3 -2.0</_><_>4 2 5 1 3.0</_><_>0 0 5 1 3.0</_></rects></_>
<_><rects><_>0 8 3 4 -1.0</_><_>1 14 3 4 1.0</_></rects></_>
<_><rects><_>15 3 1 3 -1.0</_><_>14 2 1 3 1.0</_></rects></_>
<_><rects><_>17 11 2 2 -1.0</_><_>17 13 2 1 2.0</_></rects></_>
<_><rects><_>14 10 1 1 -4.0</_><_>13 10 1 1 2.0</_><_>15 9 1 2 1.0</_></rects></_>
<_><rects><_>17 4 1 10 -1.0</_><_>19 11 1 5 2.0</_></rects></_>
<_><rects><_>0 0 1 2 -4.0</_><_>2 3 1 4 1.0</_><_>2 0 1 4 1.0</_></rects></_>
<_><rects><_>2 2 8 6 -1.0</_><_>2 1 4 3 2.0</_><_>6 5 4 3 2.0</_></rects></_>
<_><rects><_>9 1 4 3 -1.0</_><_>10 1 2 3 2.0</_></rects></_>
<_><rects><_>14 0 3 2 -1.0</_><_>15 0 3 1 2.0</_></rects></_>
<_><rects><_>0 7 2 2 -1.0</_><_>0 7 1 4 1.0</_></rects></_>
<_><rects><_>5 11 3 3 -1.0</_><_>5 6 3 3 1.0</_></rects></_>
<_><rects><_>12 13 1 3 -2.0</_><_>12 14 1 1 3.0</_><_>12 14 1 1 3.0</_></rects></_>
<_><rects><_>2 1 6 10 -1.0</_><_>6 10 6 10 1.0</_></rects></_>
<_><rects><_>13 14 3 1 -1.0</_><_>14 16 1 1 3.0</_></rects></_>
<_><rects><_>11 5 3 3 -2.0</_><_>12 5 1 3 3.0</_><_>12 5 1 3 3.0</_></rects></_>
<_><rects><_>11 2 3 3 -2.0</_><_>12 2 1 3 3.0</_><_>12 2 1 3 3.0</_></rects></_>
<_><rects><_>11 7 1 1 -2.0</_><_>11 6 2 1 1.0</_></rects></_>
<_><rects><_>9 14 1 4 -1.0</_><_>9 17 1 1 2.0</_><_>9 15 1 1 2.0</_></rects></_>
<_><rects><_>8 15 6 2 -1.0</_><_>8 15 3 1 2.0</_><_>11 16 3 1 2.0</_></rects></_>
<_><rects><_>0 14 4 3 -2.0</_><_>0 15 4 1 3.0</_><_>0 15 4 1 3.0</_></rects></_>
<_><rects><_>4 4 2 4 -1.0</_><_>4 4 1 2 2.0</_><_>5 6 1 2 2.0</_></rects></_>
<_><rects><_>5 8 2 1 -4.0</_><_>4 7 4 1 1.0</_><_>3 9 4 1 1.0</_></rects></_>
<_><rects><_>5 1 5 18 -2.0</_><_>4 9 5 6 3.0</_><_>5 9 5 6 3.0</_></rects></_>
<_><rects><_>2 12 2 4 -3.0</_><_>2 13 2 1 6.0</_><_>2 13 2 3 2.0</_></rects></_>
<_><rects><_>10 14 1 2 -2.0</_><_>9 14 1 2 1.0</_><_>11 14 1 2 1.0</_></rects></_>
<_><rects><_>3 16 3 4 -1.0</_><_>5 15 1 2 3.0</_><_>2 18 3 2 1.0</_></rects></_>
<_><rects><_>14 5 6 12 -1.0</_><_>14 5 3 6 2.0</_><_>17 12 3 6 2.0</_></rects></_>
<_><rects><_>14 10 6 6 -2.0</_><_>16 10 2 6 3.0</_><_>16 10 2 6 3.0</_></rects></_>
<_><rects><_>13 15 2 2 -1.0</_><_>13 15 1 1 2.0</_><_>14 16 1 1 2.0</_></rects></_>
<_><rects><_>10 14 9 6 -4.0</_><_>9 13 6 6 3.0</_><_>15 13 3 6 6.0</_></rects></_>
<_><rects><_>10 14 6 6 -1.0</_><_>10 14 3 3 2.0</_><_>13 17 3 3 2.0</_></rects></_>
<_><rects><_>14 3 3 4 -1.0</_><_>15 6 3 4 1.0</_></rects></_>
<_><rects><_>14 6 1 3 -1.0</_><_>14 7 1 1 3.0</_></rects></_>
<_><rects><_>10 9 2 8 -1.0</_><_>10 11 2 4 2.0</_></rects></_>
<_><rects><_>17 6 3 3 -1.0</_><_>17 7 3 1 3.0</_></rects></_>
<_><rects><_>13 17 7 3 -2.0</_><_>12 18 7 1 3.0</_><_>13 18 7 1 3.0</_></rects></_>
<_><rects><_>1 18 6 2 -1.0</_><_>1 19 6 1 2.0</_></rects></_>
<_><rects><_>9 15 4 4 -1.0</_><_>9 19 4 1 2.0</_><_>11 19 2 1 4.0</_></rects></_>
<_><rects><_>7 1 6 2 -4.0</_><_>9 10 6 4 1.0</_><_>4 10 6 4 1.0</_></rects></_>
<_><rects><_>2 1 12 7 -1.0</_><_>2 8 12 7 1.0</_></rects></_>
<_><rects><_>5 6 2 2 -1.0</_><_>6 9 1 2 2.0</_></rects></_>
<_><rects><_>14 6 2 3 -2.0</_><_>14 7 2 1 3.0</_><_>14 7 2 1 3.0</_></rects></_>
<_><rects><_>4 1 16 6 -1.0</_><_>10 1 8 6 2.0</_></rects></_>
<_><rects><_>17 13 2 2 -1.0</_><_>17 14 2 1 2.0</_></rects></_>
<_><rects><_>3 7 5 4 -1.0</_><_>3 8 5 2 2.0</_></rects></_>
<_><rects><_>2 4 3 2 -1.0</_><_>1 6 3 2 1.0</_></rects></_>
<_><rects><_>4 10 1 1 -8.0</_><_>3 9 2 2 1.0</_><_>4 11 1 1 4.0</_></rects></_>
<_><rects><_>8 16 2 3 -1.0</_><_>8 17 2 1 3.0</_></rects></_>
<_><rects><_>4 11 6 8 -1.0</_><_>4 14 6 2 4.0</_></rects></_>
<_><rects><_>18 9 2 2 -1.0</_><_>18 10 2 1 2.0</_></rects></_>
<_><rects><_>3 5 2 10 -1.0</_><_>3 5 1 5 2.0</_><_>4 10 1 5 2.0</_></rects></_>
<_><rects><_>2 7 8 10 -1.0</_><_>5 11 2 5 4.0</_><_>3 8 4 5 2.0</_></rects></_>
<_><rects><_>3 10 3 4 -2.0</_><_>2 10 6 2 1.0</_><_>4 14 3 4 1.0</_></rects></_>
<_><rects><_>4 2 3 3 -1.0</_><_>4 3 3 1 3.0</_></rects></_>
<_><rects><_>14 13 4 6 -1.0</_><_>14 13 2 3 2.0</_><_>16 17 2 3 2.0</_></rects></_>
<_><rects><_>8 2 4 3 -2.0</_><_>8 3 4 1 3.0</_><_>9 3 4 1 3.0</_></rects></_>
<_><rects><_>0 2 20 5 -1.0</_><_>5 0 5 5 2.0</_><_>4 2 5 5 2.0</_></rects></_>
<_><rects><_>6 7 2 3 -4.0</_><_>3 7 4 3 1.0</_><_>8 7 2 3 2.0</_></rects></_>
<_><rects><_>11 2 4 7 -4.0</_><_>15 0 4 14 1.0</_><_>11 0 2 7 4.0</_></rects></_>
<_><rects><_>4 8 5 3 -1.0</_><_>4 9 5 1 3.0</_></rects></_>
<_><rects><_>3 4 1 6 -1.0</_><_>4 12 1 3 1.0</_><_>4 3 1 3 1.0</_></rects></_>
<_><rects><_>8 7 2 1 -2.0</_><_>8 6 2 1 1.0</_><_>8 7 2 1 1.0</_></rects></_>
<_><rects><_>4 18 2 2 -1.0</_><_>4 18 1 1 2.0</_><_>5 19 1 1 2.0</_></rects></_>
<_><rects><_>0 1 3 15 -2.0</_><_>0 13 3 5 3.0</_><_>1 0 3 5 3.0</_></rects></_>
<_><rects><_>5 18 1 1 -2.0</_><_>5 17 1 1 1.0</_><_>6 19 1 1 1.0</_></rects></_>
<_><rects><_>7 10 3 1 -2.0</_><_>8 10 1 1 3.0</_><_>8 10 1 1 3.0</_></rects></_>
<_><rects><_>12 5 3 10 -1.0</_><_>11 11 1 5 6.0</_></rects></_>
<_><rects><_>2 18 10 1 -2.0</_><_>1 18 10 2 1.0</_></rects></_>
<_><rects><_>14 8 3 6 -1.0</_><_>14 11 3 3 2.0</_></rects></_>
<_><rects><_>2 7 1 4 -1.0</_><_>3 10 1 4 1.0</_></rects></_>
<_><rects><_>16 7 2 8 -1.0</_><_>15 8 1 4 2.0</_><_>18 13 1 4 2.0</_></rects></_>
<_><rects><_>15 3 1 2 -1.0</_><_>14 0 1 2 1.0</_></rects></_>
<_><rects><_>5 0 8 6 -2.0</_><_>6 2 8 4 3.0</_></rects></_>
<_><rects><_>8 0 5 1 -2.0</_><_>9 0 5 1 1.0</_><_>7 0 5 1 1.0</_></rects></_>
<_><rects><_>7 14 2 3 -4.0</_><_>7 14 2 2 3.0</_><_>7 15 2 1 6.0</_></rects></_>
<_><rects><_>7 10 2 3 -2.0</_><_>6 13 2 3 1.0</_><_>6 7 2 3 1.0</_></rects></_>
<_><rects><_>1 15 6 2 -1.0</_><_>1 15 3 1 2.0</_><_>4 16 3 1 2.0</_></rects></_>
<_><rects><_>9 6 2 1 -6.0</_><_>9 5 2 1 3.0</_><_>9 6 2 3 1.0</_></rects></_>
<_><rects><_>3 2 1 10 -4.0</_><_>2 3 1 10 2.0</_><_>4 2 2 10 1.0</_></rects></_>
<_><rects><_>8 8 3 2 -1.0</_><_>9 8 1 2 3.0</_></rects></_>
<_><rects><_>16 11 4 6 -1.0</_><_>16 11 2 3 2.0</_><_>18 15 2 3 2.0</_></rects></_>
<_><rects><_>18 17 2 1 -3.0</_><_>19 15 1 3 2.0</_></rects></_>
<_><rects><_>15 16 4 3 -1.0</_><_>15 14 2 3 1.0</_><_>17 17 2 3 1.0</_></rects></_>
<_><rects><_>4 6 3 3 -4.0</_><_>4 7 3 2 3.0</_><_>4 6 3 2 3.0</_></rects></_>
<_><rects><_>4 7 8 1 -4.0</_><_>5 6 8 2 1.0</_><_>4 8 8 1 2.0</_></rects></_>
<_><rects><_>3 6 14 8 -1.0</_><_>3 4 7 4 2.0</_><_>10 8 7 4 2.0</_></rects></_>
<_><rects><_>11 11 3 1 -1.0</_><_>12 11 1 1 3.0</_></rects></_>
<_><rects><_>13 18 1 1 -4.0</_><_>14 17 1 1 2.0</_><_>12 18 1 2 1.0</_></rects></_>
<_><rects><_>11 5 4 6 -4.0</_><_>11 7 4 4 3.0</_><_>11 5 4 4 3.0</_></rects></_>
<_><rects><_>14 19 1 1 -1.0</_><_>15 18 1 1 1.0</_></rects></_>
<_><rects><_>3 2 1 11 -2.0</_><_>2 4 1 11 1.0</_><_>5 0 1 11 1.0</_></rects></_>
<_><rects><_>13 5 4 6 -1.0</_><_>13 5 2 3 2.0</_><_>15 8 2 3 2.0</_></rects></_>
<_><rects><_>16 16 3 1 -2.0</_><_>16 15 3 1 1.0</_><_>15 18 3 1 1.0</_></rects></_>
<_><rects><_>15 10 4 6 -1.0</_><_>14 13 2 2 3.0</_><_>18 16 2 2 3.0</_></rects></_>
<_><rects><_>2 14 4 6 -1.0</_><_>4 14 2 3 2.0</_><_>2 17 2 3 2.0</_></rects></_>
<_><rects><_>10 6 1 9 -4.0</_><_>10 10 1 3 6.0</_><_>11 6 1 6 3.0</_></rects></_>
<_><rects><_>17 2 2 2 -1.0</_><_>18 4 2 1 2.0</_></rects></_>
<_><rects><_>15 0 4 10 -1.0</_><_>15 0 2 5 2.0</_><_>17 4 2 5 2.0</_></rects></_>
<_><rects><_>5 15 2 4 -1.0</_><_>7 15 1 2 2.0</_><_>5 17 1 2 2.0</_></rects></_>
<_><rects><_>5 19 2 1 -1.0</_><_>7 19 2 1 1.0</_></rects></_>
<_><rects><_>5 19 1 1 -1.0</_><_>4 18 1 1 1.0</_></rects></_>
<_><rects><_>8 10 3 4 -1.0</_><_>8 11 3 2 2.0</_></rects></_>
<_><rects><_>1 10 2 2 -1.0</_><_>1 11 2 1 1.0</_><_>1 11 2 1 1.0</_></rects></_>
<_><rects><_>9 4 6 8 -1.0</_><_>9 4 3 4 2.0</_><_>12 8 3 4 2.0</_></rects></_>
<_><rects><_>4 0 16 1 -1.0</_><_>8 0 8 1 1.0</_><_>8 0 8 1 1.0</_></rects></_>
<_><rects><_>5 11 4 2 -1.0</_><_>9 12 4 2 1.0</_></rects></_>
<_><rects><_>11 1 3 1 -1.0</_><_>16 0 3 1 1.0</_></rects></_>
<_><rects><_>0 1 2 10 -1.0</_><_>0 1 1 5 2.0</_><_>1 6 1 5 2.0</_></rects></_>
<_><rects><_>5 10 10 5 -1.0</_><_>12 10 5 5 2.0</_></rects></_>
<_><rects><_>7 5 4 3 -1.0</_><_>8 5 2 3 2.0</_></rects></_>
<_><rects><_>9 13 2 6 -1.0</_><_>9 13 1 3 2.0</_><_>10 16 1 3 2.0</_></rects></_>
<_><rects><_>6 6 2 3 -4.0</_><_>6 6 2 2 3.0</_><_>6 5 2 2 3.0</_></rects></_>
<_><rects><_>12 7 5 2 -2.0</_><_>12 11 5 2 1.0</_><_>11 5 5 2 1.0</_></rects></_>
<_><rects><_>16 11 4 8 -1.0</_><_>16 16 4 4 2.0</_></rects></_>
<_><rects><_>0 0 16 1 -1.0</_><_>3 0 8 1 1.0</_><_>5 0 8 1 1.0</_></rects></_>
<_><rects><_>8 1 4 5 -4.0</_><_>11 2 8 5 1.0</_><_>12 1 8 5 1.0</_></rects></_>
<_><rects><_>11 6 2 1 -1.0</_><_>11 6 1 1 2.0</_></rects></_>
<_><rects><_>14 5 2 2 -1.0</_><_>14 8 1 4 1.0</_></rects></_>
<_><rects><_>12 6 8 4 -1.0</_><_>16 6 4 2 2.0</_><_>12 8 4 2 2.0</_></rects></_>
<_><rects><_>8 4 4 5 -4.0</_><_>6 7 8 5 1.0</_><_>6 7 8 5 1.0</_></rects></_>
<_><rects><_>8 7 11 2 -2.0</_><_>7 11 11 2 1.0</_><_>7 5 11 2 1.0</_></rects></_>
<_><rects><_>16 7 3 6 -2.0</_><_>17 9 3 2 3.0</_><_>16 9 3 2 3.0</_></rects></_>
<_><rects><_>0 18 2 2 -1.0</_><_>1 18 1 1 2.0</_><_>0 19 1 1 2.0</_></rects></_>
<_><rects><_>0 17 18 1 -1.0</_><_>5 18 6 1 3.0</_></rects></_>
<_><rects><_>3 5 14 4 -1.0</_><_>8 5 7 4 1.0</_><_>8 5 7 4 1.0</_></rects></_>
<_><rects><_>0 2 4 18 -1.0</_><_>0 2 2 9 2.0</_><_>2 11 2 9 2.0</_></rects></_>
<_><rects><_>1 15 1 4 -1.0</_><_>2 18 1 2 2.0</_></rects></_>
<_><rects><_>0 14 4 6 -1.0</_><_>3 7 2 6 2.0</_></rects></_>
<_><rects><_>14 11 1 1 -4.0</_><_>14 10 1 2 1.0</_><_>14 12 1 1 2.0</_></rects></_>
<_><rects><_>12 10 6 2 -1.0</_><_>15 11 3 2 2.0</_></rects></_>
<_><rects><_>15 2 1 5 -2.0</_><_>11 2 1 5 1.0</_><_>16 4 1 5 1.0</_></rects></_>
<_><rects><_>9 16 3 4 -1.0</_><_>9 16 3 2 2.0</_></rects></_>
<_><rects><_>5 19 2 1 -1.0</_><_>5 18 1 1 2.0</_></rects></_>
<_><rects><_>5 2 5 15 -1.0</_><_>5 5 5 5 3.0</_></rects></_>
<_><rects><_>14 5 1 3 -2.0</_><_>15 5 1 1 3.0</_><_>15 6 1 1 3.0</_></rects></_>
<_><rects><_>4 10 5 3 -1.0</_><_>7 10 5 3 1.0</_></rects></_>
<_><rects><_>6 8 2 4 -2.0</_><_>8 6 2 4 1.0</_><_>3 8 2 4 1.0</_></rects></_>
<_><rects><_>2 13 8 2 -1.0</_><_>3 14 4 2 2.0</_></rects></_>
<_><rects><_>10 2 3 3 -2.0</_><_>11 3 1 2 9.0</_></rects></_>
<_><rects><_>2 9 6 1 -1.0</_><_>2 10 6 1 1.0</_></rects></_>
<_><rects><_>4 15 2 2 -1.0</_><_>6 15 1 1 2.0</_><_>3 16 2 1 1.0</_></rects></_>
<_><rects><_>4 9 6 4 -1.0</_><_>4 12 6 4 1.0</_></rects></_>
<_><rects><_>14 11 3 1 -2.0</_><_>15 11 1 1 3.0</_><_>15 11 1 1 3.0</_></rects></_>
<_><rects><_>15 13 1 1 -8.0</_><_>15 14 1 1 4.0</_><_>14 13 2 2 1.0</_></rects></_>
<_><rects><_>15 11 1 4 -1.0</_><_>15 12 1 2 2.0</_></rects></_>
<_><rects><_>13 12 4 4 -1.0</_><_>14 12 2 4 2.0</_></rects></_>
<_><rects><_>14 7 2 1 -2.0</_><_>14 6 2 1 1.0</_><_>14 8 2 1 1.0</_></rects></_>
<_><rects><_>12 4 7 5 -4.0</_><_>13 3 7 10 1.0</_><_>12 6 7 5 2.0</_></rects></_>
<_><rects><_>14 5 4 1 -2.0</_><_>14 4 4 1 1.0</_><_>14 6 4 1 1.0</_></rects></_>
<_><rects><_>3 14 3 3 -4.0</_><_>3 15 3 1 6.0</_><_>3 15 3 2 3.0</_></rects></_>
<_><rects><_>2 11 6 5 -2.0</_><_>4 12 2 5 3.0</_><_>4 11 2 5 3.0</_></rects></_>
<_><rects><_>8 9 1 8 -1.0</_><_>7 13 1 4 2.0</_></rects></_>
<_><rects><_>9 11 2 8 -1.0</_><_>9 11 1 8 1.0</_><_>10 14 1 4 2.0</_></rects></_>
<_><rects><_>5 7 2 4 -1.0</_><_>4 9 4 1 1.0</_><_>5 10 2 1 2.0</_></rects></_>
<_><rects><_>9 3 1 1 -2.0</_><_>8 3 1 1 1.0</_><_>10 2 1 1 1.0</_></rects></_>
<_><rects><_>7 7 4 1 -2.0</_><_>8 6 4 1 1.0</_><_>7 8 4 1 1.0</_></rects></_>
<_><rects><_>3 6 6 2 -1.0</_><_>3 6 6 1 2.0</_></rects></_>
<_><rects><_>5 9 2 2 -1.0</_><_>7 8 2 2 1.0</_></rects></_>
<_><rects><_>10 0 2 8 -1.0</_><_>11 0 1 4 2.0</_><_>10 4 1 4 2.0</_></rects></_>
<_><rects><_>11 15 1 3 -2.0</_><_>11 16 1 1 3.0</_><_>11 16 1 1 3.0</_></rects></_>
<_><rects><_>0 16 2 4 -1.0</_><_>0 15 1 2 2.0</_><_>1 17 1 2 2.0</_></rects></_>
<_><rects><_>4 11 4 1 -1.0</_><_>5 11 2 1 1.0</_><_>5 11 2 1 1.0</_></rects></_>
<_><rects><_>5 19 15 1 -1.0</_><_>10 19 5 1 3.0</_></rects></_>
<_><rects><_>2 5 2 4 -1.0</_><_>4 9 2 4 1.0</_></rects></_>
<_><rects><_>7 4 5 6 -4.0</_><_>5 6 10 6 1.0</_><_>5 7 10 6 1.0</_></rects></_>
<_><rects><_>0 0 20 1 -1.0</_><_>3 0 10 1 2.0</_></rects></_>
<_><rects><_>5 9 4 4 -1.0</_><_>8 8 2 4 1.0</_><_>6 8 2 4 1.0</_></rects></_>
<_><rects><_>0 16 20 2 -1.0</_><_>5 16 5 2 4.0</_></rects></_>
<_><rects><_>8 4 4 5 -1.0</_><_>10 4 1 5 4.0</_></rects></_>
<_><rects><_>10 3 4 4 -2.0</_><_>7 2 4 4 1.0</_><_>14 4 4 4 1.0</_></rects></_>
<_><rects><_>6 10 3 2 -1.0</_><_>7 10 1 2 3.0</_></rects></_>
<_><rects><_>0 8 4 5 -1.0</_><_>1 7 2 5 2.0</_></rects></_>
<_><rects><_>7 6 5 2 -1.0</_><_>7 7 5 1 2.0</_></rects></_>
<_><rects><_>5 14 2 2 -1.0</_><_>5 14 1 1 2.0</_><_>6 15 1 1 2.0</_></rects></_>
<_><rects><_>9 11 3 3 -1.0</_><_>9 12 3 1 3.0</_></rects></_>
<_><rects><_>3 5 2 3 -2.0</_><_>3 8 2 1 3.0</_><_>4 8 2 1 3.0</_></rects></_>
<_><rects><_>9 8 2 2 -1.0</_><_>9 9 2 1 2.0</_></rects></_>
<_><rects><_>6 2 3 6 -1.0</_><_>6 4 3 2 3.0</_></rects></_>
<_><rects><_>7 6 6 8 -1.0</_><_>12 6 3 8 2.0</_></rects></_>
<_><rects><_>8 7 3 4 -2.0</_><_>9 7 1 4 3.0</_><_>9 7 1 4 3.0</_></rects></_>
<_><rects><_>1 1 12 12 -1.0</_><_>0 4 12 4 3.0</_></rects></_>
<_><rects><_>3 5 6 5 -1.0</_><_>5 5 2 5 3.0</_></rects></_>
<_><rects><_>5 15 2 2 -1.0</_><_>6 15 1 1 2.0</_><_>5 16 1 1 2.0</_></rects></_>
<_><rects><_>14 14 4 3 -1.0</_><_>14 15 4 1 3.0</_></rects></_>
<_><rects><_>1 8 16 1 -1.0</_><_>10 8 8 1 2.0</_></rects></_>
<_><rects><_>1 19 18 1 -2.0</_><_>7 18 6 1 3.0</_><_>7 18 6 1 3.0</_></rects></_>
<_><rects><_>1 16 18 1 -1.0</_><_>7 16 6 1 3.0</_></rects></_>
<_><rects><_>1 18 18 2 -1.0</_><_>7 18 6 1 6.0</_></rects></_>
<_><rects><_>6 4 3 5 -1.0</_><_>7 4 1 5 3.0</_></rects></_>
<_><rects><_>7 9 3 9 -2.0</_><_>8 12 1 3 9.0</_><_>9 11 1 3 9.0</_></rects></_>
<_><rects><_>6 5 2 10 -1.0</_><_>6 5 1 5 2.0</_><_>7 9 1 5 2.0</_></rects></_>
<_><rects><_>7 2 3 3 -2.0</_><_>8 2 1 3 3.0</_><_>8 2 1 3 3.0</_></rects></_>
<_><rects><_>4 6 8 2 -2.0</_><_>4 9 8 2 1.0</_><_>5 10 8 2 1.0</_></rects></_>
<_><rects><_>0 4 3 1 -4.0</_><_>0 3 3 1 2.0</_><_>0 4 3 2 1.0</_></rects></_>
<_><rects><_>16 14 3 3 -2.0</_><_>16 15 3 1 3.0</_><_>16 15 3 1 3.0</_></rects></_>
<_><rects><_>0 5 15 7 -1.0</_><_>5 4 5 7 3.0</_></rects></_>
<_><rects><_>9 15 4 2 -1.0</_><_>9 17 4 2 1.0</_></rects></_>
<_><rects><_>1 14 4 6 -1.0</_><_>1 14 2 3 2.0</_><_>3 16 2 3 2.0</_></rects></_>
<_><rects><_>4 18 2 2 -3.0</_><_>3 15 3 2 2.0</_></rects></_>
<_><rects><_>1 17 2 1 -1.0</_><_>4 18 1 2 1.0</_></rects></_>
<_><rects><_>8 11 1 1 -2.0</_><_>6 11 1 1 1.0</_><_>8 12 1 1 1.0</_></rects></_>
<_><rects><_>7 5 7 3 -2.0</_><_>8 10 7 3 1.0</_><_>6 13 7 3 1.0</_></rects></_>
<_><rects><_>3 15 3 3 -1.0</_><_>3 16 3 1 3.0</_></rects></_>
<_><rects><_>14 2 1 3 -1.0</_><_>14 3 1 1 3.0</_></rects></_>
<_><rects><_>15 2 2 1 -4.0</_><_>16 0 4 1 1.0</_><_>17 1 2 1 2.0</_></rects></_>
<_><rects><_>10 7 2 1 -4.0</_><_>10 6 2 2 1.0</_><_>10 8 2 1 2.0</_></rects></_>
<_><rects><_>8 10 4 3 -1.0</_><_>8 11 4 1 3.0</_></rects></_>
<_><rects><_>9 6 2 3 -2.0</_><_>9 7 2 1 3.0</_><_>9 7 2 1 3.0</_></rects></_>
<_><rects><_>16 16 2 3 -1.0</_><_>17 15 1 2 3.0</_></rects></_>
<_><rects><_>11 13 3 3 -1.0</_><_>11 14 3 1 3.0</_></rects></_>
<_><rects><_>12 3 5 9 -1.0</_><_>12 7 5 3 3.0</_></rects></_>
<_><rects><_>8 3 1 1 -2.0</_><_>7 3 1 1 1.0</_><_>9 1 1 1 1.0</_></rects></_>
<_><rects><_>11 10 3 1 -2.0</_><_>12 10 1 1 3.0</_><_>12 10 1 1 3.0</_></rects></_>
<_><rects><_>13 9 1 1 -4.0</_><_>14 12 1 1 2.0</_><_>14 7 1 2 1.0</_></rects></_>
<_><rects><_>7 8 4 10 -1.0</_><_>9 5 1 10 2.0</_><_>9 5 1 10 2.0</_></rects></_>
<_><rects><_>1 0 6 1 -2.0</_><_>1 0 6 2 1.0</_></rects></_>
<_><rects><_>5 1 4 1 -2.0</_><_>0 1 4 1 1.0</_><_>10 1 4 1 1.0</_></rects></_>
<_><rects><_>5 1 4 1 -1.0</_><_>0 1 4 1 1.0</_></rects></_>
<_><rects><_>5 8 6 6 -1.0</_><_>12 9 3 6 1.0</_><_>3 6 3 6 1.0</_></rects></_>
<_><rects><_>9 0 2 2 -1.0</_><_>12 1 2 1 1.0</_><_>11 1 2 1 1.0</_></rects></_>
<_><rects><_>13 3 3 8 -1.0</_><_>15 3 1 4 3.0</_><_>13 7 1 4 3.0</_></rects></_>
<_><rects><_>1 19 18 1 -2.0</_><_>7 18 6 1 3.0</_><_>7 18 6 1 3.0</_></rects></_>
<_><rects><_>3 16 4 3 -2.0</_><_>4 16 4 1 3.0</_><_>3 18 2 2 3.0</_></rects></_>
<_><rects><_>15 11 2 1 -1.0</_><_>16 10 2 1 1.0</_></rects></_>
<_><rects><_>14 7 2 1 -2.0</_><_>14 8 2 1 1.0</_><_>14 8 2 1 1.0</_></rects></_>
<_><rects><_>13 9 3 4 -1.0</_><_>14 11 1 1 12.0</_></rects></_>
<_><rects><_>13 4 1 3 -2.0</_><_>13 5 1 1 3.0</_><_>13 5 1 1 3.0</_></rects></_>
<_><rects><_>6 3 1 2 -4.0</_><_>5 4 1 2 2.0</_><_>7 4 2 2 1.0</_></rects></_>
<_><rects><_>6 4 1 1 -2.0</_><_>7 3 1 1 1.0</_><_>8 5 1 1 1.0</_></rects></_>
<_><rects><_>5 4 3 3 -2.0</_><_>5 5 3 1 3.0</_><_>5 5 3 1 3.0</_></rects></_>
<_><rects><_>4 7 4 1 -1.0</_><_>3 8 4 1 1.0</_></rects></_>
<_><rects><_>11 18 3 2 -2.0</_><_>8 16 3 2 1.0</_><_>13 18 3 2 1.0</_></rects></_>
<_><rects><_>6 9 7 3 -1.0</_><_>6 10 7 1 3.0</_></rects></_>
<_><rects><_>12 5 2 10 -1.0</_><_>12 6 1 5 2.0</_><_>10 9 1 5 2.0</_></rects></_>
<_><rects><_>10 6 4 2 -1.0</_><_>10 6 2 1 2.0</_><_>12 7 2 1 2.0</_></rects></_>
<_><rects><_>12 1 3 1 -2.0</_><_>13 1 1 1 3.0</_><_>13 1 1 1 3.0</_></rects></_>
<_><rects><_>7 6 1 2 -1.0</_><_>7 6 1 1 1.0</_><_>6 8 1 1 1.0</_></rects></_>
<_><rects><_>4 10 4 4 -4.0</_><_>3 7 4 4 2.0</_><_>4 9 4 8 1.0</_></rects></_>
<_><rects><_>9 3 4 1 -1.0</_><_>10 3 2 1 2.0</_></rects></_>
<_><rects><_>10 7 3 1 -2.0</_><_>10 6 3 1 1.0</_><_>11 8 3 1 1.0</_></rects></_>
<_><rects><_>10 6 4 2 -1.0</_><_>10 6 2 1 2.0</_><_>12 8 2 1 2.0</_></rects></_>
<_><rects><_>9 8 1 3 -4.0</_><_>10 8 1 3 2.0</_><_>7 8 2 3 1.0</_></rects></_>
<_><rects><_>9 13 1 3 -2.0</_><_>8 13 1 3 1.0</_><_>10 13 1 3 1.0</_></rects></_>
<_><rects><_>2 16 2 4 -1.0</_><_>2 16 1 2 2.0</_><_>3 18 1 2 2.0</_></rects></_>
<_><rects><_>12 12 4 4 -1.0</_><_>10 10 2 2 4.0</_></rects></_>
<_><rects><_>4 11 2 2 -1.0</_><_>4 12 2 1 2.0</_></rects></_>
<_><rects><_>13 11 4 8 -1.0</_><_>13 11 2 4 2.0</_><_>15 15 2 4 2.0</_></rects></_>
<_><rects><_>4 16 2 1 -4.0</_><_>6 16 4 1 1.0</_><_>3 16 2 2 1.0</_></rects></_>
<_><rects><_>18 1 2 3 -1.0</_><_>18 2 2 1 3.0</_></rects></_>
<_><rects><_>17 2 3 6 -2.0</_><_>18 3 1 6 3.0</_><_>18 2 1 6 3.0</_></rects></_>
<_><rects><_>7 17 4 3 -1.0</_><_>7 18 4 1 3.0</_></rects></_>
<_><rects><_>13 8 1 2 -1.0</_><_>14 9 1 1 2.0</_></rects></_>
<_><rects><_>0 0 2 3 -1.0</_><_>1 0 1 3 2.0</_></rects></_>
<_><rects><_>12 6 2 9 -4.0</_><_>12 10 2 3 6.0</_><_>11 11 2 6 3.0</_></rects></_>
<_><rects><_>10 1 2 8 -1.0</_><_>10 1 1 4 2.0</_><_>11 5 1 4 2.0</_></rects></_>
<_><rects><_>11 13 1 3 -2.0</_><_>10 13 1 3 1.0</_><_>12 13 1 3 1.0</_></rects></_>
<_><rects><_>11 8 3 2 -1.0</_><_>12 8 1 2 3.0</_></rects></_>
<_><rects><_>7 8 1 2 -1.0</_><_>6 9 1 1 2.0</_></rects></_>
<_><rects><_>14 16 6 4 -1.0</_><_>14 16 3 2 2.0</_><_>17 18 3 2 2.0</_></rects></_>
<_><rects><_>9 9 1 3 -4.0</_><_>10 5 1 6 1.0</_><_>7 8 1 6 1.0</_></rects></_>
<_><rects><_>6 3 2 1 -2.0</_><_>6 2 2 1 1.0</_><_>5 4 2 1 1.0</_></rects></_>
<_><rects><_>1 5 8 8 -1.0</_><_>5 7 4 4 2.0</_><_>1 10 4 4 2.0</_></rects></_>
<_><rects><_>10 0 3 8 -2.0</_><_>13 2 2 8 3.0</_></rects></_>
<_><rects><_>13 6 2 2 -1.0</_><_>13 6 1 2 1.0</_><_>14 6 1 1 2.0</_></rects></_>
<_><rects><_>7 12 3 5 -8.0</_><_>8 10 1 10 6.0</_><_>8 9 2 10 3.0</_></rects></_>
<_><rects><_>11 13 4 2 -2.0</_><_>10 15 4 2 1.0</_><_>10 15 4 2 1.0</_></rects></_>
<_><rects><_>11 2 4 2 -1.0</_><_>12 0 1 4 2.0</_></rects></_>
<_><rects><_>12 7 4 2 -2.0</_><_>11 5 4 2 1.0</_><_>13 10 4 2 1.0</_></rects></_>
<_><rects><_>16 1 2 2 -1.0</_><_>18 0 2 1 2.0</_></rects></_>
<_><rects><_>8 0 8 1 -1.0</_><_>8 0 4 1 1.0</_><_>12 1 4 1 1.0</_></rects></_>
<_><rects><_>3 9 4 2 -1.0</_><_>3 11 4 1 2.0</_></rects></_>
<_><rects><_>3 0 15 4 -1.0</_><_>8 0 5 2 6.0</_></rects></_>
<_><rects><_>4 9 3 1 -1.0</_><_>5 9 1 1 3.0</_></rects></_>
<_><rects><_>12 5 3 12 -2.0</_><_>13 9 2 4 9.0</_></rects></_>
<_><rects><_>3 9 3 2 -2.0</_><_>5 10 3 2 1.0</_><_>5 8 3 2 1.0</_></rects></_>
<_><rects><_>14 12 2 4 -1.0</_><_>14 14 2 1 2.0</_><_>14 13 2 1 2.0</_></rects></_>
<_><rects><_>9 4 3 4 -2.0</_><_>9 4 1 4 3.0</_><_>10 4 1 4 3.0</_></rects></_>
<_><rects><_>11 6 5 2 -1.0</_><_>10 6 5 1 1.0</_><_>13 9 5 1 1.0</_></rects></_>
<_><rects><_>6 15 4 2 -1.0</_><_>6 15 2 1 2.0</_><_>8 16 2 1 2.0</_></rects></_>
<_><rects><_>3 9 4 2 -1.0</_><_>4 9 1 2 2.0</_><_>4 9 1 2 2.0</_></rects></_>
<_><rects><_>4 14 6 1 -1.0</_><_>8 14 2 1 3.0</_></rects></_>
<_><rects><_>14 11 4 1 -1.0</_><_>14 9 2 1 2.0</_></rects></_>
<_><rects><_>11 8 4 8 -1.0</_><_>11 8 2 4 4.0</_></rects></_>
<_><rects><_>11 3 6 6 -1.0</_><_>11 4 6 3 2.0</_></rects></_>
<_><rects><_>7 5 3 4 -2.0</_><_>8 5 1 4 3.0</_><_>8 5 1 4 3.0</_></rects></_>
<_><rects><_>9 3 3 3 -2.0</_><_>10 4 1 1 9.0</_><_>10 4 1 1 9.0</_></rects></_>
<_><rects><_>8 6 1 4 -1.0</_><_>9 8 1 2 2.0</_></rects></_>
<_><rects><_>9 7 2 4 -1.0</_><_>9 9 2 1 2.0</_><_>9 9 2 1 2.0</_></rects></_>
<_><rects><_>11 7 2 6 -1.0</_><_>11 10 2 3 2.0</_></rects></_>
<_><rects><_>8 6 1 12 -4.0</_><_>7 10 2 4 3.0</_><_>8 10 2 4 3.0</_></rects></_>
<_><rects><_>9 14 3 4 -2.0</_><_>10 14 1 4 3.0</_><_>10 14 1 4 3.0</_></rects></_>
<_><rects><_>9 12 6 3 -1.0</_><_>9 13 3 1 3.0</_><_>12 14 3 1 3.0</_></rects></_>
<_><rects><_>6 12 3 4 -4.0</_><_>7 10 1 8 3.0</_><_>6 6 2 12 1.0</_></rects></_>
<_><rects><_>9 10 2 3 -2.0</_><_>9 11 2 1 3.0</_><_>9 11 2 1 3.0</_></rects></_>
<_><rects><_>10 0 8 2 -1.0</_><_>8 2 4 2 2.0</_></rects></_>
<_><rects><_>11 10 2 2 -1.0</_><_>12 10 2 1 1.0</_><_>13 11 2 1 1.0</_></rects></_>
<_><rects><_>8 17 1 3 -2.0</_><_>7 17 1 3 1.0</_><_>9 17 1 3 1.0</_></rects></_>
<_><rects><_>8 11 4 9 -2.0</_><_>9 12 2 3 6.0</_><_>7 11 4 3 3.0</_></rects></_>
<_><rects><_>7 3 8 5 -1.0</_><_>11 3 2 5 4.0</_></rects></_>
<_><rects><_>10 1 1 1 -2.0</_><_>9 1 1 1 1.0</_><_>11 1 1 1 1.0</_></rects></_>
<_><rects><_>12 3 5 3 -2.0</_><_>12 4 5 1 3.0</_><_>12 4 5 1 3.0</_></rects></_>
<_><rects><_>5 0 9 9 -1.0</_><_>5 3 9 3 3.0</_></rects></_>
<_><rects><_>7 13 2 1 -2.0</_><_>7 12 2 1 1.0</_><_>7 14 2 1 1.0</_></rects></_>
<_><rects><_>4 12 2 3 -4.0</_><_>4 13 2 2 3.0</_><_>4 13 2 1 6.0</_></rects></_>
<_><rects><_>8 5 4 2 -1.0</_><_>12 6 2 2 1.0</_><_>6 6 2 2 1.0</_></rects></_>
<_><rects><_>12 5 3 12 -4.0</_><_>13 9 2 4 9.0</_><_>13 9 2 4 9.0</_></rects></_>
<_><rects><_>11 6 2 12 -1.0</_><_>12 10 2 6 2.0</_></rects></_>
<_><rects><_>14 10 4 2 -1.0</_><_>15 10 2 2 1.0</_><_>14 10 2 2 1.0</_></rects></_>
<_><rects><_>6 10 1 1 -2.0</_><_>5 10 1 1 1.0</_><_>7 10 1 1 1.0</_></rects></_>
<_><rects><_>4 10 3 2 -1.0</_><_>5 10 1 1 3.0</_><_>5 11 1 1 3.0</_></rects></_>
<_><rects><_>6 8 3 2 -2.0</_><_>7 8 1 2 3.0</_><_>7 8 1 2 3.0</_></rects></_>
<_><rects><_>16 16 4 4 -1.0</_><_>16 16 2 2 2.0</_><_>18 18 2 2 2.0</_></rects></_>
<_><rects><_>1 10 13 8 -1.0</_><_>0 12 13 4 2.0</_></rects></_>
<_><rects><_>13 17 6 1 -1.0</_><_>12 16 6 1 1.0</_></rects></_>
<_><rects><_>5 8 2 5 -2.0</_><_>0 10 2 10 1.0</_></rects></_>
<_><rects><_>13 9 6 9 -2.0</_><_>18 9 2 9 3.0</_><_>18 11 2 9 3.0</_></rects></_>
<_><rects><_>3 15 1 1 -2.0</_><_>2 13 1 1 1.0</_><_>4 16 1 1 1.0</_></rects></_>
<_><rects><_>15 2 3 18 -2.0</_><_>15 8 3 6 3.0</_><_>16 8 3 6 3.0</_></rects></_>
<_><rects><_>10 2 3 5 -2.0</_><_>8 2 3 5 1.0</_><_>13 1 3 5 1.0</_></rects></_>
<_><rects><_>18 9 2 4 -1.0</_><_>17 10 2 2 1.0</_><_>17 8 2 2 1.0</_></rects></_>
<_><rects><_>13 14 6 3 -1.0</_><_>15 14 2 3 3.0</_></rects></_>
<_><rects><_>3 9 1 3 -4.0</_><_>2 6 1 6 1.0</_><_>4 9 1 3 2.0</_></rects></_>
<_><rects><_>15 18 2 2 -1.0</_><_>15 18 1 1 2.0</_><_>16 19 1 1 2.0</_></rects></_>
<_><rects><_>5 0 2 8 -1.0</_><_>8 0 1 4 2.0</_><_>3 4 1 4 2.0</_></rects></_>
<_><rects><_>4 6 4 4 -1.0</_><_>5 6 2 4 2.0</_></rects></_>
<_><rects><_>0 0 15 1 -1.0</_><_>6 0 5 1 3.0</_></rects></_>
<_><rects><_>5 16 2 2 -1.0</_><_>5 16 1 1 2.0</_><_>6 17 1 1 2.0</_></rects></_>
<_><rects><_>6 15 2 2 -1.0</_><_>7 15 1 1 2.0</_><_>6 16 1 1 2.0</_></rects></_>
<_><rects><_>5 6 2 1 -2.0</_><_>5 5 2 1 1.0</_><_>5 7 2 1 1.0</_></rects></_>
<_><rects><_>12 2 3 3 -1.0</_><_>12 3 3 1 3.0</_></rects></_>
<_><rects><_>14 12 2 4 -1.0</_><_>14 14 2 1 2.0</_><_>14 13 2 1 2.0</_></rects></_>
<_><rects><_>9 2 2 3 -2.0</_><_>8 3 2 1 3.0</_><_>10 2 2 1 3.0</_></rects></_>
<_><rects><_>12 1 4 1 -3.0</_><_>13 1 1 1 6.0</_><_>13 0 3 2 1.0</_></rects></_>
<_><rects><_>8 5 8 9 -1.0</_><_>8 7 8 3 3.0</_></rects></_>
<_><rects><_>17 15 3 1 -2.0</_><_>16 16 3 1 1.0</_><_>17 17 3 1 1.0</_></rects></_>
<_><rects><_>11 7 8 4 -1.0</_><_>13 7 4 4 2.0</_></rects></_>
<_><rects><_>8 3 1 5 -2.0</_><_>10 3 2 5 1.0</_></rects></_>
<_><rects><_>7 10 1 1 -2.0</_><_>6 10 1 1 1.0</_><_>8 10 1 1 1.0</_></rects></_>
<_><rects><_>6 9 3 8 -1.0</_><_>6 11 3 4 2.0</_></rects></_>
<_><rects><_>9 3 3 3 -2.0</_><_>10 4 2 1 9.0</_></rects></_>
<_><rects><_>9 5 2 1 -2.0</_><_>7 6 2 1 1.0</_><_>11 5 2 1 1.0</_></rects></_>
<_><rects><_>6 2 3 9 -2.0</_><_>4 4 3 9 1.0</_><_>9 2 3 9 1.0</_></rects></_>
<_><rects><_>8 2 4 5 -1.0</_><_>10 1 1 5 2.0</_><_>11 2 1 5 2.0</_></rects></_>
<_><rects><_>4 17 7 3 -4.0</_><_>4 15 7 2 3.0</_><_>4 16 7 2 3.0</_></rects></_>
<_><rects><_>9 9 1 3 -2.0</_><_>8 9 1 3 1.0</_><_>10 9 1 3 1.0</_></rects></_>
<_><rects><_>8 9 8 7 -1.0</_><_>9 8 2 7 4.0</_></rects></_>
<_><rects><_>0 3 4 6 -2.0</_><_>0 9 8 6 1.0</_></rects></_>
<_><rects><_>0 0 3 8 -2.0</_><_>0 0 1 8 3.0</_><_>2 0 1 8 3.0</_></rects></_>
<_><rects><_>6 3 13 5 -1.0</_><_>6 8 13 5 1.0</_></rects></_>
<_><rects><_>12 13 1 1 -2.0</_><_>12 12 1 1 1.0</_><_>12 14 1 1 1.0</_></rects></_>
<_><rects><_>16 1 3 18 -2.0</_><_>16 6 3 6 3.0</_><_>17 7 3 6 3.0</_></rects></_>
<_><rects><_>15 18 4 2 -1.0</_><_>15 18 2 1 2.0</_><_>17 19 2 1 2.0</_></rects></_>
<_><rects><_>13 4 2 4 -1.0</_><_>15 4 1 2 2.0</_><_>14 8 1 2 2.0</_></rects></_>
<_><rects><_>14 14 2 3 -1.0</_><_>14 15 2 1 3.0</_></rects></_>
<_><rects><_>0 8 3 4 -1.0</_><_>0 9 3 1 4.0</_></rects></_>
<_><rects><_>11 15 6 3 -1.0</_><_>12 16 6 1 3.0</_></rects></_>
<_><rects><_>0 7 2 2 -1.0</_><_>0 6 2 1 1.0</_><_>0 8 2 1 1.0</_></rects></_>
<_><rects><_>6 3 8 4 -1.0</_><_>6 4 8 2 2.0</_></rects></_>
<_><rects><_>5 5 15 5 -4.0</_><_>9 5 5 5 6.0</_><_>10 5 5 10 3.0</_></rects></_>
<_><rects><_>9 12 4 3 -1.0</_><_>9 13 4 1 3.0</_></rects></_>
<_><rects><_>5 3 6 3 -2.0</_><_>7 2 2 3 3.0</_><_>7 4 2 3 3.0</_></rects></_>
<_><rects><_>10 5 1 3 -12.0</_><_>6 5 3 3 2.0</_><_>12 5 2 3 3.0</_></rects></_>
<_><rects><_>12 14 1 1 -1.0</_><_>12 15 1 1 1.0</_></rects></_>
<_><rects><_>13 10 2 8 -1.0</_><_>11 12 4 2 2.0</_></rects></_>
<_><rects><_>5 5 2 2 -1.0</_><_>5 5 2 1 2.0</_></rects></_>
<_><rects><_>12 0 2 10 -1.0</_><_>11 0 1 5 2.0</_><_>14 5 1 5 2.0</_></rects></_>
<_><rects><_>16 1 4 3 -2.0</_><_>16 2 4 1 3.0</_><_>16 2 4 1 3.0</_></rects></_>
<_><rects><_>11 4 4 2 -1.0</_><_>11 4 2 1 2.0</_><_>13 5 2 1 2.0</_></rects></_>
<_><rects><_>14 6 3 1 -2.0</_><_>14 5 3 1 1.0</_><_>14 7 3 1 1.0</_></rects></_>
<_><rects><_>13 6 3 2 -1.0</_><_>14 6 1 2 3.0</_></rects></_>
<_><rects><_>10 12 2 3 -1.0</_><_>10 13 2 1 3.0</_></rects></_>
<_><rects><_>14 14 6 6 -1.0</_><_>14 14 3 3 2.0</_><_>17 17 3 3 2.0</_></rects></_>
<_><rects><_>7 15 4 2 -1.0</_><_>9 15 2 1 2.0</_><_>7 16 2 1 2.0</_></rects></_>
<_><rects><_>11 14 3 3 -2.0</_><_>11 14 3 2 3.0</_></rects></_>
<_><rects><_>14 0 3 11 -1.0</_><_>15 0 1 11 3.0</_></rects></_>
<_><rects><_>14 0 1 2 -4.0</_><_>14 0 4 1 1.0</_><_>10 1 4 1 1.0</_></rects></_>
<_><rects><_>17 0 1 18 -2.0</_><_>17 6 1 6 3.0</_><_>18 6 1 6 3.0</_></rects></_>
<_><rects><_>5 10 3 2 -1.0</_><_>5 12 3 1 2.0</_></rects></_>
<_><rects><_>6 10 4 1 -1.0</_><_>7 10 2 1 2.0</_></rects></_>
<_><rects><_>8 14 2 6 -1.0</_><_>9 14 1 3 2.0</_><_>8 17 1 3 2.0</_></rects></_>
<_><rects><_>13 3 4 8 -1.0</_><_>15 3 2 4 2.0</_><_>13 8 2 4 2.0</_></rects></_>
<_><rects><_>4 6 4 1 -2.0</_><_>4 8 4 1 1.0</_><_>4 8 4 1 1.0</_></rects></_>
<_><rects><_>13 7 2 2 -1.0</_><_>12 7 1 2 1.0</_><_>15 7 1 2 1.0</_></rects></_>
<_><rects><_>6 4 3 2 -2.0</_><_>7 2 1 4 3.0</_></rects></_>
<_><rects><_>4 0 10 16 -1.0</_><_>4 11 10 8 2.0</_></rects></_>
<_><rects><_>4 2 16 5 -2.0</_><_>4 7 16 10 1.0</_></rects></_>
<_><rects><_>1 15 3 1 -2.0</_><_>1 16 3 1 1.0</_><_>2 16 3 1 1.0</_></rects></_>
<_><rects><_>19 7 1 2 -1.0</_><_>19 6 1 2 1.0</_></rects></_>
<_><rects><_>8 3 7 4 -2.0</_><_>1 1 7 4 1.0</_><_>13 3 7 4 1.0</_></rects></_>
<_><rects><_>4 9 2 1 -2.0</_><_>4 10 2 1 1.0</_><_>3 11 2 1 1.0</_></rects></_>
<_><rects><_>5 6 5 1 -2.0</_><_>6 7 5 1 1.0</_><_>5 7 5 1 1.0</_></rects></_>
<_><rects><_>3 13 3 3 -1.0</_><_>3 14 3 1 3.0</_></rects></_>
<_><rects><_>12 3 3 3 -1.0</_><_>12 4 3 1 3.0</_></rects></_>
<_><rects><_>12 5 4 4 -1.0</_><_>12 6 4 2 2.0</_></rects></_>
<_><rects><_>8 2 12 1 -1.0</_><_>13 2 6 1 2.0</_></rects></_>
<_><rects><_>0 15 3 1 -4.0</_><_>0 16 3 2 1.0</_><_>1 16 3 2 1.0</_></rects></_>
<_><rects><_>1 5 4 6 -1.0</_><_>4 5 2 3 4.0</_></rects></_>
<_><rects><_>0 16 4 4 -2.0</_><_>0 8 2 8 1.0</_><_>2 11 2 8 1.0</_></rects></_>
<_><rects><_>0 4 2 12 -1.0</_><_>0 4 1 6 2.0</_><_>1 9 1 6 2.0</_></rects></_>
<_><rects><_>2 5 1 2 -1.0</_><_>2 10 1 1 1.0</_><_>2 10 1 1 1.0</_></rects></_>
<_><rects><_>3 12 2 3 -1.0</_><_>3 13 2 1 3.0</_></rects></_>
<_><rects><_>12 3 2 3 -1.0</_><_>12 4 2 1 3.0</_></rects></_>
<_><rects><_>5 5 9 8 -1.0</_><_>8 4 3 4 3.0</_><_>12 8 3 4 3.0</_></rects></_>
<_><rects><_>2 17 4 1 -2.0</_><_>2 18 4 1 1.0</_><_>3 18 4 1 1.0</_></rects></_>
<_><rects><_>14 0 3 12 -2.0</_><_>15 0 1 12 3.0</_><_>15 0 1 12 3.0</_></rects></_>
<_><rects><_>12 0 8 2 -1.0</_><_>12 1 4 1 2.0</_><_>16 1 4 1 2.0</_></rects></_>
<_><rects><_>13 0 4 2 -1.0</_><_>18 0 2 1 4.0</_></rects></_>
<_><rects><_>1 0 14 4 -1.0</_><_>2 0 7 2 2.0</_><_>8 2 7 2 2.0</_></rects></_>
<_><rects><_>4 7 12 2 -1.0</_><_>9 6 4 1 3.0</_><_>8 8 4 1 3.0</_></rects></_>
<_><rects><_>5 8 4 10 -1.0</_><_>5 8 2 5 2.0</_><_>7 13 2 5 2.0</_></rects></_>
<_><rects><_>8 14 1 3 -2.0</_><_>8 16 1 1 3.0</_><_>8 14 1 1 3.0</_></rects></_>
<_><rects><_>13 14 2 1 -4.0</_><_>13 13 2 2 1.0</_><_>13 15 2 1 2.0</_></rects></_>
<_><rects><_>6 15 3 2 -1.0</_><_>6 16 3 1 2.0</_></rects></_>
<_><rects><_>7 13 3 7 -1.0</_><_>8 13 1 7 3.0</_></rects></_>
<_><rects><_>8 7 4 6 -2.0</_><_>13 8 4 2 3.0</_><_>13 8 4 2 3.0</_></rects></_>
<_><rects><_>8 8 2 8 -1.0</_><_>8 10 2 4 2.0</_></rects></_>
<_><rects><_>10 11 2 6 -1.0</_><_>9 11 2 3 1.0</_><_>11 15 2 3 1.0</_></rects></_>
<_><rects><_>7 10 4 1 -1.0</_><_>8 10 2 1 2.0</_></rects></_>
<_><rects><_>7 10 10 4 -1.0</_><_>14 15 5 4 2.0</_></rects></_>
<_><rects><_>5 6 2 3 -3.0</_><_>4 10 3 3 1.0</_><_>8 4 1 3 3.0</_></rects></_>
<_><rects><_>15 4 1 5 -2.0</_><_>14 10 1 5 1.0</_><_>15 0 1 5 1.0</_></rects></_>
<_><rects><_>16 10 3 2 -1.0</_><_>17 9 1 1 6.0</_></rects></_>
<_><rects><_>9 13 3 3 -2.0</_><_>9 14 3 1 3.0</_><_>9 14 3 1 3.0</_></rects></_>
<_><rects><_>14 9 1 1 -8.0</_><_>14 8 2 2 1.0</_><_>13 9 1 1 4.0</_></rects></_>
<_><rects><_>5 5 3 4 -2.0</_><_>5 10 1 2 6.0</_><_>6 9 1 4 3.0</_></rects></_>
<_><rects><_>8 9 3 2 -2.0</_><_>9 9 1 2 3.0</_><_>9 9 1 2 3.0</_></rects></_>
<_><rects><_>9 9 1 4 -2.0</_><_>8 9 1 4 1.0</_><_>10 9 1 4 1.0</_></rects></_>
<_><rects><_>9 8 3 1 -1.0</_><_>10 9 3 1 1.0</_></rects></_>
<_><rects><_>9 14 2 6 -1.0</_><_>10 14 1 3 2.0</_><_>9 17 1 3 2.0</_></rects></_>
<_><rects><_>5 14 4 6 -1.0</_><_>5 14 2 3 2.0</_><_>6 17 4 3 1.0</_></rects></_>
<_><rects><_>10 11 3 8 -1.0</_><_>10 14 3 4 2.0</_></rects></_>
<_><rects><_>6 5 7 2 -8.0</_><_>6 4 14 4 1.0</_><_>1 5 7 2 4.0</_></rects></_>
<_><rects><_>13 15 1 1 -4.0</_><_>14 15 1 1 2.0</_><_>12 15 2 1 1.0</_></rects></_>
<_><rects><_>14 8 4 2 -1.0</_><_>17 9 1 2 2.0</_><_>14 9 1 2 2.0</_></rects></_>
<_><rects><_>18 1 1 1 -4.0</_><_>19 3 1 1 2.0</_><_>19 3 1 2 1.0</_></rects></_>
<_><rects><_>10 5 10 6 -1.0</_><_>10 6 5 3 2.0</_><_>15 9 5 3 2.0</_></rects></_>
<_><rects><_>14 9 6 4 -1.0</_><_>14 7 3 2 2.0</_><_>17 11 3 2 2.0</_></rects></_>
<_><rects><_>12 14 2 2 -2.0</_><_>14 15 1 2 2.0</_><_>11 14 2 2 1.0</_></rects></_>
<_><rects><_>12 15 2 2 -2.0</_><_>14 16 1 2 2.0</_><_>11 14 2 2 1.0</_></rects></_>
<_><rects><_>16 16 1 4 -1.0</_><_>15 14 1 2 2.0</_></rects></_>
<_><rects><_>6 10 1 1 -8.0</_><_>5 9 2 2 1.0</_><_>7 10 1 1 4.0</_></rects></_>
<_><rects><_>5 11 1 1 -2.0</_><_>4 10 1 1 1.0</_><_>6 11 1 1 1.0</_></rects></_>
<_><rects><_>3 8 16 2 -1.0</_><_>2 8 8 2 2.0</_></rects></_>
<_><rects><_>10 13 3 3 -1.0</_><_>10 14 3 1 3.0</_></rects></_>
<_><rects><_>13 8 3 3 -2.0</_><_>13 5 3 3 1.0</_><_>13 10 3 3 1.0</_></rects></_>
<_><rects><_>10 14 4 3 -2.0</_><_>12 14 2 2 3.0</_><_>10 15 2 1 6.0</_></rects></_>
<_><rects><_>9 2 1 2 -2.0</_><_>8 2 1 2 1.0</_><_>10 2 1 2 1.0</_></rects></_>
<_><rects><_>10 2 1 6 -2.0</_><_>10 2 1 6 1.0</_><_>9 2 1 6 1.0</_></rects></_>
<_><rects><_>14 4 2 3 -1.0</_><_>14 5 2 1 3.0</_></rects></_>
<_><rects><_>8 8 2 2 -1.0</_><_>8 9 2 1 2.0</_></rects></_>
<_><rects><_>6 0 7 8 -1.0</_><_>7 4 7 2 2.0</_><_>6 3 7 2 2.0</_></rects></_>
<_><rects><_>4 11 10 6 -1.0</_><_>3 9 5 6 1.0</_><_>9 13 5 3 2.0</_></rects></_>
<_><rects><_>10 17 3 3 -2.0</_><_>11 17 1 3 3.0</_><_>11 17 1 3 3.0</_></rects></_>
<_><rects><_>4 4 6 9 -2.0</_><_>3 7 6 3 3.0</_><_>3 7 3 3 6.0</_></rects></_>
<_><rects><_>11 8 2 5 -1.0</_><_>12 13 2 5 1.0</_></rects></_>
<_><rects><_>5 1 2 12 -1.0</_><_>4 4 2 3 4.0</_></rects></_>
<_><rects><_>10 1 4 5 -1.0</_><_>9 0 4 5 1.0</_></rects></_>
<_><rects><_>13 4 3 3 -2.0</_><_>12 5 3 1 3.0</_><_>13 5 3 1 3.0</_></rects></_>
<_><rects><_>2 10 1 4 -2.0</_><_>3 11 1 4 1.0</_><_>3 8 1 4 1.0</_></rects></_>
<_><rects><_>1 5 9 8 -2.0</_><_>3 5 3 8 3.0</_><_>4 6 3 8 3.0</_></rects></_>
<_><rects><_>16 6 2 11 -4.0</_><_>13 5 4 11 1.0</_><_>14 6 2 11 2.0</_></rects></_>
<_><rects><_>9 10 3 1 -4.0</_><_>9 8 2 1 3.0</_><_>10 8 1 1 6.0</_></rects></_>
<_><rects><_>5 0 12 8 -1.0</_><_>10 0 6 4 2.0</_><_>4 4 6 4 2.0</_></rects></_>
<_><rects><_>6 2 7 6 -1.0</_><_>6 4 7 2 3.0</_></rects></_>
<_><rects><_>13 0 3 2 -1.0</_><_>14 0 1 2 3.0</_></rects></_>
<_><rects><_>5 6 1 3 -12.0</_><_>4 10 3 3 2.0</_><_>7 1 1 6 3.0</_></rects></_>
<_><rects><_>6 7 12 3 -1.0</_><_>9 7 6 3 2.0</_></rects></_>
<_><rects><_>16 5 2 12 -1.0</_><_>16 5 1 6 2.0</_><_>17 11 1 6 2.0</_></rects></_>
<_><rects><_>14 15 2 3 -2.0</_><_>14 16 2 1 3.0</_><_>14 16 2 1 3.0</_></rects></_>
<_><rects><_>0 4 15 9 -2.0</_><_>3 4 5 3 9.0</_><_>5 10 5 3 9.0</_></rects></_>
<_><rects><_>6 15 2 2 -1.0</_><_>6 15 1 1 2.0</_><_>7 16 1 1 2.0</_></rects></_>
<_><rects><_>10 1 2 8 -2.0</_><_>10 1 2 8 1.0</_><_>8 1 2 8 1.0</_></rects></_>
<_><rects><_>8 3 6 5 -1.0</_><_>11 3 2 5 3.0</_></rects></_>
<_><rects><_>4 0 3 6 -2.0</_><_>5 0 1 6 3.0</_><_>5 0 1 6 3.0</_></rects></_>
<_><rects><_>6 10 1 3 -2.0</_><_>4 7 1 6 1.0</_></rects></_>
<_><rects><_>7 1 1 4 -4.0</_><_>6 1 1 4 2.0</_><_>7 1 2 4 1.0</_></rects></_>
<_><rects><_>16 6 4 5 -1.0</_><_>17 6 2 5 2.0</_></rects></_>
<_><rects><_>10 10 3 2 -1.0</_><_>11 10 1 2 3.0</_></rects></_>
<_><rects><_>15 8 2 6 -3.0</_><_>15 6 2 3 3.0</_><_>12 10 3 3 2.0</_></rects></_>
<_><rects><_>7 8 2 2 -1.0</_><_>7 8 1 1 2.0</_><_>8 9 1 1 2.0</_></rects></_>
<_><rects><_>7 8 2 2 -2.0</_><_>5 9 2 1 2.0</_><_>7 10 2 2 1.0</_></rects></_>
<_><rects><_>7 7 2 3 -2.0</_><_>5 7 2 3 1.0</_><_>9 6 2 3 1.0</_></rects></_>
<_><rects><_>6 3 1 3 -4.0</_><_>6 4 1 1 6.0</_><_>6 4 2 1 3.0</_></rects></_>
<_><rects><_>17 1 1 1 -1.0</_><_>16 0 1 1 1.0</_></rects></_>
<_><rects><_>8 3 1 2 -1.0</_><_>9 5 1 1 2.0</_></rects></_>
<_><rects><_>16 1 2 1 -2.0</_><_>14 0 4 1 1.0</_></rects></_>
<_><rects><_>10 9 8 2 -1.0</_><_>12 7 4 2 2.0</_></rects></_>
<_><rects><_>12 1 8 2 -1.0</_><_>11 1 4 1 2.0</_><_>12 2 8 1 1.0</_></rects></_>
<_><rects><_>12 17 6 2 -1.0</_><_>12 19 6 1 1.0</_><_>11 19 6 1 1.0</_></rects></_>
<_><rects><_>11 13 4 2 -1.0</_><_>11 12 2 2 1.0</_><_>13 14 2 2 1.0</_></rects></_>
<_><rects><_>12 11 6 2 -2.0</_><_>14 11 2 2 3.0</_><_>14 11 2 2 3.0</_></rects></_>
<_><rects><_>11 10 6 10 -1.0</_><_>11 10 3 5 2.0</_><_>14 15 3 5 2.0</_></rects></_>
<_><rects><_>10 6 10 6 -1.0</_><_>10 7 5 3 2.0</_><_>15 8 5 6 1.0</_></rects></_>
<_><rects><_>6 7 8 2 -1.0</_><_>9 6 4 2 2.0</_></rects></_>
<_><rects><_>10 15 2 3 -2.0</_><_>10 16 2 1 3.0</_><_>10 16 2 1 3.0</_></rects></_>
<_><rects><_>9 15 4 4 -1.0</_><_>9 15 4 1 2.0</_><_>9 17 4 1 2.0</_></rects></_>
<_><rects><_>5 13 1 2 -4.0</_><_>5 15 2 2 1.0</_><_>6 11 1 2 2.0</_></rects></_>
<_><rects><_>16 0 4 10 -1.0</_><_>16 0 2 5 2.0</_><_>18 4 2 5 2.0</_></rects></_>
<_><rects><_>4 12 8 2 -1.0</_><_>13 10 4 2 2.0</_></rects></_>
<_><rects><_>16 1 4 4 -1.0</_><_>17 1 2 4 2.0</_></rects></_>
<_><rects><_>19 0 1 5 -2.0</_><_>18 0 2 5 1.0</_></rects></_>
<_><rects><_>16 7 3 8 -2.0</_><_>19 6 1 8 3.0</_><_>19 8 1 8 3.0</_></rects></_>
<_><rects><_>8 11 4 2 -1.0</_><_>8 12 4 1 1.0</_><_>8 12 4 1 1.0</_></rects></_>
<_><rects><_>3 18 2 2 -1.0</_><_>3 18 1 1 2.0</_><_>4 19 1 1 2.0</_></rects></_>
<_><rects><_>0 15 4 3 -2.0</_><_>0 17 4 1 3.0</_><_>0 16 4 1 3.0</_></rects></_>
<_><rects><_>4 5 8 9 -1.0</_><_>13 6 4 9 2.0</_></rects></_>
<_><rects><_>19 6 1 1 -1.0</_><_>19 7 1 1 1.0</_></rects></_>
<_><rects><_>3 1 4 14 -1.0</_><_>6 8 4 7 2.0</_></rects></_>
<_><rects><_>10 15 1 3 -1.0</_><_>10 16 1 1 3.0</_></rects></_>
<_><rects><_>0 14 4 6 -1.0</_><_>0 16 2 2 3.0</_><_>2 18 2 2 3.0</_></rects></_>
<_><rects><_>8 4 6 6 -2.0</_><_>10 3 2 6 3.0</_><_>10 3 2 6 3.0</_></rects></_>
<_><rects><_>14 10 3 1 -1.0</_><_>15 10 1 1 3.0</_></rects></_>
<_><rects><_>13 12 1 1 -4.0</_><_>12 11 2 1 1.0</_><_>12 11 1 1 2.0</_></rects></_>
<_><rects><_>6 2 6 6 -1.0</_><_>7 2 2 6 3.0</_></rects></_>
<_><rects><_>5 11 3 1 -1.0</_><_>6 11 1 1 3.0</_></rects></_>
<_><rects><_>3 11 2 1 -1.0</_><_>4 10 1 1 2.0</_></rects></_>
<_><rects><_>2 8 10 1 -1.0</_><_>9 6 5 1 1.0</_><_>1 6 5 1 1.0</_></rects></_>
<_><rects><_>4 7 3 4 -1.0</_><_>4 8 3 2 2.0</_></rects></_>
<_><rects><_>10 11 3 1 -1.0</_><_>11 11 1 1 3.0</_></rects></_>
<_><rects><_>12 16 7 3 -1.0</_><_>12 17 7 1 3.0</_></rects></_>
<_><rects><_>9 13 5 6 -2.0</_><_>9 15 5 2 3.0</_><_>9 15 5 2 3.0</_></rects></_>
<_><rects><_>8 6 2 1 -4.0</_><_>6 5 4 1 1.0</_><_>8 7 2 1 2.0</_></rects></_>
<_><rects><_>0 19 12 1 -1.0</_><_>6 19 3 1 4.0</_></rects></_>
<_><rects><_>8 10 3 1 -4.0</_><_>9 8 2 1 3.0</_><_>9 8 1 1 6.0</_></rects></_>
<_><rects><_>5 15 1 1 -6.0</_><_>6 16 2 3 1.0</_></rects></_>
<_><rects><_>10 15 2 3 -2.0</_><_>10 15 2 2 3.0</_></rects></_>
<_><rects><_>4 11 2 5 -1.0</_><_>4 11 1 5 2.0</_></rects></_>
<_><rects><_>14 0 6 5 -1.0</_><_>13 6 6 5 1.0</_></rects></_>
<_><rects><_>0 10 8 10 -1.0</_><_>4 10 4 5 2.0</_><_>0 15 4 5 2.0</_></rects></_>
<_><rects><_>3 8 3 2 -2.0</_><_>4 12 3 2 1.0</_><_>5 6 3 2 1.0</_></rects></_>
<_><rects><_>9 7 2 3 -1.0</_><_>9 8 2 1 3.0</_></rects></_>
<_><rects><_>7 9 3 5 -1.0</_><_>8 9 1 5 3.0</_></rects></_>
<_><rects><_>6 8 3 9 -2.0</_><_>6 11 3 3 3.0</_><_>6 11 3 3 3.0</_></rects></_>
<_><rects><_>3 2 1 2 -1.0</_><_>2 1 1 2 1.0</_></rects></_>
<_><rects><_>9 15 3 4 -2.0</_><_>10 15 1 4 3.0</_><_>10 14 1 4 3.0</_></rects></_>
<_><rects><_>1 2 1 2 -2.0</_><_>1 1 1 2 1.0</_><_>2 3 1 2 1.0</_></rects></_>
<_><rects><_>6 4 1 3 -1.0</_><_>6 5 1 1 3.0</_></rects></_>
<_><rects><_>0 2 8 4 -1.0</_><_>0 4 8 2 2.0</_></rects></_>
<_><rects><_>5 5 2 3 -1.0</_><_>4 5 2 1 3.0</_></rects></_>
<_><rects><_>11 6 1 1 -4.0</_><_>12 5 1 1 2.0</_><_>11 7 2 1 1.0</_></rects></_>
<_><rects><_>10 3 1 8 -1.0</_><_>11 5 1 4 1.0</_><_>9 6 1 4 1.0</_></rects></_>
<_><rects><_>9 17 4 3 -1.0</_><_>9 18 4 1 3.0</_></rects></_>
<_><rects><_>10 6 4 3 -1.0</_><_>11 6 2 3 1.0</_><_>11 6 2 3 1.0</_></rects></_>
<_><rects><_>11 9 2 2 -1.0</_><_>12 9 1 2 2.0</_></rects></_>
<_><rects><_>3 14 3 2 -12.0</_><_>4 16 6 3 2.0</_><_>5 12 6 2 3.0</_></rects></_>
<_><rects><_>6 7 2 4 -2.0</_><_>4 7 2 4 1.0</_><_>8 6 2 4 1.0</_></rects></_>
<_><rects><_>10 11 5 3 -1.0</_><_>15 17 5 3 1.0</_></rects></_>
<_><rects><_>4 0 1 12 -2.0</_><_>3 0 1 12 1.0</_><_>5 0 1 12 1.0</_></rects></_>
<_><rects><_>10 11 3 2 -2.0</_><_>14 12 3 2 1.0</_><_>14 10 3 2 1.0</_></rects></_>
<_><rects><_>8 18 12 2 -1.0</_><_>11 18 3 2 4.0</_></rects></_>
<_><rects><_>7 5 5 3 -1.0</_><_>8 5 5 3 1.0</_></rects></_>
<_><rects><_>4 4 6 9 -1.0</_><_>3 7 6 3 3.0</_></rects></_>
<_><rects><_>6 17 12 3 -2.0</_><_>11 19 4 1 9.0</_><_>11 18 4 1 9.0</_></rects></_>
<_><rects><_>4 3 3 3 -2.0</_><_>4 4 3 1 3.0</_><_>4 4 3 1 3.0</_></rects></_>
<_><rects><_>13 14 3 4 -1.0</_><_>11 17 3 1 2.0</_><_>13 17 3 1 2.0</_></rects></_>
<_><rects><_>13 0 6 3 -2.0</_><_>13 1 6 2 3.0</_></rects></_>
<_><rects><_>5 18 9 1 -1.0</_><_>7 18 3 1 3.0</_></rects></_>
<_><rects><_>10 5 1 2 -1.0</_><_>12 5 1 2 1.0</_></rects></_>
<_><rects><_>8 11 1 3 -6.0</_><_>8 10 1 3 3.0</_><_>7 10 1 9 1.0</_></rects></_>
<_><rects><_>12 3 2 6 -1.0</_><_>12 3 1 3 2.0</_><_>14 6 1 3 2.0</_></rects></_>
<_><rects><_>11 6 1 3 -1.0</_><_>11 7 1 1 3.0</_></rects></_>
<_><rects><_>11 15 2 2 -2.0</_><_>11 17 4 1 1.0</_><_>11 18 2 1 2.0</_></rects></_>
<_><rects><_>3 0 3 2 -1.0</_><_>5 2 3 1 2.0</_></rects></_>
<_><rects><_>11 13 1 2 -2.0</_><_>10 13 1 2 1.0</_><_>12 13 1 2 1.0</_></rects></_>
<_><rects><_>11 5 2 3 -1.0</_><_>11 8 2 3 1.0</_></rects></_>
<_><rects><_>10 6 1 1 -4.0</_><_>10 5 2 1 1.0</_><_>10 7 1 1 2.0</_></rects></_>
<_><rects><_>12 6 3 2 -2.0</_><_>8 5 3 2 1.0</_><_>13 5 3 2 1.0</_></rects></_>
<_><rects><_>11 3 2 3 -2.0</_><_>8 3 2 3 1.0</_><_>12 3 2 3 1.0</_></rects></_>
<_><rects><_>3 9 4 1 -1.0</_><_>4 9 1 1 2.0</_><_>4 9 1 2 1.0</_></rects></_>
<_><rects><_>4 6 11 3 -1.0</_><_>1 9 11 1 3.0</_></rects></_>
<_><rects><_>7 16 4 4 -1.0</_><_>10 15 2 4 2.0</_></rects></_>
<_><rects><_>5 2 3 3 -2.0</_><_>5 3 3 1 3.0</_><_>5 3 3 1 3.0</_></rects></_>
<_><rects><_>11 17 1 1 -2.0</_><_>11 16 1 1 1.0</_><_>11 18 1 1 1.0</_></rects></_>
<_><rects><_>11 14 2 2 -2.0</_><_>12 16 2 4 1.0</_></rects></_>
<_><rects><_>12 17 1 3 -2.0</_><_>12 17 1 1 3.0</_><_>12 19 1 1 3.0</_></rects></_>
<_><rects><_>2 6 1 2 -2.0</_><_>4 6 1 2 1.0</_><_>1 6 1 2 1.0</_></rects></_>
<_><rects><_>0 4 4 8 -1.0</_><_>0 9 4 2 4.0</_></rects></_>
<_><rects><_>11 14 1 5 -4.0</_><_>8 14 2 5 1.0</_><_>8 14 1 5 2.0</_></rects></_>
<_><rects><_>0 10 2 2 -1.0</_><_>0 9 1 2 1.0</_><_>0 9 1 1 2.0</_></rects></_>
<_><rects><_>1 11 2 1 -1.0</_><_>2 12 1 1 1.0</_><_>2 9 1 1 1.0</_></rects></_>
<_><rects><_>4 10 6 4 -1.0</_><_>3 10 3 2 2.0</_><_>3 12 3 2 2.0</_></rects></_>
<_><rects><_>12 1 4 2 -1.0</_><_>14 1 2 1 2.0</_><_>12 1 2 1 2.0</_></rects></_>
<_><rects><_>14 0 1 1 -2.0</_><_>15 0 1 2 1.0</_></rects></_>
<_><rects><_>11 3 5 3 -1.0</_><_>11 4 5 1 3.0</_></rects></_>
<_><rects><_>10 8 3 6 -1.0</_><_>12 11 1 3 3.0</_><_>11 11 1 3 3.0</_></rects></_>
<_><rects><_>12 9 1 2 -1.0</_><_>13 10 1 1 2.0</_></rects></_>
<_><rects><_>9 14 2 4 -1.0</_><_>9 15 2 2 2.0</_></rects></_>
<_><rects><_>10 17 2 2 -1.0</_><_>12 19 2 1 2.0</_></rects></_>
<_><rects><_>10 11 2 8 -1.0</_><_>10 11 1 4 2.0</_><_>11 15 1 4 2.0</_></rects></_>
<_><rects><_>13 16 4 4 -1.0</_><_>13 17 4 2 2.0</_></rects></_>
<_><rects><_>5 13 9 3 -4.0</_><_>5 14 9 1 6.0</_><_>5 13 9 2 3.0</_></rects></_>
<_><rects><_>7 10 4 6 -1.0</_><_>7 13 4 2 3.0</_></rects></_>
<_><rects><_>8 11 5 4 -1.0</_><_>8 12 5 2 2.0</_></rects></_>
<_><rects><_>9 4 1 3 -1.0</_><_>7 4 1 3 1.0</_></rects></_>
<_><rects><_>7 6 1 2 -1.0</_><_>6 9 1 1 2.0</_></rects></_>
<_><rects><_>13 9 2 2 -2.0</_><_>15 9 2 2 1.0</_><_>15 9 2 2 1.0</_></rects></_>
<_><rects><_>5 16 4 2 -1.0</_><_>5 16 2 1 2.0</_><_>7 17 2 1 2.0</_></rects></_>
<_><rects><_>6 0 2 13 -4.0</_><_>6 0 4 13 1.0</_><_>8 1 2 13 2.0</_></rects></_>
<_><rects><_>6 16 3 3 -4.0</_><_>7 17 2 1 9.0</_><_>6 17 2 1 9.0</_></rects></_>
<_><rects><_>1 3 18 1 -4.0</_><_>2 3 12 1 3.0</_><_>7 3 12 1 3.0</_></rects></_>
<_><rects><_>4 8 4 2 -1.0</_><_>5 8 2 2 2.0</_></rects></_>
<_><rects><_>15 0 1 1 -1.0</_><_>16 1 1 1 1.0</_></rects></_>
<_><rects><_>10 3 3 3 -2.0</_><_>10 4 1 1 9.0</_><_>10 4 1 1 9.0</_></rects></_>
<_><rects><_>8 4 4 4 -1.0</_><_>9 4 2 4 2.0</_></rects></_>
<_><rects><_>6 4 3 1 -2.0</_><_>6 3 3 1 1.0</_><_>6 5 3 1 1.0</_></rects></_>
<_><rects><_>9 10 2 4 -1.0</_><_>9 11 2 2 2.0</_></rects></_>
<_><rects><_>14 15 2 1 -2.0</_><_>14 14 2 1 1.0</_><_>14 16 2 1 1.0</_></rects></_>
<_><rects><_>4 14 4 2 -1.0</_><_>4 14 4 1 2.0</_></rects></_>
<_><rects><_>11 17 4 2 -1.0</_><_>13 17 2 1 2.0</_><_>11 18 2 1 2.0</_></rects></_>
<_><rects><_>11 17 3 3 -1.0</_><_>11 18 3 1 3.0</_></rects></_>
<_><rects><_>12 17 2 3 -2.0</_><_>12 18 2 1 3.0</_><_>12 18 2 1 3.0</_></rects></_>
<_><rects><_>12 15 2 4 -1.0</_><_>12 15 1 2 2.0</_><_>13 18 1 2 2.0</_></rects></_>
<_><rects><_>7 9 1 3 -4.0</_><_>7 12 2 3 1.0</_><_>8 6 1 3 2.0</_></rects></_>
<_><rects><_>14 17 4 2 -2.0</_><_>16 18 4 2 1.0</_><_>16 16 4 2 1.0</_></rects></_>
<_><rects><_>10 7 1 4 -2.0</_><_>9 7 1 4 1.0</_><_>11 6 1 4 1.0</_></rects></_>
<_><rects><_>7 0 4 20 -1.0</_><_>7 7 4 10 1.0</_><_>7 3 4 10 1.0</_></rects></_>
<_><rects><_>10 9 3 6 -1.0</_><_>11 12 1 3 6.0</_></rects></_>
<_><rects><_>1 17 6 3 -1.0</_><_>1 18 6 1 3.0</_></rects></_>
<_><rects><_>2 10 6 6 -2.0</_><_>5 10 2 6 3.0</_><_>4 10 2 6 3.0</_></rects></_>
<_><rects><_>0 17 4 3 -1.0</_><_>0 18 4 1 3.0</_></rects></_>
<_><rects><_>17 0 1 1 -1.0</_><_>18 1 1 1 1.0</_></rects></_>
<_><rects><_>12 18 6 1 -4.0</_><_>16 18 4 1 3.0</_><_>16 19 2 1 6.0</_></rects></_>
<_><rects><_>3 7 5 3 -1.0</_><_>3 8 5 1 3.0</_></rects></_>
<_><rects><_>15 17 2 1 -1.0</_><_>14 19 2 1 1.0</_></rects></_>
<_><rects><_>3 14 5 6 -2.0</_><_>8 18 5 2 3.0</_><_>9 17 5 2 3.0</_></rects></_>
<_><rects><_>13 8 3 3 -2.0</_><_>12 5 3 3 1.0</_><_>15 13 3 3 1.0</_></rects></_>
<_><rects><_>5 11 4 1 -1.0</_><_>6 11 2 1 2.0</_></rects></_>
<_><rects><_>16 16 2 4 -1.0</_><_>16 16 1 2 2.0</_><_>17 18 1 2 2.0</_></rects></_>
<_><rects><_>7 5 4 4 -1.0</_><_>7 5 2 2 2.0</_><_>9 7 2 2 2.0</_></rects></_>
<_><rects><_>3 3 1 2 -2.0</_><_>4 1 2 2 1.0</_></rects></_>
<_><rects><_>7 0 5 1 -2.0</_><_>12 0 5 1 1.0</_><_>2 0 5 1 1.0</_></rects></_>
<_><rects><_>5 0 2 2 -1.0</_><_>5 1 1 1 4.0</_></rects></_>
<_><rects><_>16 11 1 3 -2.0</_><_>16 12 1 1 3.0</_><_>16 12 1 1 3.0</_></rects></_>
<_><rects><_>10 11 6 4 -1.0</_><_>10 11 3 2 2.0</_><_>12 13 3 2 2.0</_></rects></_>
<_><rects><_>8 10 3 4 -1.0</_><_>8 11 3 2 2.0</_></rects></_>
<_><rects><_>7 11 4 3 -1.0</_><_>7 12 4 1 3.0</_></rects></_>
<_><rects><_>5 9 1 4 -2.0</_><_>7 13 2 2 1.0</_><_>9 10 1 2 2.0</_></rects></_>
<_><rects><_>5 12 2 1 -2.0</_><_>6 11 1 1 2.0</_><_>5 13 1 2 1.0</_></rects></_>
<_><rects><_>19 6 1 4 -1.0</_><_>19 8 1 2 2.0</_></rects></_>
<_><rects><_>10 7 10 6 -1.0</_><_>10 7 5 3 2.0</_><_>14 10 5 3 2.0</_></rects></_>
<_><rects><_>17 4 3 7 -2.0</_><_>18 4 1 7 3.0</_><_>18 4 1 7 3.0</_></rects></_>
<_><rects><_>9 14 2 6 -1.0</_><_>10 14 1 3 2.0</_><_>9 17 1 3 2.0</_></rects></_>
<_><rects><_>5 1 2 2 -1.0</_><_>4 0 1 2 2.0</_></rects></_>
<_><rects><_>9 17 4 2 -1.0</_><_>9 17 2 1 2.0</_><_>11 19 2 1 2.0</_></rects></_>
<_><rects><_>0 1 2 1 -1.0</_><_>2 2 1 1 1.0</_><_>1 1 1 1 1.0</_></rects></_>
<_><rects><_>10 3 2 4 -2.0</_><_>13 5 2 4 1.0</_><_>13 1 2 4 1.0</_></rects></_>
<_><rects><_>6 5 4 4 -1.0</_><_>8 6 2 2 2.0</_><_>8 6 2 2 2.0</_></rects></_>
<_><rects><_>1 1 2 2 -1.0</_><_>2 3 2 2 1.0</_></rects></_>
<_><rects><_>0 12 12 6 -2.0</_><_>3 14 4 2 9.0</_><_>6 14 4 2 9.0</_></rects></_>
<_><rects><_>2 0 10 10 -1.0</_><_>10 7 5 5 4.0</_></rects></_>
<_><rects><_>18 0 2 3 -2.0</_><_>17 1 2 1 3.0</_><_>17 2 2 1 3.0</_></rects></_>
<_><rects><_>13 7 2 5 -2.0</_><_>11 7 2 5 1.0</_><_>15 7 2 5 1.0</_></rects></_>
<_><rects><_>3 6 12 7 -1.0</_><_>12 5 4 7 3.0</_></rects></_>
<_><rects><_>10 8 3 1 -4.0</_><_>10 7 3 2 1.0</_><_>9 7 3 1 2.0</_></rects></_>
<_><rects><_>10 4 1 6 -1.0</_><_>9 4 1 6 1.0</_></rects></_>
<_><rects><_>0 7 20 4 -1.0</_><_>1 7 10 2 4.0</_></rects></_>
<_><rects><_>2 0 1 11 -2.0</_><_>3 0 1 11 1.0</_><_>0 0 1 11 1.0</_></rects></_>
<_><rects><_>4 11 4 4 -2.0</_><_>7 10 4 4 1.0</_><_>7 12 4 4 1.0</_></rects></_>
<_><rects><_>2 11 4 1 -1.0</_><_>2 10 2 1 2.0</_></rects></_>
<_><rects><_>4 11 1 3 -2.0</_><_>4 12 1 1 3.0</_><_>4 12 1 1 3.0</_></rects></_>
<_><rects><_>7 12 2 2 -4.0</_><_>7 15 2 2 2.0</_><_>5 14 2 4 1.0</_></rects></_>
<_><rects><_>9 1 1 6 -1.0</_><_>11 2 1 6 1.0</_></rects></_>
<_><rects><_>12 0 1 2 -1.0</_><_>12 1 1 1 2.0</_></rects></_>
<_><rects><_>5 0 12 4 -2.0</_><_>3 4 12 8 1.0</_></rects></_>
<_><rects><_>4 1 4 1 -2.0</_><_>4 0 4 1 1.0</_><_>5 0 4 1 1.0</_></rects></_>
<_><rects><_>11 7 4 3 -1.0</_><_>11 8 4 1 3.0</_></rects></_>
<_><rects><_>2 4 3 12 -2.0</_><_>3 4 1 12 3.0</_><_>3 4 1 12 3.0</_></rects></_>
<_><rects><_>15 6 2 3 -2.0</_><_>14 9 2 3 1.0</_><_>17 7 2 3 1.0</_></rects></_>
<_><rects><_>0 5 2 10 -1.0</_><_>0 5 1 5 2.0</_><_>1 10 1 5 2.0</_></rects></_>
<_><rects><_>1 5 1 3 -1.0</_><_>0 9 1 3 1.0</_></rects></_>
<_><rects><_>10 6 4 6 -6.0</_><_>6 5 6 12 1.0</_><_>13 13 2 6 6.0</_></rects></_>
<_><rects><_>12 11 3 2 -1.0</_><_>13 11 1 2 3.0</_></rects></_>
<_><rects><_>15 7 1 8 -2.0</_><_>13 7 1 8 1.0</_><_>13 6 1 8 1.0</_></rects></_>
<_><rects><_>8 12 3 3 -2.0</_><_>7 13 3 1 3.0</_><_>8 13 3 1 3.0</_></rects></_>
<_><rects><_>8 12 3 3 -1.0</_><_>8 13 3 1 3.0</_></rects></_>
<_><rects><_>7 9 10 6 -1.0</_><_>7 9 5 2 3.0</_><_>10 11 5 2 3.0</_></rects></_>
<_><rects><_>11 6 4 4 -1.0</_><_>11 7 2 2 4.0</_></rects></_>
<_><rects><_>9 8 8 4 -1.0</_><_>9 10 8 2 2.0</_></rects></_>
<_><rects><_>11 8 5 3 -2.0</_><_>11 8 5 1 3.0</_><_>11 10 5 1 3.0</_></rects></_>
<_><rects><_>16 9 2 4 -1.0</_><_>16 9 1 2 2.0</_><_>17 11 2 2 1.0</_></rects></_>
<_><rects><_>7 10 1 3 -2.0</_><_>6 11 1 6 1.0</_></rects></_>
<_><rects><_>6 6 2 4 -1.0</_><_>8 8 1 2 2.0</_><_>5 8 1 2 2.0</_></rects></_>
<_><rects><_>7 10 3 9 -1.0</_><_>6 13 3 3 3.0</_></rects></_>
<_><rects><_>18 0 2 3 -1.0</_><_>18 1 2 1 3.0</_></rects></_>
<_><rects><_>13 14 6 6 -2.0</_><_>14 18 6 2 3.0</_><_>13 15 6 2 3.0</_></rects></_>
<_><rects><_>16 0 2 1 -1.0</_><_>14 1 2 1 1.0</_></rects></_>
<_><rects><_>14 8 3 9 -1.0</_><_>13 11 3 3 3.0</_></rects></_>
<_><rects><_>10 5 6 3 -2.0</_><_>12 5 2 3 3.0</_><_>12 5 2 3 3.0</_></rects></_>
<_><rects><_>8 12 2 8 -1.0</_><_>10 14 2 4 1.0</_><_>6 14 2 4 1.0</_></rects></_>
<_><rects><_>3 11 1 3 -2.0</_><_>3 12 1 1 3.0</_><_>3 12 1 1 3.0</_></rects></_>
<_><rects><_>14 6 1 1 -2.0</_><_>14 5 1 1 1.0</_><_>14 7 1 1 1.0</_></rects></_>
<_><rects><_>8 7 4 3 -3.0</_><_>8 5 3 3 2.0</_><_>9 10 2 3 3.0</_></rects></_>
<_><rects><_>14 17 1 1 -1.0</_><_>13 18 1 1 1.0</_></rects></_>
<_><rects><_>17 17 2 2 -1.0</_><_>17 17 1 1 2.0</_><_>18 18 1 1 2.0</_></rects></_>
<_><rects><_>11 6 6 1 -4.0</_><_>10 5 2 1 6.0</_><_>11 7 4 1 3.0</_></rects></_>
<_><rects><_>13 6 4 3 -1.0</_><_>13 7 4 1 3.0</_></rects></_>
<_><rects><_>9 7 4 2 -1.0</_><_>9 8 4 1 2.0</_></rects></_>
<_><rects><_>15 5 4 3 -1.0</_><_>15 7 4 1 3.0</_></rects></_>
<_><rects><_>0 2 16 8 -1.0</_><_>9 3 4 4 4.0</_><_>9 5 4 4 4.0</_></rects></_>
<_><rects><_>10 2 2 6 -1.0</_><_>9 3 1 3 2.0</_><_>10 5 1 3 2.0</_></rects></_>
<_><rects><_>9 11 2 8 -1.0</_><_>10 7 1 4 2.0</_><_>9 6 1 4 2.0</_></rects></_>
<_><rects><_>9 6 3 7 -1.0</_><_>10 6 1 7 3.0</_></rects></_>
<_><rects><_>11 12 1 3 -1.0</_><_>11 13 1 1 3.0</_></rects></_>
<_><rects><_>7 0 6 3 -2.0</_><_>12 3 6 3 1.0</_><_>2 2 6 3 1.0</_></rects></_>
<_><rects><_>7 14 2 6 -1.0</_><_>9 13 1 3 2.0</_><_>7 16 1 3 2.0</_></rects></_>
<_><rects><_>5 10 6 2 -1.0</_><_>5 10 3 1 2.0</_><_>8 11 3 1 2.0</_></rects></_>
<_><rects><_>4 16 3 3 -2.0</_><_>4 17 3 1 3.0</_><_>4 17 3 1 3.0</_></rects></_>
<_><rects><_>9 2 4 1 -1.0</_><_>10 2 1 1 2.0</_><_>11 2 1 1 2.0</_></rects></_>
<_><rects><_>18 10 2 4 -1.0</_><_>17 12 2 1 2.0</_><_>18 12 2 1 2.0</_></rects></_>
<_><rects><_>12 14 4 6 -1.0</_><_>12 14 2 3 2.0</_><_>14 17 2 3 2.0</_></rects></_>
<_><rects><_>8 3 3 9 -4.0</_><_>8 3 3 6 3.0</_><_>8 6 3 6 3.0</_></rects></_>
<_><rects><_>7 3 4 1 -1.0</_><_>9 0 1 2 1.0</_><_>9 4 1 2 1.0</_></rects></_>
<_><rects><_>9 10 2 3 -1.0</_><_>10 11 1 1 3.0</_><_>9 11 1 1 3.0</_></rects></_>
<_><rects><_>9 9 3 2 -1.0</_><_>10 9 1 2 3.0</_></rects></_>
<_><rects><_>8 12 1 1 -2.0</_><_>8 11 1 1 1.0</_><_>8 13 1 1 1.0</_></rects></_>
<_><rects><_>6 8 8 2 -3.0</_><_>8 8 4 2 3.0</_><_>7 7 6 2 2.0</_></rects></_>
<_><rects><_>15 11 2 5 -2.0</_><_>16 12 2 5 1.0</_><_>17 10 2 5 1.0</_></rects></_>
<_><rects><_>8 15 2 3 -1.0</_><_>8 16 2 1 3.0</_></rects></_>
<_><rects><_>9 10 4 3 -3.0</_><_>9 12 3 3 4.0</_></rects></_>
<_><rects><_>2 4 10 4 -1.0</_><_>2 5 10 2 2.0</_></rects></_>
<_><rects><_>14 8 4 2 -1.0</_><_>14 8 2 1 2.0</_><_>17 9 2 1 2.0</_></rects></_>
<_><rects><_>2 4 7 3 -1.0</_><_>2 5 7 1 3.0</_></rects></_>
<_><rects><_>0 10 2 3 -1.0</_><_>1 13 2 3 1.0</_></rects></_>
<_><rects><_>9 13 3 3 -2.0</_><_>10 13 1 3 3.0</_><_>10 13 1 3 3.0</_></rects></_>
<_><rects><_>2 16 4 4 -1.0</_><_>2 16 2 2 2.0</_><_>4 18 2 2 2.0</_></rects></_>
<_><rects><_>14 17 1 1 -1.0</_><_>13 18 1 1 1.0</_></rects></_>
<_><rects><_>12 9 2 2 -1.0</_><_>13 8 1 2 1.0</_><_>12 10 1 1 2.0</_></rects></_>
<_><rects><_>13 9 2 1 -1.0</_><_>14 9 1 1 2.0</_></rects></_>
<_><rects><_>13 5 2 1 -2.0</_><_>13 4 2 1 1.0</_><_>14 6 2 1 1.0</_></rects></_>
<_><rects><_>11 4 5 4 -1.0</_><_>11 6 5 2 2.0</_></rects></_>
<_><rects><_>14 3 3 10 -2.0</_><_>15 2 1 10 3.0</_><_>15 3 1 10 3.0</_></rects></_>
<_><rects><_>12 14 2 2 -1.0</_><_>13 14 1 1 2.0</_><_>12 15 1 1 2.0</_></rects></_>
<_><rects><_>15 18 5 1 -2.0</_><_>15 17 5 1 1.0</_><_>15 19 5 1 1.0</_></rects></_>
<_><rects><_>2 11 3 2 -1.0</_><_>3 12 1 1 6.0</_></rects></_>
<_><rects><_>4 6 4 4 -2.0</_><_>3 7 2 4 2.0</_><_>7 4 4 4 1.0</_></rects></_>
<_><rects><_>12 0 1 2 -2.0</_><_>13 0 1 2 1.0</_><_>11 0 1 2 1.0</_></rects></_>
<_><rects><_>9 8 9 6 -1.0</_><_>12 8 3 6 3.0</_></rects></_>
<_><rects><_>6 6 8 3 -3.0</_><_>9 5 4 3 3.0</_><_>7 6 6 3 2.0</_></rects></_>
<_><rects><_>4 6 6 3 -2.0</_><_>8 5 2 3 3.0</_><_>7 6 2 3 3.0</_></rects></_>
<_><rects><_>14 8 2 3 -1.0</_><_>13 10 2 1 3.0</_></rects></_>
<_><rects><_>0 1 5 1 -2.0</_><_>0 0 5 1 1.0</_><_>0 2 5 1 1.0</_></rects></_>
<_><rects><_>0 0 6 3 -1.0</_><_>2 0 2 3 3.0</_></rects></_>
<_><rects><_>4 2 4 4 -1.0</_><_>5 0 2 2 2.0</_><_>7 4 2 2 2.0</_></rects></_>
<_><rects><_>9 6 3 2 -1.0</_><_>10 6 1 2 3.0</_></rects></_>
<_><rects><_>9 3 6 6 -1.0</_><_>10 2 3 3 2.0</_><_>12 7 3 3 2.0</_></rects></_>
<_><rects><_>9 18 3 2 -2.0</_><_>10 18 1 2 3.0</_><_>10 18 1 2 3.0</_></rects></_>
<_><rects><_>9 7 4 3 -1.0</_><_>10 7 2 3 2.0</_></rects></_>
<_><rects><_>12 7 1 2 -1.0</_><_>13 8 1 1 2.0</_></rects></_>
<_><rects><_>1 0 8 10 -1.0</_><_>3 1 4 5 2.0</_><_>6 6 4 5 2.0</_></rects></_>
<_><rects><_>0 0 3 10 -2.0</_><_>0 0 1 10 3.0</_><_>2 0 1 10 3.0</_></rects></_>
<_><rects><_>0 0 2 1 -1.0</_><_>2 0 1 1 2.0</_></rects></_>
<_><rects><_>1 6 1 4 -4.0</_><_>0 6 1 8 1.0</_><_>2 6 1 4 2.0</_></rects></_>
<_><rects><_>2 5 2 2 -1.0</_><_>1 8 1 2 1.0</_><_>4 7 1 2 1.0</_></rects></_>
<_><rects><_>2 4 12 3 -1.0</_><_>5 4 4 3 3.0</_></rects></_>
<_><rects><_>5 10 4 2 -1.0</_><_>5 9 2 2 1.0</_><_>7 11 2 1 2.0</_></rects></_>
<_><rects><_>13 5 3 3 -2.0</_><_>13 6 3 1 3.0</_><_>13 6 3 1 3.0</_></rects></_>
<_><rects><_>5 0 5 2 -1.0</_><_>11 4 5 2 1.0</_></rects></_>
<_><rects><_>16 3 2 3 -2.0</_><_>16 4 2 1 3.0</_><_>16 4 2 1 3.0</_></rects></_>
<_><rects><_>9 6 4 1 -2.0</_><_>5 5 4 1 1.0</_><_>4 6 4 1 1.0</_></rects></_>
<_><rects><_>5 8 2 2 -1.0</_><_>5 8 1 2 2.0</_></rects></_>
<_><rects><_>4 7 2 2 -1.0</_><_>7 4 1 4 1.0</_></rects></_>
<_><rects><_>5 2 5 1 -2.0</_><_>10 2 5 1 1.0</_><_>11 2 5 1 1.0</_></rects></_>
<_><rects><_>12 5 1 4 -6.0</_><_>13 3 2 6 1.0</_><_>13 8 1 4 3.0</_></rects></_>
<_><rects><_>13 14 6 6 -1.0</_><_>12 14 3 3 2.0</_><_>16 17 3 3 2.0</_></rects></_>
<_><rects><_>14 8 1 12 -1.0</_><_>14 11 1 6 2.0</_></rects></_>
<_><rects><_>0 18 6 2 -1.0</_><_>0 18 3 1 2.0</_><_>3 19 3 1 2.0</_></rects></_>
<_><rects><_>11 3 5 6 -2.0</_><_>6 3 5 6 1.0</_><_>14 4 5 6 1.0</_></rects></_>
<_><rects><_>10 12 6 8 -1.0</_><_>11 14 6 4 2.0</_></rects></_>
<_><rects><_>14 13 2 1 -6.0</_><_>12 12 6 1 1.0</_><_>14 14 2 1 3.0</_></rects></_>
<_><rects><_>4 18 9 1 -1.0</_><_>7 19 3 1 3.0</_></rects></_>
<_><rects><_>9 10 1 4 -1.0</_><_>9 11 1 2 2.0</_></rects></_>
<_><rects><_>5 4 4 4 -1.0</_><_>4 7 4 2 1.0</_><_>6 7 4 2 1.0</_></rects></_>
<_><rects><_>11 4 5 4 -1.0</_><_>11 4 5 2 2.0</_></rects></_>
<_><rects><_>9 11 1 4 -1.0</_><_>9 12 1 2 2.0</_></rects></_>
<_><rects><_>5 14 5 3 -2.0</_><_>5 11 5 3 1.0</_><_>5 16 5 3 1.0</_></rects></_>
<_><rects><_>7 0 12 1 -1.0</_><_>6 1 12 1 1.0</_></rects></_>
<_><rects><_>15 0 3 5 -1.0</_><_>17 7 3 5 1.0</_></rects></_>
<_><rects><_>12 1 3 5 -2.0</_><_>8 2 3 5 1.0</_><_>14 1 3 5 1.0</_></rects></_>
<_><rects><_>15 15 4 3 -2.0</_><_>15 16 4 1 3.0</_><_>15 16 4 1 3.0</_></rects></_>
<_><rects><_>2 9 1 1 -2.0</_><_>2 10 1 1 1.0</_><_>2 10 1 1 1.0</_></rects></_>
<_><rects><_>9 2 5 8 -2.0</_><_>15 0 5 8 1.0</_><_>5 2 5 4 2.0</_></rects></_>
<_><rects><_>14 4 2 3 -2.0</_><_>14 5 2 1 3.0</_><_>14 5 2 1 3.0</_></rects></_>
<_><rects><_>9 5 5 1 -1.0</_><_>5 6 5 1 1.0</_></rects></_>
<_><rects><_>12 7 4 3 -2.0</_><_>12 8 4 1 3.0</_><_>12 8 4 1 3.0</_></rects></_>
<_><rects><_>4 7 4 1 -3.0</_><_>5 6 1 3 2.0</_><_>6 7 2 1 3.0</_></rects></_>
<_><rects><_>0 16 1 1 -1.0</_><_>1 17 1 1 1.0</_></rects></_>
<_><rects><_>2 4 14 14 -1.0</_><_>1 3 7 7 2.0</_><_>9 11 7 7 2.0</_></rects></_>
<_><rects><_>0 17 9 2 -2.0</_><_>4 17 3 2 3.0</_><_>4 17 3 2 3.0</_></rects></_>
<_><rects><_>8 10 12 8 -1.0</_><_>11 10 6 8 2.0</_></rects></_>
<_><rects><_>11 10 4 6 -1.0</_><_>11 11 4 3 2.0</_></rects></_>
<_><rects><_>11 8 5 1 -4.0</_><_>3 7 10 1 1.0</_><_>6 10 10 1 1.0</_></rects></_>
<_><rects><_>12 6 6 3 -1.0</_><_>12 7 6 1 3.0</_></rects></_>
<_><rects><_>11 1 6 16 -1.0</_><_>11 5 6 4 4.0</_></rects></_>
<_><rects><_>8 6 3 1 -4.0</_><_>8 7 6 1 1.0</_><_>8 5 6 1 1.0</_></rects></_>
<_><rects><_>4 4 2 2 -6.0</_><_>0 7 6 2 1.0</_><_>4 7 6 2 1.0</_></rects></_>
<_><rects><_>11 13 4 6 -1.0</_><_>11 10 2 3 4.0</_></rects></_>
<_><rects><_>7 4 8 12 -1.0</_><_>7 3 4 6 2.0</_><_>11 9 4 6 2.0</_></rects></_>
<_><rects><_>8 8 1 6 -8.0</_><_>8 10 1 2 12.0</_><_>7 7 2 4 3.0</_></rects></_>
<_><rects><_>8 13 2 3 -1.0</_><_>8 14 2 1 3.0</_></rects></_>
<_><rects><_>13 2 1 4 -2.0</_><_>12 2 1 4 1.0</_><_>14 2 1 4 1.0</_></rects></_>
<_><rects><_>3 1 6 16 -1.0</_><_>3 5 6 4 2.0</_><_>2 9 6 4 2.0</_></rects></_>
<_><rects><_>11 4 2 9 -4.0</_><_>9 3 2 9 2.0</_><_>13 6 4 9 1.0</_></rects></_>
<_><rects><_>11 3 1 2 -1.0</_><_>10 4 1 1 2.0</_></rects></_>
<_><rects><_>10 2 4 2 -1.0</_><_>11 3 2 1 4.0</_></rects></_>
<_><rects><_>7 7 8 2 -1.0</_><_>7 10 8 2 1.0</_></rects></_>
<_><rects><_>7 7 1 2 -1.0</_><_>6 9 1 1 2.0</_></rects></_>
<_><rects><_>7 9 3 3 -1.0</_><_>8 9 1 3 3.0</_></rects></_>
<_><rects><_>7 10 1 2 -2.0</_><_>6 11 2 2 1.0</_></rects></_>
<_><rects><_>11 4 3 16 -1.0</_><_>11 11 6 8 1.0</_></rects></_>
<_><rects><_>0 5 6 2 -4.0</_><_>0 7 4 2 3.0</_><_>4 7 2 2 6.0</_></rects></_>
<_><rects><_>1 18 4 2 -1.0</_><_>1 18 2 1 2.0</_><_>3 19 2 1 2.0</_></rects></_>
<_><rects><_>6 10 3 6 -1.0</_><_>7 13 1 2 9.0</_></rects></_>
<_><rects><_>3 4 2 14 -1.0</_><_>3 3 1 7 2.0</_><_>4 11 1 7 2.0</_></rects></_>
<_><rects><_>0 2 8 6 -1.0</_><_>8 7 8 6 1.0</_></rects></_>
<_><rects><_>3 0 14 1 -1.0</_><_>7 4 7 1 2.0</_></rects></_>
<_><rects><_>4 0 14 6 -1.0</_><_>4 0 7 3 2.0</_><_>11 3 7 3 2.0</_></rects></_>
<_><rects><_>0 0 6 4 -4.0</_><_>6 0 12 4 1.0</_><_>7 2 12 4 1.0</_></rects></_>
<_><rects><_>4 4 4 6 -3.0</_><_>3 4 2 6 3.0</_><_>7 4 6 6 1.0</_></rects></_>
<_><rects><_>18 18 2 2 -1.0</_><_>19 18 1 1 2.0</_><_>18 19 1 1 2.0</_></rects></_>
<_><rects><_>1 1 15 6 -1.0</_><_>7 3 5 2 9.0</_></rects></_>
<_><rects><_>2 3 6 2 -4.0</_><_>4 3 2 2 6.0</_><_>4 5 2 4 3.0</_></rects></_>
<_><rects><_>18 5 2 1 -2.0</_><_>18 4 2 1 1.0</_><_>18 6 2 1 1.0</_></rects></_>
<_><rects><_>13 4 2 3 -2.0</_><_>13 5 2 1 3.0</_><_>14 5 2 1 3.0</_></rects></_>
<_><rects><_>18 7 2 2 -1.0</_><_>17 10 2 2 1.0</_></rects></_>
<_><rects><_>12 17 1 2 -1.0</_><_>11 18 1 2 1.0</_></rects></_>
<_><rects><_>1 1 12 12 -1.0</_><_>4 5 3 4 12.0</_></rects></_>
<_><rects><_>2 7 4 6 -1.0</_><_>4 7 2 3 2.0</_><_>2 10 2 3 2.0</_></rects></_>
<_><rects><_>16 3 4 16 -1.0</_><_>16 3 2 8 2.0</_><_>18 11 2 8 2.0</_></rects></_>
<_><rects><_>14 8 6 9 -1.0</_><_>16 8 3 9 2.0</_></rects></_>
<_><rects><_>17 6 1 3 -1.0</_><_>18 10 1 3 1.0</_></rects></_>
<_><rects><_>9 2 1 1 -4.0</_><_>8 2 2 1 1.0</_><_>10 2 1 1 2.0</_></rects></_>
<_><rects><_>15 2 1 3 -2.0</_><_>14 3 2 1 3.0</_></rects></_>
<_><rects><_>14 8 3 4 -2.0</_><_>17 8 3 4 1.0</_><_>12 7 3 4 1.0</_></rects></_>
<_><rects><_>16 10 3 3 -1.0</_><_>16 9 1 3 3.0</_></rects></_>
<_><rects><_>5 0 6 2 -2.0</_><_>9 0 6 2 1.0</_><_>9 0 6 2 1.0</_></rects></_>
<_><rects><_>15 10 1 2 -2.0</_><_>14 10 1 2 1.0</_><_>16 11 1 2 1.0</_></rects></_>
<_><rects><_>4 0 4 12 -1.0</_><_>5 0 1 12 4.0</_></rects></_>
<_><rects><_>5 3 3 12 -2.0</_><_>8 4 3 12 1.0</_><_>8 2 3 12 1.0</_></rects></_>
<_><rects><_>8 4 4 8 -1.0</_><_>8 4 2 4 2.0</_><_>10 9 4 4 1.0</_></rects></_>
<_><rects><_>4 0 4 14 -1.0</_><_>5 1 1 14 4.0</_></rects></_>
<_><rects><_>5 10 6 1 -2.0</_><_>5 9 6 1 1.0</_><_>4 11 6 1 1.0</_></rects></_>
<_><rects><_>0 0 2 4 -4.0</_><_>1 1 4 8 1.0</_></rects></_>
<_><rects><_>3 4 1 5 -2.0</_><_>3 5 2 5 1.0</_></rects></_>
<_><rects><_>0 1 6 2 -4.0</_><_>1 1 4 2 3.0</_><_>3 1 2 2 6.0</_></rects></_>
<_><rects><_>9 8 1 2 -1.0</_><_>10 6 1 2 1.0</_></rects></_>
<_><rects><_>11 12 2 2 -1.0</_><_>12 12 1 1 2.0</_><_>11 13 1 1 2.0</_></rects></_>
<_><rects><_>8 15 6 2 -1.0</_><_>11 15 3 1 2.0</_><_>8 16 3 1 2.0</_></rects></_>
<_><rects><_>4 14 1 3 -2.0</_><_>5 17 1 1 3.0</_><_>4 17 1 1 3.0</_></rects></_>
<_><rects><_>17 14 2 1 -1.0</_><_>17 15 2 1 1.0</_></rects></_>
<_><rects><_>5 3 1 3 -2.0</_><_>4 3 1 3 1.0</_><_>6 4 1 3 1.0</_></rects></_>
<_><rects><_>16 12 4 5 -1.0</_><_>18 14 2 5 2.0</_></rects></_>
<_><rects><_>9 7 1 4 -1.0</_><_>9 9 1 1 4.0</_></rects></_>
<_><rects><_>5 10 2 10 -2.0</_><_>4 10 2 10 1.0</_><_>7 10 2 10 1.0</_></rects></_>
<_><rects><_>7 4 2 6 -4.0</_><_>6 4 2 6 2.0</_><_>8 4 4 6 1.0</_></rects></_>
<_><rects><_>4 3 1 2 -2.0</_><_>3 4 1 2 1.0</_><_>5 3 1 2 1.0</_></rects></_>
<_><rects><_>1 3 14 4 -1.0</_><_>0 4 7 4 2.0</_></rects></_>
<_><rects><_>0 1 6 2 -2.0</_><_>1 1 4 2 3.0</_></rects></_>
<_><rects><_>1 4 1 3 -2.0</_><_>0 4 1 3 1.0</_><_>0 4 1 3 1.0</_></rects></_>
<_><rects><_>2 13 2 1 -2.0</_><_>2 12 2 1 1.0</_><_>3 15 2 1 1.0</_></rects></_>
<_><rects><_>0 0 4 4 -1.0</_><_>0 0 2 2 2.0</_><_>2 3 2 2 2.0</_></rects></_>
<_><rects><_>11 10 2 2 -1.0</_><_>12 10 1 1 2.0</_><_>11 11 1 1 2.0</_></rects></_>
<_><rects><_>9 11 2 1 -2.0</_><_>9 10 2 1 1.0</_><_>9 10 2 1 1.0</_></rects></_>
<_><rects><_>13 10 2 3 -1.0</_><_>13 11 2 1 3.0</_></rects></_>
<_><rects><_>7 14 6 2 -1.0</_><_>7 14 3 1 2.0</_><_>10 15 3 1 2.0</_></rects></_>
<_><rects><_>4 3 4 6 -1.0</_><_>4 6 4 3 1.0</_><_>4 6 4 3 1.0</_></rects></_>
<_><rects><_>7 15 2 1 -1.0</_><_>7 14 1 1 1.0</_><_>8 14 1 1 1.0</_></rects></_>
<_><rects><_>10 5 1 2 -1.0</_><_>11 7 1 1 1.0</_><_>11 5 1 1 1.0</_></rects></_>
<_><rects><_>10 2 3 2 -2.0</_><_>11 2 1 2 3.0</_><_>11 2 1 2 3.0</_></rects></_>
<_><rects><_>7 4 3 5 -2.0</_><_>5 5 3 5 1.0</_><_>9 3 3 5 1.0</_></rects></_>
<_><rects><_>3 9 3 2 -2.0</_><_>4 9 1 2 3.0</_><_>4 9 1 2 3.0</_></rects></_>
<_><rects><_>16 11 1 9 -1.0</_><_>16 17 1 3 3.0</_></rects></_>
<_><rects><_>9 8 5 4 -2.0</_><_>11 9 5 4 1.0</_><_>5 8 5 4 1.0</_></rects></_>
<_><rects><_>12 16 1 1 -4.0</_><_>12 15 1 1 2.0</_><_>13 16 1 2 1.0</_></rects></_>
<_><rects><_>14 18 4 2 -1.0</_><_>14 18 4 1 2.0</_></rects></_>
<_><rects><_>2 6 8 12 -3.0</_><_>4 9 8 9 4.0</_></rects></_>
<_><rects><_>7 0 6 1 -2.0</_><_>9 0 2 1 3.0</_><_>9 0 2 1 3.0</_></rects></_>
<_><rects><_>1 0 1 8 -1.0</_><_>1 4 1 4 2.0</_></rects></_>
<_><rects><_>0 12 4 3 -4.0</_><_>0 13 4 1 6.0</_><_>0 13 4 2 3.0</_></rects></_>
<_><rects><_>5 0 8 2 -1.0</_><_>11 2 4 2 2.0</_></rects></_>
<_><rects><_>11 14 1 6 -4.0</_><_>10 14 1 3 4.0</_><_>13 11 2 6 1.0</_></rects></_>
<_><rects><_>7 3 3 8 -2.0</_><_>5 4 3 8 1.0</_><_>9 3 3 8 1.0</_></rects></_>
<_><rects><_>13 12 2 4 -1.0</_><_>13 12 2 2 2.0</_></rects></_>
<_><rects><_>7 14 6 3 -2.0</_><_>7 15 6 2 3.0</_></rects></_>
<_><rects><_>15 13 2 3 -1.0</_><_>15 14 2 1 3.0</_></rects></_>
<_><rects><_>0 1 3 3 -2.0</_><_>0 2 3 1 3.0</_><_>0 2 3 1 3.0</_></rects></_>
<_><rects><_>2 0 2 4 -1.0</_><_>4 1 2 4 1.0</_></rects></_>
<_><rects><_>0 3 3 2 -1.0</_><_>0 5 1 2 3.0</_></rects></_>
<_><rects><_>4 12 2 6 -1.0</_><_>5 12 2 3 1.0</_><_>4 15 1 3 2.0</_></rects></_>
<_><rects><_>1 17 6 3 -2.0</_><_>1 19 6 1 3.0</_><_>1 17 6 1 3.0</_></rects></_>
<_><rects><_>7 9 9 3 -1.0</_><_>10 10 3 1 9.0</_></rects></_>
<_><rects><_>17 0 3 4 -2.0</_><_>17 0 2 4 3.0</_></rects></_>
<_><rects><_>15 5 1 5 -1.0</_><_>14 15 1 5 1.0</_></rects></_>
<_><rects><_>0 2 3 3 -2.0</_><_>0 3 3 1 3.0</_><_>0 3 3 1 3.0</_></rects></_>
<_><rects><_>16 13 1 1 -1.0</_><_>16 14 1 1 1.0</_></rects></_>
<_><rects><_>7 13 3 4 -1.0</_><_>8 13 1 4 3.0</_></rects></_>
<_><rects><_>1 17 5 1 -2.0</_><_>2 18 5 2 1.0</_></rects></_>
<_><rects><_>9 19 1 1 -4.0</_><_>8 19 1 1 2.0</_><_>10 19 2 1 1.0</_></rects></_>
<_><rects><_>8 10 3 3 -2.0</_><_>8 11 3 1 3.0</_><_>8 11 3 1 3.0</_></rects></_>
<_><rects><_>5 13 9 5 -2.0</_><_>10 12 3 5 3.0</_><_>7 11 3 5 3.0</_></rects></_>
<_><rects><_>7 7 2 4 -1.0</_><_>7 7 1 2 2.0</_><_>8 9 1 2 2.0</_></rects></_>
<_><rects><_>10 0 6 8 -1.0</_><_>10 0 6 4 1.0</_><_>10 8 6 4 1.0</_></rects></_>
<_><rects><_>6 8 4 2 -1.0</_><_>7 8 2 2 1.0</_><_>7 8 2 2 1.0</_></rects></_>
<_><rects><_>0 5 2 10 -1.0</_><_>1 5 1 5 2.0</_><_>0 10 1 5 2.0</_></rects></_>
<_><rects><_>0 12 2 2 -1.0</_><_>0 13 2 1 2.0</_></rects></_>
<_><rects><_>1 1 2 5 -1.0</_><_>2 1 1 5 2.0</_></rects></_>
<_><rects><_>7 4 2 1 -1.0</_><_>8 5 1 1 1.0</_><_>8 4 1 1 1.0</_></rects></_>
<_><rects><_>7 3 1 3 -4.0</_><_>8 5 1 1 6.0</_><_>7 3 1 2 3.0</_></rects></_>
<_><rects><_>0 18 8 1 -1.0</_><_>4 18 4 1 2.0</_></rects></_>
<_><rects><_>13 3 1 1 -2.0</_><_>13 2 1 1 1.0</_><_>13 4 1 1 1.0</_></rects></_>
<_><rects><_>13 4 1 1 -2.0</_><_>13 5 1 1 1.0</_><_>13 3 1 1 1.0</_></rects></_>
<_><rects><_>13 5 3 3 -1.0</_><_>13 7 3 1 3.0</_></rects></_>
<_><rects><_>12 3 4 3 -1.0</_><_>12 4 4 1 3.0</_></rects></_>
<_><rects><_>9 8 2 3 -1.0</_><_>9 9 2 1 3.0</_></rects></_>
<_><rects><_>8 1 3 4 -1.0</_><_>7 1 3 2 1.0</_><_>11 3 3 2 1.0</_></rects></_>
<_><rects><_>0 18 2 2 -1.0</_><_>0 18 1 1 2.0</_><_>1 19 1 1 2.0</_></rects></_>
<_><rects><_>10 2 4 4 -1.0</_><_>12 3 2 2 2.0</_><_>13 5 2 2 2.0</_></rects></_>
<_><rects><_>10 17 5 3 -1.0</_><_>6 16 5 3 1.0</_></rects></_>
<_><rects><_>13 11 2 2 -1.0</_><_>14 12 1 2 2.0</_></rects></_>
<_><rects><_>15 12 1 1 -2.0</_><_>15 13 1 1 1.0</_><_>15 11 1 1 1.0</_></rects></_>
<_><rects><_>3 3 12 12 -1.0</_><_>6 6 4 4 9.0</_></rects></_>
<_><rects><_>17 14 2 1 -2.0</_><_>17 15 1 1 2.0</_><_>17 15 2 1 1.0</_></rects></_>
<_><rects><_>13 3 3 8 -1.0</_><_>14 7 1 2 12.0</_></rects></_>
<_><rects><_>6 11 3 1 -1.0</_><_>7 11 1 1 3.0</_></rects></_>
<_><rects><_>7 3 6 3 -1.0</_><_>8 4 2 1 9.0</_></rects></_>
<_><rects><_>2 1 2 1 -1.0</_><_>4 2 2 1 1.0</_></rects></_>
<_><rects><_>1 6 5 8 -1.0</_><_>1 9 5 4 1.0</_><_>1 9 5 4 1.0</_></rects></_>
<_><rects><_>15 15 2 1 -1.0</_><_>15 16 1 1 2.0</_></rects></_>
<_><rects><_>13 11 2 8 -1.0</_><_>13 11 1 4 2.0</_><_>14 15 1 4 2.0</_></rects></_>
<_><rects><_>10 13 3 2 -1.0</_><_>11 13 1 2 3.0</_></rects></_>
<_><rects><_>5 6 3 1 -4.0</_><_>5 7 2 1 3.0</_><_>5 7 2 1 3.0</_></rects></_>
<_><rects><_>1 6 1 4 -1.0</_><_>2 9 1 4 1.0</_></rects></_>
<_><rects><_>3 1 6 5 -1.0</_><_>2 0 2 5 3.0</_></rects></_>
<_><rects><_>6 2 3 9 -2.0</_><_>4 3 3 9 1.0</_><_>8 2 3 9 1.0</_></rects></_>
<_><rects><_>11 7 1 5 -2.0</_><_>13 7 1 5 1.0</_><_>10 8 1 5 1.0</_></rects></_>
<_><rects><_>1 0 1 9 -2.0</_><_>6 10 2 3 3.0</_></rects></_>
<_><rects><_>3 3 4 3 -2.0</_><_>3 4 4 1 3.0</_><_>3 4 4 1 3.0</_></rects></_>
<_><rects><_>0 0 2 2 -1.0</_><_>2 2 2 2 1.0</_></rects></_>
<_><rects><_>5 2 2 3 -1.0</_><_>4 3 2 3 1.0</_></rects></_>
<_><rects><_>1 9 1 4 -1.0</_><_>0 13 2 2 1.0</_></rects></_>
<_><rects><_>5 10 2 2 -1.0</_><_>6 10 1 1 4.0</_></rects></_>
<_><rects><_>3 7 14 10 -1.0</_><_>3 8 7 5 2.0</_><_>10 13 7 5 2.0</_></rects></_>
<_><rects><_>1 16 5 1 -1.0</_><_>2 18 5 1 1.0</_></rects></_>
<_><rects><_>13 2 4 2 -1.0</_><_>10 2 4 2 1.0</_></rects></_>
<_><rects><_>0 13 20 4 -1.0</_><_>5 13 10 4 2.0</_></rects></_>
<_><rects><_>1 8 1 3 -2.0</_><_>2 8 1 3 1.0</_><_>0 9 1 3 1.0</_></rects></_>
<_><rects><_>1 7 5 3 -2.0</_><_>0 10 5 3 1.0</_><_>1 9 5 3 1.0</_></rects></_>
<_><rects><_>1 9 1 4 -1.0</_><_>3 7 1 4 1.0</_></rects></_>
<_><rects><_>1 0 1 1 -1.0</_><_>0 2 1 1 1.0</_></rects></_>
<_><rects><_>3 0 3 8 -1.0</_><_>0 2 3 2 2.0</_><_>1 3 6 2 1.0</_></rects></_>
<_><rects><_>5 12 1 1 -4.0</_><_>5 12 1 2 1.0</_><_>5 11 2 1 1.0</_></rects></_>
<_><rects><_>12 12 4 4 -1.0</_><_>13 12 1 4 2.0</_><_>13 12 2 4 1.0</_></rects></_>
<_><rects><_>14 11 1 1 -4.0</_><_>14 11 1 2 1.0</_><_>13 10 1 1 2.0</_></rects></_>
<_><rects><_>9 6 1 3 -1.0</_><_>11 10 1 3 1.0</_></rects></_>
<_><rects><_>1 10 18 2 -1.0</_><_>1 7 9 2 2.0</_></rects></_>
<_><rects><_>10 14 2 3 -1.0</_><_>10 15 2 1 3.0</_></rects></_>
<_><rects><_>6 0 2 2 -1.0</_><_>7 3 2 2 1.0</_></rects></_>
<_><rects><_>7 9 2 8 -1.0</_><_>7 11 2 4 2.0</_></rects></_>
<_><rects><_>14 7 4 6 -1.0</_><_>14 7 2 3 2.0</_><_>16 10 2 3 2.0</_></rects></_>
<_><rects><_>2 12 6 2 -1.0</_><_>5 12 3 2 2.0</_></rects></_>
<_><rects><_>4 6 2 8 -1.0</_><_>3 5 1 4 2.0</_><_>6 9 1 4 2.0</_></rects></_>
<_><rects><_>1 8 2 8 -1.0</_><_>0 9 2 8 1.0</_></rects></_>
<_><rects><_>5 13 2 2 -4.0</_><_>6 11 2 2 2.0</_><_>6 15 2 4 1.0</_></rects></_>
<_><rects><_>14 4 1 3 -2.0</_><_>12 3 1 3 1.0</_><_>15 4 1 3 1.0</_></rects></_>
<_><rects><_>12 5 3 2 -1.0</_><_>12 5 3 1 1.0</_><_>12 5 3 1 1.0</_></rects></_>
<_><rects><_>13 0 3 7 -1.0</_><_>14 0 1 7 3.0</_></rects></_>
<_><rects><_>2 8 1 1 -4.0</_><_>3 8 1 1 2.0</_><_>0 9 2 1 1.0</_></rects></_>
<_><rects><_>3 3 4 3 -2.0</_><_>3 4 4 1 3.0</_><_>3 4 4 1 3.0</_></rects></_>
<_><rects><_>17 10 2 10 -1.0</_><_>17 15 2 5 2.0</_></rects></_>
<_><rects><_>11 10 3 2 -4.0</_><_>11 8 2 2 3.0</_><_>12 5 1 2 6.0</_></rects></_>
<_><rects><_>0 6 7 3 -2.0</_><_>0 7 7 1 3.0</_><_>0 7 7 1 3.0</_></rects></_>
<_><rects><_>8 0 4 8 -1.0</_><_>9 4 4 2 2.0</_><_>7 4 4 2 2.0</_></rects></_>
<_><rects><_>14 4 2 1 -2.0</_><_>14 4 2 1 1.0</_><_>14 5 2 1 1.0</_></rects></_>
<_><rects><_>9 14 3 3 -1.0</_><_>10 14 1 3 3.0</_></rects></_>
<_><rects><_>13 6 3 3 -1.0</_><_>13 8 3 1 3.0</_></rects></_>
<_><rects><_>12 3 1 2 -2.0</_><_>13 3 1 2 1.0</_><_>11 3 1 2 1.0</_></rects></_>
<_><rects><_>0 16 6 2 -1.0</_><_>4 17 3 2 2.0</_></rects></_>
<_><rects><_>11 3 6 6 -1.0</_><_>11 7 6 3 2.0</_></rects></_>
<_><rects><_>11 5 6 9 -2.0</_><_>11 7 6 3 3.0</_><_>12 7 6 3 3.0</_></rects></_>
<_><rects><_>14 10 2 4 -1.0</_><_>14 11 2 2 2.0</_></rects></_>
<_><rects><_>13 10 1 1 -1.0</_><_>14 11 1 1 1.0</_></rects></_>
<_><rects><_>9 9 2 2 -1.0</_><_>11 9 1 2 1.0</_><_>8 9 1 2 1.0</_></rects></_>
<_><rects><_>12 15 1 1 -4.0</_><_>12 15 1 2 1.0</_><_>12 14 1 1 2.0</_></rects></_>
<_><rects><_>6 6 3 4 -2.0</_><_>7 6 1 4 3.0</_><_>7 6 1 4 3.0</_></rects></_>
<_><rects><_>9 7 1 2 -4.0</_><_>8 7 1 2 2.0</_><_>9 7 2 2 1.0</_></rects></_>
<_><rects><_>7 4 1 2 -2.0</_><_>6 4 1 2 1.0</_><_>8 5 1 2 1.0</_></rects></_>
<_><rects><_>9 5 1 4 -2.0</_><_>11 5 1 4 1.0</_><_>8 6 1 4 1.0</_></rects></_>
<_><rects><_>2 4 2 9 -2.0</_><_>0 4 2 9 1.0</_><_>6 4 2 9 1.0</_></rects></_>
<_><rects><_>9 5 1 1 -2.0</_><_>8 4 1 1 1.0</_><_>9 6 1 1 1.0</_></rects></_>
<_><rects><_>17 14 2 4 -1.0</_><_>18 14 2 4 1.0</_></rects></_>
<_><rects><_>13 2 1 3 -2.0</_><_>14 2 1 3 1.0</_><_>12 2 1 3 1.0</_></rects></_>
<_><rects><_>10 10 2 2 -1.0</_><_>10 9 2 1 2.0</_></rects></_>
<_><rects><_>13 3 3 3 -4.0</_><_>12 3 3 2 3.0</_><_>13 4 3 1 6.0</_></rects></_>
<_><rects><_>3 13 3 3 -1.0</_><_>5 13 1 3 3.0</_></rects></_>
<_><rects><_>2 19 8 1 -1.0</_><_>5 19 4 1 2.0</_></rects></_>
<_><rects><_>4 12 4 4 -1.0</_><_>3 13 4 2 2.0</_></rects></_>
<_><rects><_>1 8 1 2 -1.0</_><_>2 12 1 2 1.0</_></rects></_>
<_><rects><_>0 0 4 6 -1.0</_><_>0 0 2 3 2.0</_><_>2 3 2 6 1.0</_></rects></_>
<_><rects><_>2 9 1 5 -2.0</_><_>2 9 1 5 1.0</_><_>0 12 1 5 1.0</_></rects></_>
<_><rects><_>7 9 2 1 -1.0</_><_>8 8 1 1 2.0</_></rects></_>
<_><rects><_>6 3 6 9 -2.0</_><_>9 4 2 3 9.0</_><_>8 5 2 3 9.0</_></rects></_>
<_><rects><_>8 0 6 4 -1.0</_><_>7 2 6 4 1.0</_></rects></_>
<_><rects><_>9 10 6 2 -1.0</_><_>9 10 3 1 2.0</_><_>12 11 3 1 2.0</_></rects></_>
<_><rects><_>7 11 8 1 -4.0</_><_>2 9 8 2 1.0</_><_>12 10 4 1 4.0</_></rects></_>
<_><rects><_>14 14 2 1 -4.0</_><_>14 15 2 2 1.0</_><_>14 13 2 1 2.0</_></rects></_>
<_><rects><_>9 0 4 18 -1.0</_><_>11 0 2 9 2.0</_><_>9 9 2 9 2.0</_></rects></_>
<_><rects><_>16 12 1 1 -2.0</_><_>16 13 1 1 1.0</_><_>16 13 1 1 1.0</_></rects></_>
<_><rects><_>12 5 8 3 -1.0</_><_>12 5 2 3 4.0</_></rects></_>
<_><rects><_>9 1 5 12 -1.0</_><_>9 4 5 6 2.0</_></rects></_>
<_><rects><_>9 12 4 2 -1.0</_><_>11 12 2 1 2.0</_><_>9 13 2 1 2.0</_></rects></_>
<_><rects><_>16 2 4 1 -2.0</_><_>15 0 4 1 1.0</_><_>16 3 4 1 1.0</_></rects></_>
<_><rects><_>13 7 2 2 -1.0</_><_>13 7 2 1 2.0</_></rects></_>
<_><rects><_>2 12 2 3 -2.0</_><_>2 13 2 1 3.0</_><_>2 13 2 1 3.0</_></rects></_>
<_><rects><_>4 16 8 2 -1.0</_><_>4 15 4 1 2.0</_><_>8 16 4 1 2.0</_></rects></_>
<_><rects><_>7 12 2 2 -1.0</_><_>7 12 1 1 2.0</_><_>8 13 1 1 2.0</_></rects></_>
<_><rects><_>8 13 2 1 -2.0</_><_>8 14 2 1 1.0</_><_>8 12 2 1 1.0</_></rects></_>
<_><rects><_>14 4 5 3 -1.0</_><_>9 7 5 3 1.0</_></rects></_>
<_><rects><_>14 13 2 1 -4.0</_><_>14 13 2 2 1.0</_><_>13 12 2 1 2.0</_></rects></_>
<_><rects><_>10 5 6 6 -2.0</_><_>12 5 2 6 3.0</_><_>12 5 2 6 3.0</_></rects></_>
<_><rects><_>10 5 1 1 -2.0</_><_>11 4 1 1 1.0</_><_>11 5 1 1 1.0</_></rects></_>
<_><rects><_>2 2 16 5 -1.0</_><_>7 2 4 5 2.0</_><_>10 2 4 5 2.0</_></rects></_>
<_><rects><_>3 5 16 4 -1.0</_><_>6 5 4 2 4.0</_><_>8 4 4 2 4.0</_></rects></_>
<_><rects><_>6 4 2 1 -1.0</_><_>7 3 1 1 1.0</_><_>6 5 1 1 1.0</_></rects></_>
<_><rects><_>17 12 3 5 -1.0</_><_>17 15 3 5 1.0</_></rects></_>
<_><rects><_>10 14 3 1 -2.0</_><_>10 13 3 1 1.0</_><_>10 15 3 1 1.0</_></rects></_>
<_><rects><_>12 2 1 1 -1.0</_><_>15 1 1 1 1.0</_></rects></_>
<_><rects><_>6 9 2 2 -1.0</_><_>5 8 2 1 1.0</_><_>7 10 2 1 1.0</_></rects></_>
<_><rects><_>0 9 2 2 -1.0</_><_>0 9 2 1 2.0</_></rects></_>
<_><rects><_>4 5 6 3 -1.0</_><_>5 7 2 3 3.0</_></rects></_>
<_><rects><_>5 4 2 8 -1.0</_><_>5 3 1 4 2.0</_><_>6 7 1 4 2.0</_></rects></_>
<_><rects><_>4 5 3 10 -4.0</_><_>3 4 1 5 12.0</_><_>6 8 2 10 3.0</_></rects></_>
<_><rects><_>7 11 1 6 -2.0</_><_>9 11 2 6 1.0</_></rects></_>
<_><rects><_>1 12 4 2 -1.0</_><_>3 9 2 4 1.0</_></rects></_>
<_><rects><_>1 10 2 9 -2.0</_><_>2 14 2 3 3.0</_><_>2 13 2 3 3.0</_></rects></_>
<_><rects><_>16 14 4 6 -1.0</_><_>16 14 2 3 2.0</_><_>18 17 2 3 2.0</_></rects></_>
<_><rects><_>11 2 4 12 -1.0</_><_>11 4 4 6 2.0</_></rects></_>
<_><rects><_>15 10 2 2 -2.0</_><_>18 11 2 2 1.0</_><_>13 10 2 2 1.0</_></rects></_>
<_><rects><_>10 0 4 8 -1.0</_><_>10 4 4 2 4.0</_></rects></_>
<_><rects><_>9 5 3 4 -2.0</_><_>10 5 1 4 3.0</_><_>10 5 1 4 3.0</_></rects></_>
<_><rects><_>9 4 4 2 -1.0</_><_>10 1 1 4 1.0</_><_>10 3 1 2 2.0</_></rects></_>
<_><rects><_>9 5 1 1 -4.0</_><_>8 4 1 1 2.0</_><_>8 6 2 1 1.0</_></rects></_>
<_><rects><_>7 15 3 5 -1.0</_><_>8 15 1 5 3.0</_></rects></_>
<_><rects><_>4 13 2 1 -4.0</_><_>4 14 2 2 1.0</_><_>5 12 2 1 2.0</_></rects></_>
<_><rects><_>7 12 2 3 -1.0</_><_>7 13 2 1 3.0</_></rects></_>
<_><rects><_>0 7 6 6 -1.0</_><_>0 8 3 3 2.0</_><_>3 10 3 3 2.0</_></rects></_>
<_><rects><_>11 6 2 2 -1.0</_><_>11 6 1 2 2.0</_></rects></_>
<_><rects><_>3 6 7 3 -1.0</_><_>8 5 7 3 1.0</_></rects></_>
<_><rects><_>3 12 1 1 -2.0</_><_>3 10 1 1 1.0</_><_>4 15 1 1 1.0</_></rects></_>
<_><rects><_>3 1 1 1 -4.0</_><_>3 0 1 1 2.0</_><_>3 2 1 2 1.0</_></rects></_>
<_><rects><_>14 6 2 3 -2.0</_><_>14 7 2 1 3.0</_><_>14 7 2 1 3.0</_></rects></_>
<_><rects><_>4 2 2 3 -2.0</_><_>5 4 2 1 3.0</_><_>4 4 2 1 3.0</_></rects></_>
<_><rects><_>7 7 4 1 -2.0</_><_>8 5 4 2 1.0</_></rects></_>
<_><rects><_>2 3 3 3 -1.0</_><_>3 0 1 3 3.0</_></rects></_>
<_><rects><_>11 7 3 8 -1.0</_><_>10 6 3 8 1.0</_></rects></_>
<_><rects><_>8 5 3 4 -4.0</_><_>9 5 1 4 6.0</_><_>9 4 2 4 3.0</_></rects></_>
<_><rects><_>0 8 4 11 -1.0</_><_>1 9 2 11 2.0</_></rects></_>
<_><rects><_>9 14 3 1 -2.0</_><_>10 13 1 1 3.0</_><_>10 15 1 1 3.0</_></rects></_>
<_><rects><_>10 14 1 6 -1.0</_><_>10 15 1 2 3.0</_></rects></_>
<_><rects><_>13 10 2 1 -2.0</_><_>10 11 4 1 1.0</_></rects></_>
<_><rects><_>11 5 3 4 -2.0</_><_>12 8 2 2 3.0</_><_>12 4 2 2 3.0</_></rects></_>
<_><rects><_>5 6 8 4 -1.0</_><_>8 6 8 2 2.0</_></rects></_>
<_><rects><_>5 0 3 2 -1.0</_><_>5 0 3 1 2.0</_></rects></_>
<_><rects><_>13 9 2 2 -1.0</_><_>14 8 2 1 1.0</_><_>12 10 2 1 1.0</_></rects></_>
<_><rects><_>18 18 2 2 -1.0</_><_>18 18 1 1 2.0</_><_>19 19 1 1 2.0</_></rects></_>
<_><rects><_>12 7 1 6 -2.0</_><_>13 7 1 6 1.0</_><_>13 7 1 6 1.0</_></rects></_>
<_><rects><_>0 11 3 3 -2.0</_><_>0 12 3 1 3.0</_><_>0 12 3 1 3.0</_></rects></_>
<_><rects><_>13 18 2 1 -1.0</_><_>15 17 1 1 2.0</_></rects></_>
<_><rects><_>1 4 1 7 -1.0</_><_>0 5 1 7 1.0</_></rects></_>
<_><rects><_>4 11 2 4 -2.0</_><_>2 11 2 4 1.0</_><_>5 12 2 4 1.0</_></rects></_>
<_><rects><_>6 5 6 11 -2.0</_><_>0 5 6 11 1.0</_><_>12 4 6 11 1.0</_></rects></_>
<_><rects><_>7 11 2 4 -1.0</_><_>8 12 2 2 1.0</_><_>9 12 1 2 2.0</_></rects></_>
<_><rects><_>0 7 5 2 -1.0</_><_>0 9 10 1 1.0</_></rects></_>
<_><rects><_>8 8 3 3 -1.0</_><_>9 8 1 3 3.0</_></rects></_>
<_><rects><_>12 13 2 1 -1.0</_><_>14 14 1 1 2.0</_></rects></_>
<_><rects><_>16 18 1 1 -1.0</_><_>15 19 1 1 1.0</_></rects></_>
<_><rects><_>14 8 2 2 -3.0</_><_>14 10 3 1 4.0</_></rects></_>
<_><rects><_>3 9 1 1 -1.0</_><_>4 10 1 1 1.0</_></rects></_>
<_><rects><_>5 2 2 3 -4.0</_><_>5 3 2 1 6.0</_><_>5 3 2 2 3.0</_></rects></_>
<_><rects><_>1 3 6 2 -1.0</_><_>4 3 3 1 2.0</_><_>1 4 3 1 2.0</_></rects></_>
<_><rects><_>8 4 1 1 -6.0</_><_>8 3 1 1 3.0</_><_>8 5 3 1 1.0</_></rects></_>
<_><rects><_>8 12 2 3 -2.0</_><_>8 13 2 1 3.0</_><_>8 13 2 1 3.0</_></rects></_>
<_><rects><_>5 14 4 3 -1.0</_><_>5 15 4 1 3.0</_></rects></_>
<_><rects><_>4 13 2 1 -4.0</_><_>4 13 2 2 1.0</_><_>4 12 2 1 2.0</_></rects></_>
<_><rects><_>10 7 3 9 -2.0</_><_>11 9 1 3 9.0</_><_>11 9 1 3 9.0</_></rects></_>
<_><rects><_>11 8 1 2 -1.0</_><_>11 9 2 1 1.0</_></rects></_>
<_><rects><_>10 7 2 2 -1.0</_><_>11 7 2 2 1.0</_></rects></_>
<_><rects><_>14 14 2 4 -1.0</_><_>14 14 1 2 2.0</_><_>15 16 1 2 2.0</_></rects></_>
<_><rects><_>7 9 12 1 -1.0</_><_>12 9 6 1 2.0</_></rects></_>
<_><rects><_>16 0 4 12 -1.0</_><_>16 0 2 6 2.0</_><_>18 5 2 6 2.0</_></rects></_>
<_><rects><_>0 3 2 3 -4.0</_><_>0 4 2 1 6.0</_><_>0 3 2 2 3.0</_></rects></_>
<_><rects><_>10 9 3 1 -4.0</_><_>11 8 6 1 1.0</_><_>11 10 3 2 1.0</_></rects></_>
<_><rects><_>1 3 6 2 -1.0</_><_>1 3 3 1 2.0</_><_>4 2 3 2 1.0</_></rects></_>
<_><rects><_>10 5 1 1 -1.0</_><_>11 4 1 1 1.0</_></rects></_>
<_><rects><_>11 2 2 2 -1.0</_><_>11 1 1 1 2.0</_><_>11 3 2 1 1.0</_></rects></_>
<_><rects><_>11 5 2 4 -2.0</_><_>9 5 2 4 1.0</_><_>13 5 2 4 1.0</_></rects></_>
<_><rects><_>19 9 1 3 -1.0</_><_>19 10 1 1 3.0</_></rects></_>
<_><rects><_>18 9 2 6 -2.0</_><_>19 9 1 2 6.0</_><_>18 11 1 4 3.0</_></rects></_>
<_><rects><_>12 13 5 3 -2.0</_><_>12 9 5 3 1.0</_><_>12 13 5 3 1.0</_></rects></_>
<_><rects><_>6 14 4 3 -1.0</_><_>6 15 2 1 3.0</_><_>8 15 2 1 3.0</_></rects></_>
<_><rects><_>8 18 4 1 -2.0</_><_>13 19 4 1 1.0</_><_>4 19 4 1 1.0</_></rects></_>
<_><rects><_>4 4 4 8 -1.0</_><_>4 6 4 4 2.0</_></rects></_>
<_><rects><_>8 13 6 2 -1.0</_><_>9 13 2 2 3.0</_></rects></_>
<_><rects><_>12 12 2 4 -1.0</_><_>12 14 2 1 4.0</_></rects></_>
<_><rects><_>17 11 1 1 -2.0</_><_>17 10 1 1 1.0</_><_>16 14 1 1 1.0</_></rects></_>
<_><rects><_>8 0 6 8 -1.0</_><_>8 0 3 4 2.0</_><_>12 4 3 4 2.0</_></rects></_>
<_><rects><_>5 4 5 2 -2.0</_><_>6 1 5 2 1.0</_><_>5 6 5 2 1.0</_></rects></_>
<_><rects><_>0 7 6 4 -1.0</_><_>0 7 3 2 2.0</_><_>3 9 3 2 2.0</_></rects></_>
<_><rects><_>4 6 3 3 -2.0</_><_>4 7 3 1 3.0</_><_>4 7 3 1 3.0</_></rects></_>
<_><rects><_>5 18 1 1 -4.0</_><_>5 18 1 2 1.0</_><_>6 19 1 1 2.0</_></rects></_>
<_><rects><_>3 14 6 4 -1.0</_><_>3 14 3 2 2.0</_><_>6 16 3 2 2.0</_></rects></_>
<_><rects><_>6 14 2 2 -1.0</_><_>6 14 1 1 2.0</_><_>7 15 1 1 2.0</_></rects></_>
<_><rects><_>3 13 2 1 -4.0</_><_>3 14 2 2 1.0</_><_>3 12 2 2 1.0</_></rects></_>
<_><rects><_>5 6 4 1 -1.0</_><_>5 7 4 1 1.0</_></rects></_>
<_><rects><_>7 6 2 4 -1.0</_><_>7 7 2 1 4.0</_></rects></_>
<_><rects><_>18 13 2 1 -1.0</_><_>18 14 2 1 1.0</_></rects></_>
<_><rects><_>7 7 2 6 -1.0</_><_>7 7 1 3 2.0</_><_>7 10 2 3 1.0</_></rects></_>
<_><rects><_>13 8 2 1 -1.0</_><_>14 8 1 1 2.0</_></rects></_>
<_><rects><_>15 2 5 4 -1.0</_><_>15 4 5 2 2.0</_></rects></_>
<_><rects><_>11 10 3 1 -1.0</_><_>12 10 1 1 3.0</_></rects></_>
<_><rects><_>3 0 16 2 -1.0</_><_>7 0 8 2 2.0</_></rects></_>
<_><rects><_>7 19 3 1 -2.0</_><_>8 19 1 1 3.0</_><_>8 19 1 1 3.0</_></rects></_>
<_><rects><_>1 2 12 11 -1.0</_><_>8 0 6 11 2.0</_></rects></_>
<_><rects><_>1 18 2 2 -1.0</_><_>2 18 1 1 2.0</_><_>1 19 1 1 2.0</_></rects></_>
<_><rects><_>8 13 3 3 -1.0</_><_>9 13 1 3 3.0</_></rects></_>
<_><rects><_>0 15 2 4 -1.0</_><_>0 13 2 2 2.0</_></rects></_>
<_><rects><_>5 16 10 2 -2.0</_><_>8 9 5 4 1.0</_><_>7 9 5 4 1.0</_></rects></_>
<_><rects><_>4 0 4 7 -1.0</_><_>5 0 2 7 2.0</_></rects></_>
<_><rects><_>9 6 3 2 -4.0</_><_>8 7 6 2 1.0</_><_>12 3 3 2 2.0</_></rects></_>
<_><rects><_>13 13 6 6 -1.0</_><_>13 10 3 6 1.0</_><_>16 17 3 3 2.0</_></rects></_>
<_><rects><_>5 5 12 4 -1.0</_><_>5 5 6 2 2.0</_><_>11 7 6 2 2.0</_></rects></_>
<_><rects><_>12 19 3 1 -2.0</_><_>14 19 3 1 1.0</_><_>9 18 3 1 1.0</_></rects></_>
<_><rects><_>0 7 3 1 -4.0</_><_>0 6 3 2 1.0</_><_>0 6 3 2 1.0</_></rects></_>
<_><rects><_>12 12 1 3 -2.0</_><_>12 10 1 3 1.0</_><_>12 16 1 3 1.0</_></rects></_>
<_><rects><_>10 11 3 6 -2.0</_><_>11 14 2 6 3.0</_></rects></_>
<_><rects><_>11 5 6 6 -2.0</_><_>12 7 6 2 3.0</_><_>11 7 6 2 3.0</_></rects></_>
<_><rects><_>11 15 4 1 -1.0</_><_>13 13 2 1 1.0</_><_>13 13 2 1 1.0</_></rects></_>
<_><rects><_>10 2 2 6 -1.0</_><_>11 2 1 6 2.0</_></rects></_>
<_><rects><_>18 16 2 4 -1.0</_><_>18 16 1 2 2.0</_><_>19 18 1 2 2.0</_></rects></_>
<_><rects><_>2 4 12 8 -1.0</_><_>3 4 6 8 1.0</_><_>3 4 6 8 1.0</_></rects></_>
<_><rects><_>8 4 3 4 -2.0</_><_>9 4 1 4 3.0</_><_>9 4 1 4 3.0</_></rects></_>
<_><rects><_>3 4 6 3 -2.0</_><_>4 4 2 2 9.0</_></rects></_>
<_><rects><_>8 12 12 2 -2.0</_><_>11 12 4 2 3.0</_><_>11 12 4 2 3.0</_></rects></_>
<_><rects><_>12 10 5 1 -2.0</_><_>12 11 5 1 1.0</_><_>13 11 5 1 1.0</_></rects></_>
<_><rects><_>15 10 4 9 -2.0</_><_>15 11 2 6 3.0</_><_>17 17 2 3 6.0</_></rects></_>
<_><rects><_>6 7 4 4 -1.0</_><_>8 9 4 2 2.0</_></rects></_>
<_><rects><_>2 5 12 7 -1.0</_><_>4 5 6 7 2.0</_></rects></_>
<_><rects><_>1 16 6 4 -1.0</_><_>1 16 3 2 2.0</_><_>4 18 3 2 2.0</_></rects></_>
<_><rects><_>4 14 4 2 -1.0</_><_>4 14 2 2 2.0</_></rects></_>
<_><rects><_>1 13 4 4 -1.0</_><_>3 14 2 2 2.0</_><_>2 18 2 2 2.0</_></rects></_>
<_><rects><_>5 6 1 1 -2.0</_><_>5 7 1 1 1.0</_><_>5 5 1 1 1.0</_></rects></_>
<_><rects><_>1 4 3 4 -1.0</_><_>1 5 3 2 2.0</_></rects></_>
<_><rects><_>12 12 1 3 -4.0</_><_>12 9 1 3 2.0</_><_>11 12 1 6 1.0</_></rects></_>
<_><rects><_>15 17 2 2 -1.0</_><_>16 17 1 1 2.0</_><_>15 18 1 1 2.0</_></rects></_>
<_><rects><_>9 13 8 6 -2.0</_><_>9 14 8 2 3.0</_><_>9 14 8 2 3.0</_></rects></_>
<_><rects><_>15 17 2 1 -1.0</_><_>16 15 2 1 1.0</_></rects></_>
<_><rects><_>17 5 2 1 -1.0</_><_>17 5 1 1 2.0</_></rects></_>
<_><rects><_>8 5 3 3 -4.0</_><_>7 6 6 3 1.0</_><_>10 1 6 3 1.0</_></rects></_>
<_><rects><_>0 11 5 2 -1.0</_><_>0 12 5 1 2.0</_></rects></_>
<_><rects><_>4 12 4 8 -1.0</_><_>6 12 2 4 2.0</_><_>4 16 2 4 2.0</_></rects></_>
<_><rects><_>5 16 1 2 -1.0</_><_>4 15 1 1 2.0</_></rects></_>
<_><rects><_>12 8 5 8 -1.0</_><_>12 10 5 2 4.0</_></rects></_>
<_><rects><_>12 16 4 4 -1.0</_><_>12 16 2 2 2.0</_><_>14 18 2 2 2.0</_></rects></_>
<_><rects><_>3 6 6 1 -1.0</_><_>2 7 6 1 1.0</_></rects></_>
<_><rects><_>2 8 3 6 -2.0</_><_>3 13 3 6 1.0</_><_>4 0 3 6 1.0</_></rects></_>
<_><rects><_>2 4 8 4 -3.0</_><_>2 4 4 2 6.0</_><_>7 4 4 6 2.0</_></rects></_>
<_><rects><_>17 6 1 5 -2.0</_><_>15 8 1 10 1.0</_></rects></_>
<_><rects><_>10 13 3 1 -2.0</_><_>10 12 3 1 1.0</_><_>10 14 3 1 1.0</_></rects></_>
<_><rects><_>12 11 2 2 -1.0</_><_>12 11 1 1 2.0</_><_>13 12 1 1 2.0</_></rects></_>
<_><rects><_>11 10 2 1 -2.0</_><_>12 11 2 2 1.0</_></rects></_>
<_><rects><_>10 12 4 1 -1.0</_><_>11 12 2 1 2.0</_></rects></_>
<_><rects><_>2 4 8 6 -1.0</_><_>3 4 4 3 2.0</_><_>7 7 4 6 1.0</_></rects></_>
<_><rects><_>3 15 4 2 -1.0</_><_>5 16 2 2 2.0</_></rects></_>
<_><rects><_>6 5 6 6 -1.0</_><_>6 5 3 3 2.0</_><_>8 8 3 3 2.0</_></rects></_>
<_><rects><_>17 4 2 12 -1.0</_><_>17 4 1 6 2.0</_><_>18 10 1 6 2.0</_></rects></_>
<_><rects><_>14 16 6 3 -1.0</_><_>14 17 6 1 3.0</_></rects></_>
<_><rects><_>1 12 4 8 -1.0</_><_>0 12 2 4 2.0</_><_>2 16 2 4 2.0</_></rects></_>
<_><rects><_>7 9 1 1 -1.0</_><_>8 8 1 1 1.0</_></rects></_>
<_><rects><_>4 9 3 4 -2.0</_><_>7 9 1 4 3.0</_><_>7 9 1 4 3.0</_></rects></_>
<_><rects><_>11 0 8 4 -1.0</_><_>13 0 4 4 1.0</_><_>13 0 4 4 1.0</_></rects></_>
<_><rects><_>9 6 2 4 -1.0</_><_>9 7 2 1 2.0</_><_>9 7 2 1 2.0</_></rects></_>
<_><rects><_>10 15 3 4 -2.0</_><_>10 15 1 4 3.0</_><_>12 15 1 4 3.0</_></rects></_>
<_><rects><_>8 11 4 7 -2.0</_><_>5 11 4 7 1.0</_><_>11 11 4 7 1.0</_></rects></_>
<_><rects><_>18 9 1 2 -1.0</_><_>18 11 1 1 2.0</_></rects></_>
<_><rects><_>10 12 9 6 -1.0</_><_>10 14 9 2 3.0</_></rects></_>
<_><rects><_>17 5 2 10 -1.0</_><_>17 5 1 5 2.0</_><_>18 10 1 5 2.0</_></rects></_>
<_><rects><_>3 0 16 6 -1.0</_><_>3 0 8 3 2.0</_><_>11 3 8 3 2.0</_></rects></_>
<_><rects><_>13 12 6 4 -1.0</_><_>15 12 2 4 3.0</_></rects></_>
<_><rects><_>13 0 7 20 -1.0</_><_>10 5 7 10 1.0</_><_>10 4 7 10 1.0</_></rects></_>
<_><rects><_>11 9 2 2 -3.0</_><_>12 11 2 6 1.0</_></rects></_>
<_><rects><_>11 7 6 5 -1.0</_><_>13 7 2 5 3.0</_></rects></_>
<_><rects><_>8 12 12 5 -4.0</_><_>11 11 4 5 6.0</_><_>11 12 8 5 3.0</_></rects></_>
<_><rects><_>8 10 4 3 -2.0</_><_>8 11 4 1 3.0</_><_>8 11 4 1 3.0</_></rects></_>
<_><rects><_>6 9 6 3 -1.0</_><_>6 10 6 1 3.0</_></rects></_>
<_><rects><_>3 4 5 12 -1.0</_><_>3 8 5 3 4.0</_></rects></_>
<_><rects><_>2 0 12 20 -1.0</_><_>3 3 6 10 4.0</_></rects></_>
<_><rects><_>5 2 6 6 -2.0</_><_>5 0 3 3 4.0</_><_>9 3 6 6 1.0</_></rects></_>
<_><rects><_>1 1 15 1 -1.0</_><_>5 0 5 1 3.0</_></rects></_>
<_><rects><_>10 16 4 2 -1.0</_><_>10 17 2 1 2.0</_><_>12 16 2 1 2.0</_></rects></_>
<_><rects><_>10 15 1 1 -1.0</_><_>10 16 1 1 1.0</_></rects></_>
<_><rects><_>14 11 2 6 -1.0</_><_>14 11 1 3 4.0</_></rects></_>
<_><rects><_>0 18 4 2 -1.0</_><_>3 18 2 1 2.0</_><_>0 19 2 1 2.0</_></rects></_>
<_><rects><_>5 11 1 4 -1.0</_><_>7 13 1 4 1.0</_></rects></_>
<_><rects><_>8 12 1 8 -1.0</_><_>9 12 1 4 1.0</_><_>7 16 1 4 1.0</_></rects></_>
<_><rects><_>11 13 1 4 -1.0</_><_>12 17 1 1 2.0</_><_>11 17 1 1 2.0</_></rects></_>
<_><rects><_>10 16 6 2 -1.0</_><_>10 16 3 1 2.0</_><_>13 17 3 1 2.0</_></rects></_>
<_><rects><_>12 14 4 6 -1.0</_><_>14 13 2 3 4.0</_></rects></_>
<_><rects><_>18 6 1 2 -1.0</_><_>18 7 1 1 2.0</_></rects></_>
<_><rects><_>15 8 2 2 -1.0</_><_>17 8 2 2 1.0</_></rects></_>
<_><rects><_>10 11 6 3 -1.0</_><_>10 13 3 1 6.0</_></rects></_>
<_><rects><_>8 2 3 3 -2.0</_><_>9 3 1 1 9.0</_><_>9 3 1 1 9.0</_></rects></_>
<_><rects><_>1 12 1 2 -1.0</_><_>2 14 1 2 1.0</_></rects></_>
<_><rects><_>1 3 10 1 -1.0</_><_>10 4 10 1 1.0</_></rects></_>
<_><rects><_>0 13 1 1 -2.0</_><_>0 14 2 1 1.0</_></rects></_>
<_><rects><_>0 2 1 4 -4.0</_><_>0 2 2 4 1.0</_><_>1 4 1 4 2.0</_></rects></_>
<_><rects><_>1 16 2 4 -1.0</_><_>1 15 1 2 2.0</_><_>2 17 1 2 2.0</_></rects></_>
<_><rects><_>6 0 10 9 -1.0</_><_>12 0 5 3 6.0</_></rects></_>
<_><rects><_>13 15 4 3 -1.0</_><_>13 16 4 1 3.0</_></rects></_>
<_><rects><_>0 6 18 10 -1.0</_><_>5 4 6 10 3.0</_></rects></_>
<_><rects><_>16 8 1 3 -1.0</_><_>16 9 1 1 3.0</_></rects></_>
<_><rects><_>7 0 10 16 -1.0</_><_>6 4 10 8 1.0</_><_>7 4 10 8 1.0</_></rects></_>
<_><rects><_>13 4 3 1 -2.0</_><_>13 3 3 1 1.0</_><_>13 5 3 1 1.0</_></rects></_>
<_><rects><_>8 11 5 3 -2.0</_><_>8 12 5 1 3.0</_><_>8 12 5 1 3.0</_></rects></_>
<_><rects><_>9 10 2 2 -2.0</_><_>10 9 1 4 1.0</_><_>9 9 1 4 1.0</_></rects></_>
<_><rects><_>9 7 3 1 -8.0</_><_>8 8 6 1 2.0</_><_>6 8 6 2 1.0</_></rects></_>
<_><rects><_>9 1 3 2 -2.0</_><_>10 1 1 2 3.0</_><_>10 1 1 2 3.0</_></rects></_>
<_><rects><_>4 5 3 4 -1.0</_><_>4 9 3 2 2.0</_></rects></_>
<_><rects><_>13 7 3 1 -2.0</_><_>14 8 3 2 1.0</_></rects></_>
<_><rects><_>1 3 1 2 -2.0</_><_>0 3 1 2 1.0</_><_>2 3 1 2 1.0</_></rects></_>
<_><rects><_>0 7 2 6 -1.0</_><_>0 6 1 3 4.0</_></rects></_>
<_><rects><_>4 1 4 1 -1.0</_><_>6 1 2 1 2.0</_></rects></_>
<_><rects><_>5 9 9 10 -1.0</_><_>5 14 9 5 2.0</_></rects></_>
<_><rects><_>5 9 9 1 -2.0</_><_>4 8 9 1 1.0</_><_>3 12 9 1 1.0</_></rects></_>
<_><rects><_>7 11 2 4 -4.0</_><_>5 11 4 4 1.0</_><_>6 15 2 4 2.0</_></rects></_>
<_><rects><_>2 0 4 4 -1.0</_><_>1 0 4 1 4.0</_></rects></_>
<_><rects><_>0 11 6 9 -1.0</_><_>2 10 2 3 9.0</_></rects></_>
<_><rects><_>7 14 6 6 -1.0</_><_>10 14 3 6 2.0</_></rects></_>
<_><rects><_>11 4 6 4 -1.0</_><_>14 2 2 4 3.0</_></rects></_>
<_><rects><_>9 9 1 3 -2.0</_><_>8 6 1 3 1.0</_><_>9 12 1 3 1.0</_></rects></_>
<_><rects><_>6 5 6 3 -1.0</_><_>11 9 6 3 1.0</_></rects></_>
<_><rects><_>4 11 3 3 -1.0</_><_>4 12 3 1 3.0</_></rects></_>
<_><rects><_>9 0 6 10 -1.0</_><_>10 5 6 5 2.0</_></rects></_>
<_><rects><_>10 12 4 1 -1.0</_><_>13 13 2 1 2.0</_></rects></_>
<_><rects><_>7 7 3 3 -1.0</_><_>8 7 1 3 3.0</_></rects></_>
<_><rects><_>7 9 4 3 -1.0</_><_>9 9 1 3 4.0</_></rects></_>
<_><rects><_>0 14 7 4 -1.0</_><_>2 14 7 2 1.0</_><_>1 16 7 1 2.0</_></rects></_>
<_><rects><_>17 11 1 1 -4.0</_><_>17 10 1 2 1.0</_><_>17 12 1 1 2.0</_></rects></_>
<_><rects><_>2 6 5 3 -2.0</_><_>2 7 5 1 3.0</_><_>2 7 5 1 3.0</_></rects></_>
<_><rects><_>17 3 1 3 -1.0</_><_>18 3 1 3 1.0</_></rects></_>
<_><rects><_>6 0 6 8 -1.0</_><_>3 0 3 4 4.0</_></rects></_>
<_><rects><_>19 8 1 4 -1.0</_><_>18 11 1 2 2.0</_></rects></_>
<_><rects><_>15 1 4 12 -1.0</_><_>12 9 4 6 2.0</_></rects></_>
<_><rects><_>14 10 2 2 -1.0</_><_>15 12 2 1 2.0</_></rects></_>
<_><rects><_>10 12 6 4 -2.0</_><_>12 12 2 4 3.0</_><_>12 12 2 4 3.0</_></rects></_>
<_><rects><_>11 5 6 2 -1.0</_><_>10 9 6 2 1.0</_></rects></_>
<_><rects><_>9 11 2 8 -1.0</_><_>9 11 1 4 2.0</_><_>10 14 1 4 2.0</_></rects></_>
<_><rects><_>8 11 1 3 -1.0</_><_>8 12 1 1 3.0</_></rects></_>
<_><rects><_>6 16 8 2 -1.0</_><_>5 15 4 1 2.0</_><_>11 16 4 1 2.0</_></rects></_>
<_><rects><_>0 14 7 6 -2.0</_><_>2 14 7 4 3.0</_></rects></_>
<_><rects><_>10 12 2 3 -2.0</_><_>10 13 2 1 3.0</_><_>10 13 2 1 3.0</_></rects></_>
<_><rects><_>6 2 3 18 -2.0</_><_>6 10 3 6 3.0</_><_>5 9 3 6 3.0</_></rects></_>
<_><rects><_>11 2 3 6 -1.0</_><_>12 2 1 3 3.0</_><_>12 2 1 3 3.0</_></rects></_>
<_><rects><_>11 2 4 4 -8.0</_><_>12 2 8 16 1.0</_></rects></_>
<_><rects><_>12 2 1 3 -2.0</_><_>13 5 1 3 1.0</_><_>11 5 1 3 1.0</_></rects></_>
<_><rects><_>8 13 3 2 -1.0</_><_>9 13 1 2 3.0</_></rects></_>
<_><rects><_>5 5 9 6 -1.0</_><_>5 6 9 2 3.0</_></rects></_>
<_><rects><_>6 5 4 12 -1.0</_><_>8 10 1 3 8.0</_><_>6 11 2 3 4.0</_></rects></_>
<_><rects><_>6 17 6 2 -1.0</_><_>9 17 3 1 2.0</_><_>5 18 3 1 2.0</_></rects></_>
<_><rects><_>5 11 3 1 -1.0</_><_>6 11 1 1 3.0</_></rects></_>
<_><rects><_>13 10 3 6 -4.0</_><_>13 9 1 6 6.0</_><_>15 3 1 12 3.0</_></rects></_>
<_><rects><_>11 15 4 2 -1.0</_><_>11 15 2 1 2.0</_><_>13 16 2 1 2.0</_></rects></_>
<_><rects><_>2 17 2 2 -1.0</_><_>2 18 1 1 2.0</_><_>3 17 1 1 2.0</_></rects></_>
<_><rects><_>13 17 2 1 -1.0</_><_>13 16 2 1 1.0</_></rects></_>
<_><rects><_>5 5 1 1 -2.0</_><_>5 4 1 1 1.0</_><_>5 6 1 1 1.0</_></rects></_>
<_><rects><_>5 1 1 9 -2.0</_><_>4 3 1 3 3.0</_><_>5 4 1 3 3.0</_></rects></_>
<_><rects><_>6 6 6 5 -2.0</_><_>8 6 2 5 3.0</_><_>8 5 2 5 3.0</_></rects></_>
<_><rects><_>16 5 2 2 -1.0</_><_>16 5 1 1 2.0</_><_>17 6 1 1 2.0</_></rects></_>
<_><rects><_>5 1 3 2 -1.0</_><_>5 1 3 1 2.0</_></rects></_>
<_><rects><_>6 3 8 8 -3.0</_><_>9 6 8 6 2.0</_><_>10 6 8 4 3.0</_></rects></_>
<_><rects><_>12 15 2 2 -1.0</_><_>12 15 1 1 2.0</_><_>13 16 1 1 2.0</_></rects></_>
<_><rects><_>11 17 3 1 -2.0</_><_>12 16 3 1 1.0</_><_>11 16 3 1 1.0</_></rects></_>
<_><rects><_>11 18 2 1 -4.0</_><_>10 16 2 1 2.0</_><_>12 15 2 2 1.0</_></rects></_>
<_><rects><_>11 11 1 3 -1.0</_><_>12 13 1 3 1.0</_></rects></_>
<_><rects><_>5 7 2 1 -2.0</_><_>5 8 2 1 1.0</_><_>6 6 2 1 1.0</_></rects></_>
<_><rects><_>13 9 4 8 -1.0</_><_>13 12 4 4 1.0</_><_>13 13 4 4 1.0</_></rects></_>
<_><rects><_>7 0 4 2 -1.0</_><_>7 0 2 1 2.0</_><_>9 1 2 1 2.0</_></rects></_>
<_><rects><_>12 8 3 6 -4.0</_><_>13 8 1 12 3.0</_><_>13 8 1 6 6.0</_></rects></_>
<_><rects><_>6 7 14 3 -1.0</_><_>12 7 7 1 6.0</_></rects></_>
<_><rects><_>1 0 8 4 -1.0</_><_>0 0 4 2 2.0</_><_>6 2 4 2 2.0</_></rects></_>
<_><rects><_>4 2 3 3 -2.0</_><_>5 2 1 3 3.0</_><_>5 2 1 3 3.0</_></rects></_>
<_><rects><_>3 1 15 9 -1.0</_><_>3 0 5 3 9.0</_></rects></_>
<_><rects><_>1 0 1 5 -1.0</_><_>0 0 1 5 1.0</_></rects></_>
<_><rects><_>13 7 4 3 -1.0</_><_>13 8 4 1 3.0</_></rects></_>
<_><rects><_>2 13 6 4 -2.0</_><_>5 12 2 4 3.0</_><_>5 13 2 4 3.0</_></rects></_>
<_><rects><_>0 8 2 8 -1.0</_><_>0 8 1 4 2.0</_><_>1 12 1 4 2.0</_></rects></_>
<_><rects><_>2 13 1 2 -4.0</_><_>3 15 1 2 2.0</_><_>1 10 2 2 1.0</_></rects></_>
<_><rects><_>11 8 2 4 -2.0</_><_>8 13 4 2 1.0</_><_>10 7 4 2 1.0</_></rects></_>
<_><rects><_>15 6 2 2 -1.0</_><_>15 6 1 1 2.0</_><_>16 7 1 1 2.0</_></rects></_>
<_><rects><_>0 8 2 2 -1.0</_><_>0 9 2 1 2.0</_></rects></_>
<_><rects><_>16 8 2 1 -1.0</_><_>16 9 1 1 2.0</_></rects></_>
<_><rects><_>11 12 2 2 -1.0</_><_>11 12 1 1 2.0</_><_>12 13 1 1 2.0</_></rects></_>
<_><rects><_>12 11 3 3 -2.0</_><_>12 11 3 1 3.0</_><_>12 11 3 1 3.0</_></rects></_>
<_><rects><_>16 5 3 4 -1.0</_><_>16 7 3 1 4.0</_></rects></_>
<_><rects><_>5 4 4 2 -1.0</_><_>6 4 1 1 4.0</_><_>6 5 1 2 2.0</_></rects></_>
<_><rects><_>9 1 6 1 -1.0</_><_>10 2 3 2 1.0</_></rects></_>
<_><rects><_>8 3 4 14 -1.0</_><_>8 3 2 7 2.0</_><_>10 10 2 7 2.0</_></rects></_>
<_><rects><_>8 6 1 3 -1.0</_><_>8 7 1 1 3.0</_></rects></_>
<_><rects><_>7 5 4 1 -2.0</_><_>6 4 4 1 1.0</_><_>7 6 4 1 1.0</_></rects></_>
<_><rects><_>4 8 5 1 -2.0</_><_>3 10 5 1 1.0</_><_>5 10 5 1 1.0</_></rects></_>
<_><rects><_>4 4 4 3 -1.0</_><_>5 4 2 3 2.0</_></rects></_>
<_><rects><_>4 2 3 4 -2.0</_><_>5 2 1 4 3.0</_><_>5 2 1 4 3.0</_></rects></_>
<_><rects><_>4 2 4 1 -1.0</_><_>4 2 2 1 2.0</_></rects></_>
<_><rects><_>9 6 1 1 -2.0</_><_>8 5 2 1 1.0</_></rects></_>
<_><rects><_>9 12 3 3 -2.0</_><_>10 12 1 3 3.0</_><_>10 12 1 3 3.0</_></rects></_>
<_><rects><_>4 10 2 1 -4.0</_><_>3 11 4 1 1.0</_><_>4 12 2 1 2.0</_></rects></_>
<_><rects><_>16 6 2 2 -1.0</_><_>16 6 1 1 2.0</_><_>17 7 1 1 2.0</_></rects></_>
<_><rects><_>12 11 6 5 -4.0</_><_>13 10 4 5 3.0</_><_>14 11 2 5 6.0</_></rects></_>
<_><rects><_>10 0 2 12 -1.0</_><_>11 4 2 4 3.0</_></rects></_>
<_><rects><_>17 11 1 1 -4.0</_><_>17 12 2 1 1.0</_><_>16 12 2 1 1.0</_></rects></_>
<_><rects><_>1 0 9 6 -1.0</_><_>1 1 9 3 2.0</_></rects></_>
<_><rects><_>14 16 4 3 -1.0</_><_>16 16 2 3 2.0</_></rects></_>
<_><rects><_>2 1 4 2 -1.0</_><_>4 3 2 1 2.0</_><_>4 1 2 1 2.0</_></rects></_>
<_><rects><_>7 2 6 12 -1.0</_><_>7 1 3 6 2.0</_><_>10 8 3 6 2.0</_></rects></_>
<_><rects><_>0 4 16 6 -1.0</_><_>1 3 8 3 2.0</_><_>9 6 8 3 2.0</_></rects></_>
<_><rects><_>9 14 4 2 -1.0</_><_>9 14 2 1 2.0</_><_>11 15 2 1 2.0</_></rects></_>
<_><rects><_>8 9 1 3 -2.0</_><_>8 8 1 3 1.0</_><_>8 13 1 3 1.0</_></rects></_>
<_><rects><_>9 11 3 4 -1.0</_><_>10 13 3 1 4.0</_></rects></_>
<_><rects><_>8 18 3 2 -2.0</_><_>9 18 1 2 3.0</_><_>9 18 1 2 3.0</_></rects></_>
<_><rects><_>3 11 3 6 -1.0</_><_>6 11 1 3 6.0</_></rects></_>
<_><rects><_>10 2 3 2 -1.0</_><_>11 3 1 1 6.0</_></rects></_>
<_><rects><_>13 0 2 1 -1.0</_><_>16 1 1 1 2.0</_></rects></_>
<_><rects><_>17 10 1 2 -4.0</_><_>15 10 2 2 1.0</_><_>16 8 2 2 1.0</_></rects></_>
<_><rects><_>3 10 3 1 -2.0</_><_>7 11 3 2 1.0</_></rects></_>
<_><rects><_>14 15 1 2 -2.0</_><_>12 17 2 1 1.0</_><_>13 17 2 1 1.0</_></rects></_>
<_><rects><_>4 10 1 2 -1.0</_><_>3 12 1 1 2.0</_></rects></_>
<_><rects><_>13 1 4 1 -1.0</_><_>13 2 2 2 1.0</_></rects></_>
<_><rects><_>11 11 3 1 -1.0</_><_>12 11 1 1 3.0</_></rects></_>
<_><rects><_>6 10 3 2 -1.0</_><_>7 10 1 2 3.0</_></rects></_>
<_><rects><_>2 10 12 3 -1.0</_><_>7 10 4 3 3.0</_></rects></_>
<_><rects><_>7 12 1 3 -2.0</_><_>7 13 1 1 3.0</_><_>7 13 1 1 3.0</_></rects></_>
<_><rects><_>8 12 2 1 -2.0</_><_>8 11 2 1 1.0</_><_>8 13 2 1 1.0</_></rects></_>
<_><rects><_>5 11 5 3 -2.0</_><_>5 14 5 3 1.0</_><_>5 9 5 3 1.0</_></rects></_>
<_><rects><_>11 2 2 3 -2.0</_><_>12 3 1 1 6.0</_><_>11 3 1 2 3.0</_></rects></_>
<_><rects><_>14 8 4 3 -1.0</_><_>13 8 4 1 3.0</_></rects></_>
<_><rects><_>12 6 1 3 -1.0</_><_>13 9 1 3 1.0</_></rects></_>
<_><rects><_>7 13 2 3 -1.0</_><_>7 14 2 1 3.0</_></rects></_>
<_><rects><_>4 18 6 2 -1.0</_><_>7 18 3 1 2.0</_><_>4 19 3 1 2.0</_></rects></_>
<_><rects><_>0 18 6 2 -1.0</_><_>5 17 3 1 4.0</_></rects></_>
<_><rects><_>4 0 2 1 -2.0</_><_>5 2 4 1 1.0</_></rects></_>
<_><rects><_>9 8 8 3 -1.0</_><_>12 7 4 3 2.0</_></rects></_>
<_><rects><_>6 0 2 4 -1.0</_><_>6 0 1 2 2.0</_><_>7 2 1 2 2.0</_></rects></_>
<_><rects><_>7 11 1 4 -1.0</_><_>6 16 1 4 1.0</_></rects></_>
<_><rects><_>11 3 8 6 -2.0</_><_>12 7 8 2 3.0</_><_>12 7 8 2 3.0</_></rects></_>
<_><rects><_>14 10 2 1 -8.0</_><_>13 10 4 2 1.0</_><_>14 13 2 1 4.0</_></rects></_>
<_><rects><_>6 11 3 1 -1.0</_><_>7 11 1 1 3.0</_></rects></_>
<_><rects><_>7 10 1 3 -2.0</_><_>8 7 1 3 1.0</_><_>8 12 1 3 1.0</_></rects></_>
<_><rects><_>6 8 3 1 -8.0</_><_>5 7 2 2 3.0</_><_>4 9 1 1 12.0</_></rects></_>
<_><rects><_>12 12 2 2 -1.0</_><_>12 12 1 1 2.0</_><_>13 13 1 1 2.0</_></rects></_>
<_><rects><_>16 8 4 3 -2.0</_><_>16 6 2 2 3.0</_><_>18 8 2 1 6.0</_></rects></_>
<_><rects><_>5 0 4 6 -2.0</_><_>5 4 4 2 3.0</_><_>5 0 4 2 3.0</_></rects></_>
<_><rects><_>17 5 2 8 -1.0</_><_>15 5 2 4 1.0</_><_>19 9 1 4 2.0</_></rects></_>
<_><rects><_>18 12 2 2 -1.0</_><_>18 11 2 1 2.0</_></rects></_>
<_><rects><_>16 6 1 3 -2.0</_><_>17 8 2 3 1.0</_></rects></_>
<_><rects><_>2 14 4 2 -1.0</_><_>3 16 4 1 2.0</_></rects></_>
<_><rects><_>3 9 3 1 -2.0</_><_>4 9 1 1 3.0</_><_>4 9 1 1 3.0</_></rects></_>
<_><rects><_>10 4 4 2 -2.0</_><_>13 4 4 4 1.0</_></rects></_>
<_><rects><_>6 7 12 2 -1.0</_><_>8 8 6 2 2.0</_></rects></_>
<_><rects><_>6 2 7 8 -1.0</_><_>5 5 7 2 2.0</_><_>6 5 7 2 2.0</_></rects></_>
<_><rects><_>4 10 2 1 -4.0</_><_>9 11 2 2 1.0</_><_>1 11 2 2 1.0</_></rects></_>
<_><rects><_>0 4 16 6 -1.0</_><_>1 4 8 3 2.0</_><_>9 6 8 3 2.0</_></rects></_>
<_><rects><_>8 0 4 2 -1.0</_><_>8 0 2 1 2.0</_><_>10 1 2 1 2.0</_></rects></_>
<_><rects><_>14 10 3 4 -2.0</_><_>13 5 3 4 1.0</_><_>14 15 3 4 1.0</_></rects></_>
<_><rects><_>4 6 2 1 -2.0</_><_>4 5 2 1 1.0</_><_>4 7 2 1 1.0</_></rects></_>
<_><rects><_>6 3 10 1 -1.0</_><_>11 3 5 1 1.0</_><_>11 3 5 1 1.0</_></rects></_>
<_><rects><_>15 0 1 8 -1.0</_><_>14 0 1 4 1.0</_><_>16 4 1 4 1.0</_></rects></_>
<_><rects><_>6 3 2 3 -1.0</_><_>6 4 2 1 3.0</_></rects></_>
<_><rects><_>7 3 3 3 -4.0</_><_>8 4 3 1 6.0</_><_>5 4 6 1 3.0</_></rects></_>
<_><rects><_>3 5 4 3 -1.0</_><_>5 5 1 3 4.0</_></rects></_>
<_><rects><_>1 1 1 1 -2.0</_><_>0 3 1 2 1.0</_></rects></_>
<_><rects><_>0 15 3 1 -2.0</_><_>0 16 3 1 1.0</_><_>1 16 3 1 1.0</_></rects></_>
<_><rects><_>2 0 1 2 -2.0</_><_>0 0 1 1 2.0</_><_>3 1 1 2 1.0</_></rects></_>
<_><rects><_>3 13 2 6 -1.0</_><_>3 13 1 3 2.0</_><_>4 16 1 3 2.0</_></rects></_>
<_><rects><_>7 11 3 1 -2.0</_><_>8 11 1 1 3.0</_><_>8 11 1 1 3.0</_></rects></_>
<_><rects><_>8 4 5 12 -1.0</_><_>10 6 5 4 3.0</_></rects></_>
<_><rects><_>12 4 3 3 -1.0</_><_>13 4 1 3 3.0</_></rects></_>
<_><rects><_>14 2 2 4 -1.0</_><_>15 4 1 2 4.0</_></rects></_>
<_><rects><_>2 7 12 3 -1.0</_><_>5 7 6 3 2.0</_></rects></_>
<_><rects><_>0 19 9 1 -2.0</_><_>3 17 9 2 1.0</_></rects></_>
<_><rects><_>3 11 3 2 -1.0</_><_>3 11 3 1 2.0</_></rects></_>
<_><rects><_>7 10 4 5 -4.0</_><_>7 5 4 10 1.0</_><_>8 15 4 5 2.0</_></rects></_>
<_><rects><_>15 1 1 8 -1.0</_><_>14 0 1 4 1.0</_><_>16 5 1 4 1.0</_></rects></_>
<_><rects><_>8 6 2 3 -1.0</_><_>10 6 1 3 1.0</_><_>7 6 1 3 1.0</_></rects></_>
<_><rects><_>10 8 5 3 -4.0</_><_>9 4 5 3 2.0</_><_>9 11 5 6 1.0</_></rects></_>
<_><rects><_>14 7 2 6 -1.0</_><_>14 10 2 3 2.0</_></rects></_>
<_><rects><_>12 5 3 3 -2.0</_><_>12 8 3 1 3.0</_><_>12 8 3 1 3.0</_></rects></_>
<_><rects><_>10 16 2 2 -1.0</_><_>10 17 2 1 2.0</_></rects></_>
<_><rects><_>5 5 4 4 -1.0</_><_>6 5 2 4 1.0</_><_>6 5 2 4 1.0</_></rects></_>
<_><rects><_>7 1 3 3 -2.0</_><_>8 1 1 3 3.0</_><_>8 1 1 3 3.0</_></rects></_>
<_><rects><_>3 3 3 3 -4.0</_><_>2 3 6 3 1.0</_><_>6 5 3 3 2.0</_></rects></_>
<_><rects><_>17 2 3 9 -2.0</_><_>18 2 1 9 3.0</_><_>18 2 1 9 3.0</_></rects></_>
<_><rects><_>11 6 1 4 -6.0</_><_>8 6 3 4 1.0</_><_>12 6 1 4 3.0</_></rects></_>
<_><rects><_>19 7 1 6 -1.0</_><_>18 12 1 3 2.0</_></rects></_>
<_><rects><_>11 8 1 1 -1.0</_><_>12 9 1 1 1.0</_></rects></_>
<_><rects><_>5 1 8 8 -1.0</_><_>5 6 8 2 2.0</_><_>5 4 8 2 2.0</_></rects></_>
<_><rects><_>9 1 4 9 -1.0</_><_>10 5 2 3 6.0</_></rects></_>
<_><rects><_>17 16 2 4 -1.0</_><_>18 16 1 2 2.0</_><_>17 18 1 2 2.0</_></rects></_>
<_><rects><_>0 5 2 1 -2.0</_><_>1 3 1 1 2.0</_><_>0 6 2 1 1.0</_></rects></_>
<_><rects><_>5 11 6 8 -1.0</_><_>7 6 3 8 1.0</_><_>10 15 6 4 1.0</_></rects></_>
<_><rects><_>9 14 2 3 -1.0</_><_>9 15 2 1 3.0</_></rects></_>
<_><rects><_>13 7 1 2 -2.0</_><_>12 3 1 4 1.0</_></rects></_>
<_><rects><_>14 14 2 2 -1.0</_><_>14 15 2 1 2.0</_></rects></_>
<_><rects><_>17 15 2 1 -2.0</_><_>17 16 2 1 1.0</_><_>16 16 2 1 1.0</_></rects></_>
<_><rects><_>10 7 4 1 -2.0</_><_>5 8 4 1 1.0</_><_>14 5 4 1 1.0</_></rects></_>
<_><rects><_>8 5 3 9 -1.0</_><_>8 8 3 3 3.0</_></rects></_>
<_><rects><_>14 0 1 1 -1.0</_><_>15 1 1 1 1.0</_></rects></_>
<_><rects><_>14 3 3 2 -2.0</_><_>11 2 3 2 1.0</_><_>15 5 3 2 1.0</_></rects></_>
<_><rects><_>7 16 7 3 -2.0</_><_>7 16 7 1 3.0</_><_>7 16 7 1 3.0</_></rects></_>
<_><rects><_>7 14 2 1 -2.0</_><_>7 15 2 1 1.0</_><_>7 13 2 1 1.0</_></rects></_>
<_><rects><_>6 9 1 3 -8.0</_><_>8 12 2 6 1.0</_><_>3 12 1 3 4.0</_></rects></_>
<_><rects><_>7 14 2 3 -1.0</_><_>7 15 1 1 3.0</_><_>8 15 1 1 3.0</_></rects></_>
<_><rects><_>11 8 8 6 -1.0</_><_>11 8 4 3 2.0</_><_>15 11 4 3 2.0</_></rects></_>
<_><rects><_>8 7 12 6 -1.0</_><_>7 6 4 3 3.0</_><_>12 10 4 3 3.0</_></rects></_>
<_><rects><_>13 10 3 3 -2.0</_><_>14 10 1 3 3.0</_><_>14 10 1 3 3.0</_></rects></_>
<_><rects><_>9 6 3 3 -2.0</_><_>10 6 1 3 3.0</_><_>10 6 1 3 3.0</_></rects></_>
<_><rects><_>14 9 2 1 -2.0</_><_>16 9 2 1 1.0</_><_>16 9 2 1 1.0</_></rects></_>
<_><rects><_>1 10 6 6 -1.0</_><_>3 10 2 6 3.0</_></rects></_>
<_><rects><_>13 0 4 6 -1.0</_><_>17 2 2 2 6.0</_></rects></_>
<_><rects><_>11 13 4 5 -1.0</_><_>13 15 1 5 2.0</_><_>12 14 1 5 2.0</_></rects></_>
<_><rects><_>16 2 4 1 -3.0</_><_>16 1 2 3 2.0</_></rects></_>
<_><rects><_>2 4 1 2 -1.0</_><_>3 3 1 2 1.0</_></rects></_>
<_><rects><_>4 6 1 6 -1.0</_><_>4 7 1 3 2.0</_></rects></_>
<_><rects><_>4 1 2 1 -2.0</_><_>3 2 1 1 2.0</_><_>5 1 1 2 1.0</_></rects></_>
<_><rects><_>16 12 1 3 -4.0</_><_>17 12 1 3 2.0</_><_>15 12 2 3 1.0</_></rects></_>
<_><rects><_>6 13 11 3 -1.0</_><_>6 14 11 1 3.0</_></rects></_>
<_><rects><_>3 12 12 5 -1.0</_><_>10 13 6 5 2.0</_></rects></_>
<_><rects><_>8 6 6 3 -2.0</_><_>9 3 6 3 1.0</_><_>8 8 6 3 1.0</_></rects></_>
<_><rects><_>12 13 2 1 -2.0</_><_>12 12 2 1 1.0</_><_>12 14 2 1 1.0</_></rects></_>
<_><rects><_>8 5 6 2 -2.0</_><_>9 3 6 2 1.0</_><_>8 7 6 2 1.0</_></rects></_>
<_><rects><_>7 18 3 1 -1.0</_><_>8 18 1 1 3.0</_></rects></_>
<_><rects><_>7 10 5 10 -1.0</_><_>7 15 5 5 2.0</_></rects></_>
<_><rects><_>1 12 3 3 -1.0</_><_>1 14 3 1 3.0</_></rects></_>
<_><rects><_>0 5 4 14 -1.0</_><_>0 5 2 7 2.0</_><_>2 11 2 7 2.0</_></rects></_>
<_><rects><_>1 5 1 8 -1.0</_><_>0 6 1 8 1.0</_></rects></_>
<_><rects><_>10 12 2 8 -1.0</_><_>10 16 2 4 2.0</_></rects></_>
<_><rects><_>13 11 4 2 -1.0</_><_>13 12 4 1 2.0</_></rects></_>
<_><rects><_>7 13 2 3 -2.0</_><_>7 16 2 3 1.0</_><_>7 9 2 3 1.0</_></rects></_>
<_><rects><_>14 16 6 3 -2.0</_><_>14 17 6 1 3.0</_><_>14 19 6 1 3.0</_></rects></_>
<_><rects><_>4 7 3 4 -2.0</_><_>5 9 1 2 6.0</_><_>4 7 2 2 3.0</_></rects></_>
<_><rects><_>8 3 6 10 -1.0</_><_>7 3 3 5 2.0</_><_>11 8 3 5 2.0</_></rects></_>
<_><rects><_>3 10 3 1 -1.0</_><_>4 10 1 1 3.0</_></rects></_>
<_><rects><_>0 12 2 6 -1.0</_><_>0 13 1 3 2.0</_><_>1 16 1 3 2.0</_></rects></_>
<_><rects><_>1 13 2 3 -1.0</_><_>1 14 1 1 3.0</_><_>2 14 1 1 3.0</_></rects></_>
<_><rects><_>0 0 7 20 -1.0</_><_>1 10 7 5 2.0</_><_>1 5 7 5 2.0</_></rects></_>
<_><rects><_>3 8 3 4 -2.0</_><_>4 10 1 2 6.0</_><_>3 8 2 2 3.0</_></rects></_>
<_><rects><_>6 10 8 2 -1.0</_><_>10 10 4 2 2.0</_></rects></_>
<_><rects><_>16 14 2 2 -1.0</_><_>13 18 2 2 1.0</_></rects></_>
<_><rects><_>0 6 4 14 -1.0</_><_>1 5 2 7 2.0</_><_>2 13 2 7 2.0</_></rects></_>
<_><rects><_>6 7 12 1 -1.0</_><_>7 6 4 1 3.0</_></rects></_>
<_><rects><_>1 12 2 3 -1.0</_><_>1 13 2 1 3.0</_></rects></_>
<_><rects><_>1 5 7 8 -1.0</_><_>1 7 7 2 4.0</_></rects></_>
<_><rects><_>10 11 2 4 -1.0</_><_>10 15 2 1 2.0</_><_>10 15 2 1 2.0</_></rects></_>
<_><rects><_>8 16 4 1 -1.0</_><_>8 15 4 1 1.0</_></rects></_>
<_><rects><_>8 14 2 6 -1.0</_><_>8 14 1 3 2.0</_><_>9 17 1 3 2.0</_></rects></_>
<_><rects><_>13 11 4 5 -1.0</_><_>14 11 2 5 2.0</_></rects></_>
<_><rects><_>6 0 6 8 -1.0</_><_>8 2 6 4 2.0</_></rects></_>
<_><rects><_>1 8 10 3 -2.0</_><_>3 9 10 1 3.0</_><_>4 9 10 1 3.0</_></rects></_>
<_><rects><_>6 10 2 2 -1.0</_><_>6 10 1 1 2.0</_><_>7 11 1 1 2.0</_></rects></_>
<_><rects><_>0 1 2 16 -2.0</_><_>0 7 4 8 1.0</_><_>0 3 2 8 2.0</_></rects></_>
<_><rects><_>7 4 3 6 -2.0</_><_>8 4 1 6 3.0</_><_>8 4 1 6 3.0</_></rects></_>
<_><rects><_>3 0 8 1 -1.0</_><_>7 0 4 1 1.0</_><_>6 0 4 1 1.0</_></rects></_>
<_><rects><_>9 11 1 9 -1.0</_><_>9 12 1 3 3.0</_></rects></_>
<_><rects><_>15 4 3 6 -1.0</_><_>15 6 3 3 2.0</_></rects></_>
<_><rects><_>9 18 3 2 -2.0</_><_>10 18 1 2 3.0</_><_>10 18 1 2 3.0</_></rects></_>
<_><rects><_>8 17 12 3 -2.0</_><_>12 17 4 3 3.0</_><_>12 17 4 3 3.0</_></rects></_>
<_><rects><_>4 8 10 3 -1.0</_><_>9 5 5 3 1.0</_><_>4 6 5 3 1.0</_></rects></_>
<_><rects><_>8 16 12 4 -1.0</_><_>8 16 6 2 2.0</_><_>14 18 6 2 2.0</_></rects></_>
<_><rects><_>15 2 4 5 -1.0</_><_>11 8 4 5 1.0</_></rects></_>
<_><rects><_>9 9 3 2 -1.0</_><_>10 9 1 2 3.0</_></rects></_>
<_><rects><_>4 9 2 2 -2.0</_><_>6 12 2 4 1.0</_></rects></_>
<_><rects><_>7 9 4 1 -4.0</_><_>10 8 4 2 1.0</_><_>3 9 4 1 2.0</_></rects></_>
<_><rects><_>7 9 3 1 -2.0</_><_>7 8 3 1 1.0</_><_>6 10 3 1 1.0</_></rects></_>
<_><rects><_>5 2 3 4 -2.0</_><_>6 2 1 4 3.0</_><_>6 2 1 4 3.0</_></rects></_>
<_><rects><_>7 8 1 2 -2.0</_><_>6 8 1 2 1.0</_><_>8 9 1 2 1.0</_></rects></_>
<_><rects><_>5 6 3 2 -2.0</_><_>6 5 2 2 3.0</_></rects></_>
<_><rects><_>4 2 7 6 -1.0</_><_>4 4 7 3 2.0</_></rects></_>
<_><rects><_>7 9 2 2 -1.0</_><_>7 9 2 1 2.0</_></rects></_>
<_><rects><_>15 6 3 3 -1.0</_><_>15 6 1 3 3.0</_></rects></_>
<_><rects><_>16 2 1 1 -2.0</_><_>19 2 1 1 1.0</_><_>19 0 1 1 1.0</_></rects></_>
<_><rects><_>13 5 1 1 -2.0</_><_>13 4 1 1 1.0</_><_>13 6 1 1 1.0</_></rects></_>
<_><rects><_>9 16 1 3 -1.0</_><_>9 17 1 1 3.0</_></rects></_>
<_><rects><_>13 7 3 4 -4.0</_><_>14 9 1 2 12.0</_><_>14 5 2 4 3.0</_></rects></_>
<_><rects><_>8 17 3 1 -2.0</_><_>9 17 1 2 3.0</_></rects></_>
<_><rects><_>5 8 8 6 -1.0</_><_>4 1 4 6 1.0</_><_>11 8 4 6 1.0</_></rects></_>
<_><rects><_>1 3 2 4 -1.0</_><_>1 3 1 2 2.0</_><_>2 5 1 2 2.0</_></rects></_>
<_><rects><_>8 0 1 12 -1.0</_><_>8 6 1 6 2.0</_></rects></_>
<_><rects><_>5 4 1 1 -4.0</_><_>5 3 1 1 2.0</_><_>5 4 1 2 1.0</_></rects></_>
<_><rects><_>7 13 2 6 -1.0</_><_>10 13 2 3 2.0</_></rects></_>
<_><rects><_>3 5 8 4 -1.0</_><_>3 5 4 2 2.0</_><_>7 7 4 2 2.0</_></rects></_>
<_><rects><_>14 3 1 9 -2.0</_><_>13 5 1 3 3.0</_><_>12 7 1 3 3.0</_></rects></_>
<_><rects><_>4 17 12 3 -1.0</_><_>6 15 6 3 2.0</_></rects></_>
<_><rects><_>2 12 8 3 -1.0</_><_>3 9 4 3 1.0</_><_>6 12 4 3 1.0</_></rects></_>
<_><rects><_>8 12 4 2 -1.0</_><_>9 12 2 2 2.0</_></rects></_>
<_><rects><_>7 9 3 1 -2.0</_><_>8 8 3 1 1.0</_><_>6 10 3 1 1.0</_></rects></_>
<_><rects><_>8 12 2 2 -1.0</_><_>8 13 2 1 2.0</_></rects></_>
<_><rects><_>15 6 2 2 -1.0</_><_>16 6 1 2 2.0</_></rects></_>
<_><rects><_>16 10 2 2 -2.0</_><_>15 12 2 2 1.0</_><_>15 10 2 2 1.0</_></rects></_>
<_><rects><_>8 3 1 1 -2.0</_><_>9 4 1 1 1.0</_><_>10 2 1 1 1.0</_></rects></_>
<_><rects><_>13 16 2 2 -1.0</_><_>14 16 1 1 2.0</_><_>13 17 1 1 2.0</_></rects></_>
<_><rects><_>4 18 15 1 -1.0</_><_>10 19 5 1 3.0</_></rects></_>
<_><rects><_>10 14 3 3 -2.0</_><_>10 15 3 1 3.0</_><_>10 15 3 1 3.0</_></rects></_>
<_><rects><_>5 14 1 2 -1.0</_><_>6 16 1 2 1.0</_></rects></_>
<_><rects><_>1 8 10 1 -1.0</_><_>7 7 5 2 1.0</_></rects></_>
<_><rects><_>3 10 4 1 -1.0</_><_>5 11 2 1 2.0</_></rects></_>
<_><rects><_>0 1 2 1 -1.0</_><_>1 0 1 1 1.0</_><_>1 2 1 1 1.0</_></rects></_>
<_><rects><_>10 5 10 8 -1.0</_><_>10 7 10 2 4.0</_></rects></_>
<_><rects><_>2 5 2 5 -1.0</_><_>3 5 1 5 1.0</_><_>3 5 1 5 1.0</_></rects></_>
<_><rects><_>5 4 2 3 -1.0</_><_>5 5 2 1 3.0</_></rects></_>
<_><rects><_>5 4 6 2 -1.0</_><_>7 4 3 1 2.0</_><_>5 5 3 1 2.0</_></rects></_>
<_><rects><_>11 8 2 1 -1.0</_><_>11 7 1 1 1.0</_><_>13 9 1 1 1.0</_></rects></_>
<_><rects><_>11 9 2 1 -2.0</_><_>10 8 2 1 1.0</_><_>12 10 2 1 1.0</_></rects></_>
<_><rects><_>6 4 7 3 -1.0</_><_>7 5 7 1 3.0</_></rects></_>
<_><rects><_>13 11 2 1 -2.0</_><_>13 10 2 1 1.0</_><_>12 12 2 1 1.0</_></rects></_>
<_><rects><_>8 15 1 4 -1.0</_><_>10 15 1 2 1.0</_><_>10 17 1 2 1.0</_></rects></_>
<_><rects><_>3 2 14 10 -1.0</_><_>10 2 7 5 2.0</_><_>3 7 7 5 2.0</_></rects></_>
<_><rects><_>11 9 3 1 -2.0</_><_>10 8 3 1 1.0</_><_>14 10 3 1 1.0</_></rects></_>
<_><rects><_>17 0 2 6 -1.0</_><_>16 1 1 3 2.0</_><_>17 3 1 3 2.0</_></rects></_>
<_><rects><_>15 2 4 4 -1.0</_><_>15 6 2 4 2.0</_></rects></_>
<_><rects><_>11 10 3 3 -2.0</_><_>11 11 3 3 1.0</_><_>10 12 3 3 1.0</_></rects></_>
<_><rects><_>13 5 2 9 -1.0</_><_>13 6 2 3 3.0</_></rects></_>
<_><rects><_>7 18 3 2 -1.0</_><_>7 18 3 1 2.0</_></rects></_>
<_><rects><_>8 7 1 2 -1.0</_><_>9 7 1 1 1.0</_><_>6 8 1 1 1.0</_></rects></_>
<_><rects><_>8 7 2 12 -2.0</_><_>10 14 2 6 2.0</_><_>7 5 4 6 1.0</_></rects></_>
<_><rects><_>7 2 2 4 -2.0</_><_>5 2 2 4 1.0</_><_>9 2 2 4 1.0</_></rects></_>
<_><rects><_>15 0 2 10 -1.0</_><_>15 0 1 5 2.0</_><_>16 5 1 5 2.0</_></rects></_>
<_><rects><_>12 14 2 2 -1.0</_><_>12 14 1 1 2.0</_><_>13 15 1 1 2.0</_></rects></_>
<_><rects><_>11 11 3 3 -2.0</_><_>12 12 3 2 3.0</_></rects></_>
<_><rects><_>11 14 4 2 -1.0</_><_>13 14 2 1 2.0</_><_>11 15 2 1 2.0</_></rects></_>
<_><rects><_>14 6 2 2 -1.0</_><_>14 6 1 2 2.0</_></rects></_>
<_><rects><_>11 5 8 8 -1.0</_><_>11 5 4 4 2.0</_><_>15 8 4 4 2.0</_></rects></_>
<_><rects><_>8 6 4 12 -1.0</_><_>8 9 4 3 4.0</_></rects></_>
<_><rects><_>12 7 2 1 -4.0</_><_>10 8 2 1 2.0</_><_>14 8 2 2 1.0</_></rects></_>
<_><rects><_>5 4 8 2 -1.0</_><_>6 4 4 2 2.0</_></rects></_>
<_><rects><_>7 14 2 1 -2.0</_><_>7 15 2 1 1.0</_><_>7 13 2 1 1.0</_></rects></_>
<_><rects><_>1 0 4 2 -1.0</_><_>1 0 4 1 2.0</_></rects></_>
<_><rects><_>11 0 2 2 -1.0</_><_>15 0 1 2 2.0</_></rects></_>
<_><rects><_>4 7 3 5 -2.0</_><_>2 7 3 5 1.0</_><_>6 6 3 5 1.0</_></rects></_>
<_><rects><_>9 6 4 5 -1.0</_><_>10 6 2 5 1.0</_><_>10 5 2 5 1.0</_></rects></_>
<_><rects><_>11 9 7 2 -1.0</_><_>11 9 7 1 2.0</_></rects></_>
<_><rects><_>2 8 1 1 -2.0</_><_>2 7 1 1 1.0</_><_>2 9 1 1 1.0</_></rects></_>
<_><rects><_>10 7 1 1 -2.0</_><_>10 5 1 1 1.0</_><_>11 8 1 1 1.0</_></rects></_>
<_><rects><_>11 11 1 3 -4.0</_><_>11 8 1 3 2.0</_><_>11 11 1 6 1.0</_></rects></_>
<_><rects><_>9 7 3 5 -1.0</_><_>10 7 1 5 3.0</_></rects></_>
<_><rects><_>14 16 2 2 -1.0</_><_>15 16 1 1 2.0</_><_>14 17 1 1 2.0</_></rects></_>
<_><rects><_>16 15 2 2 -1.0</_><_>15 15 2 1 1.0</_><_>16 17 1 1 2.0</_></rects></_>
<_><rects><_>7 12 6 6 -1.0</_><_>7 12 3 3 2.0</_><_>10 15 3 3 2.0</_></rects></_>
<_><rects><_>9 11 5 2 -1.0</_><_>8 5 5 2 1.0</_></rects></_>
<_><rects><_>8 5 4 6 -1.0</_><_>10 8 1 3 4.0</_><_>9 8 1 3 4.0</_></rects></_>
<_><rects><_>4 6 8 2 -1.0</_><_>8 8 4 2 2.0</_></rects></_>
<_><rects><_>0 1 2 1 -1.0</_><_>1 0 1 1 2.0</_></rects></_>
<_><rects><_>10 7 1 3 -1.0</_><_>10 8 1 1 3.0</_></rects></_>
<_><rects><_>0 0 2 2 -1.0</_><_>1 1 2 1 1.0</_><_>2 1 2 1 1.0</_></rects></_>
<_><rects><_>12 5 2 6 -1.0</_><_>12 5 1 3 2.0</_><_>13 9 1 3 2.0</_></rects></_>
<_><rects><_>12 4 6 16 -1.0</_><_>12 4 2 8 3.0</_><_>16 11 2 8 3.0</_></rects></_>
<_><rects><_>12 12 5 6 -2.0</_><_>12 14 5 2 3.0</_><_>12 14 5 2 3.0</_></rects></_>
<_><rects><_>4 2 3 3 -2.0</_><_>4 2 1 3 3.0</_><_>6 2 1 3 3.0</_></rects></_>
<_><rects><_>11 13 2 1 -2.0</_><_>11 12 2 1 1.0</_><_>11 14 2 1 1.0</_></rects></_>
<_><rects><_>1 8 6 4 -1.0</_><_>3 8 2 4 3.0</_></rects></_>
<_><rects><_>2 0 16 2 -1.0</_><_>6 0 8 2 2.0</_></rects></_>
<_><rects><_>6 7 7 2 -1.0</_><_>6 8 7 1 2.0</_></rects></_>
<_><rects><_>8 4 3 3 -1.0</_><_>9 5 1 1 9.0</_></rects></_>
<_><rects><_>8 5 5 3 -1.0</_><_>7 6 5 1 3.0</_></rects></_>
<_><rects><_>1 16 4 1 -2.0</_><_>1 15 4 1 1.0</_><_>1 17 4 1 1.0</_></rects></_>
<_><rects><_>10 4 2 2 -1.0</_><_>8 4 1 2 1.0</_><_>8 4 1 2 1.0</_></rects></_>
<_><rects><_>1 6 6 14 -1.0</_><_>5 6 2 7 3.0</_><_>1 12 2 7 3.0</_></rects></_>
<_><rects><_>10 11 2 1 -4.0</_><_>10 9 2 2 1.0</_><_>11 11 2 1 2.0</_></rects></_>
<_><rects><_>12 9 2 9 -1.0</_><_>13 9 2 9 1.0</_></rects></_>
<_><rects><_>10 6 1 2 -2.0</_><_>9 6 1 2 1.0</_><_>11 6 1 2 1.0</_></rects></_>
<_><rects><_>6 2 2 4 -1.0</_><_>7 1 1 2 2.0</_><_>8 3 1 2 2.0</_></rects></_>
<_><rects><_>7 5 4 3 -1.0</_><_>7 6 4 1 3.0</_></rects></_>
<_><rects><_>0 15 4 1 -1.0</_><_>0 14 4 1 1.0</_></rects></_>
<_><rects><_>1 16 6 4 -1.0</_><_>1 16 3 2 2.0</_><_>3 18 3 2 2.0</_></rects></_>
<_><rects><_>3 14 1 1 -1.0</_><_>4 15 1 1 1.0</_></rects></_>
<_><rects><_>14 13 2 6 -1.0</_><_>14 13 1 3 2.0</_><_>15 17 1 3 2.0</_></rects></_>
<_><rects><_>5 1 12 2 -1.0</_><_>10 1 6 2 2.0</_></rects></_>
<_><rects><_>11 12 2 8 -1.0</_><_>12 16 2 2 4.0</_></rects></_>
<_><rects><_>11 14 2 1 -4.0</_><_>11 15 2 1 2.0</_><_>11 13 2 2 1.0</_></rects></_>
<_><rects><_>11 16 7 2 -1.0</_><_>11 17 7 2 1.0</_></rects></_>
<_><rects><_>9 14 4 1 -1.0</_><_>9 15 2 1 1.0</_><_>11 15 2 1 1.0</_></rects></_>
<_><rects><_>0 7 6 4 -1.0</_><_>2 7 2 4 3.0</_></rects></_>
<_><rects><_>3 2 6 1 -2.0</_><_>7 2 3 2 1.0</_><_>7 1 3 2 1.0</_></rects></_>
<_><rects><_>3 10 1 1 -6.0</_><_>1 10 3 1 1.0</_><_>4 10 1 1 3.0</_></rects></_>
<_><rects><_>7 10 4 9 -2.0</_><_>7 14 4 3 3.0</_><_>7 14 4 3 3.0</_></rects></_>
<_><rects><_>9 11 1 9 -2.0</_><_>8 11 1 9 1.0</_><_>10 11 1 9 1.0</_></rects></_>
<_><rects><_>6 4 2 9 -2.0</_><_>5 8 2 3 3.0</_><_>6 6 2 3 3.0</_></rects></_>
<_><rects><_>13 12 6 4 -1.0</_><_>13 13 6 2 2.0</_></rects></_>
<_><rects><_>10 9 6 4 -1.0</_><_>12 7 3 2 4.0</_></rects></_>
<_><rects><_>4 14 2 1 -2.0</_><_>4 13 2 1 1.0</_><_>4 15 2 1 1.0</_></rects></_>
<_><rects><_>17 1 2 8 -1.0</_><_>17 1 1 4 2.0</_><_>18 5 1 4 2.0</_></rects></_>
<_><rects><_>5 6 1 1 -1.0</_><_>5 7 1 1 1.0</_></rects></_>
<_><rects><_>16 12 3 6 -1.0</_><_>17 10 1 2 9.0</_></rects></_>
<_><rects><_>0 0 1 1 -2.0</_><_>2 0 2 1 1.0</_></rects></_>
<_><rects><_>11 13 1 3 -4.0</_><_>12 17 1 3 2.0</_><_>11 9 2 3 1.0</_></rects></_>
<_><rects><_>6 8 3 2 -2.0</_><_>7 6 3 2 1.0</_><_>3 8 3 2 1.0</_></rects></_>
<_><rects><_>16 6 4 5 -1.0</_><_>17 6 1 5 2.0</_><_>17 6 1 5 2.0</_></rects></_>
<_><rects><_>17 13 1 6 -4.0</_><_>17 14 2 6 1.0</_><_>19 12 1 6 2.0</_></rects></_>
<_><rects><_>15 4 5 8 -1.0</_><_>15 7 5 4 2.0</_></rects></_>
<_><rects><_>8 7 2 4 -1.0</_><_>7 7 1 2 2.0</_><_>9 9 1 2 2.0</_></rects></_>
<_><rects><_>2 4 4 16 -1.0</_><_>2 4 2 8 2.0</_><_>4 12 2 8 2.0</_></rects></_>
<_><rects><_>9 0 3 20 -1.0</_><_>9 5 3 10 2.0</_></rects></_>
<_><rects><_>11 19 1 1 -4.0</_><_>12 18 2 1 1.0</_><_>10 19 1 1 2.0</_></rects></_>
<_><rects><_>0 5 15 3 -2.0</_><_>4 5 5 1 9.0</_><_>3 6 5 1 9.0</_></rects></_>
<_><rects><_>12 10 6 9 -2.0</_><_>11 10 3 6 3.0</_><_>15 17 3 3 6.0</_></rects></_>
<_><rects><_>9 14 3 3 -1.0</_><_>9 15 3 1 3.0</_></rects></_>
<_><rects><_>13 5 2 8 -1.0</_><_>13 10 2 4 2.0</_></rects></_>
<_><rects><_>3 15 1 1 -4.0</_><_>2 14 2 1 1.0</_><_>3 14 1 1 2.0</_></rects></_>
<_><rects><_>5 14 4 6 -1.0</_><_>8 12 2 3 2.0</_><_>5 16 2 3 2.0</_></rects></_>
<_><rects><_>4 9 1 1 -2.0</_><_>5 9 1 1 1.0</_><_>3 8 1 1 1.0</_></rects></_>
<_><rects><_>8 5 1 8 -1.0</_><_>5 12 1 8 1.0</_></rects></_>
<_><rects><_>15 3 3 12 -2.0</_><_>16 2 1 12 3.0</_><_>16 4 1 12 3.0</_></rects></_>
<_><rects><_>1 11 6 2 -2.0</_><_>3 11 2 2 3.0</_><_>3 12 2 2 3.0</_></rects></_>
<_><rects><_>13 2 4 3 -1.0</_><_>14 2 2 3 2.0</_></rects></_>
<_><rects><_>2 9 6 4 -1.0</_><_>4 9 3 4 2.0</_></rects></_>
<_><rects><_>11 11 5 2 -1.0</_><_>14 11 5 1 1.0</_><_>14 13 5 1 1.0</_></rects></_>
<_><rects><_>9 13 4 1 -2.0</_><_>9 14 4 1 1.0</_><_>9 12 4 1 1.0</_></rects></_>
<_><rects><_>3 0 1 1 -1.0</_><_>4 1 1 1 1.0</_></rects></_>
<_><rects><_>2 2 10 3 -1.0</_><_>7 2 5 3 1.0</_><_>8 2 5 3 1.0</_></rects></_>
<_><rects><_>0 5 18 3 -1.0</_><_>7 3 6 3 3.0</_></rects></_>
<_><rects><_>11 2 7 16 -1.0</_><_>9 11 7 8 2.0</_></rects></_>
<_><rects><_>2 2 5 8 -1.0</_><_>3 8 5 8 1.0</_></rects></_>
<_><rects><_>4 6 3 3 -2.0</_><_>6 5 3 6 1.0</_></rects></_>
<_><rects><_>13 7 1 1 -2.0</_><_>13 7 1 1 1.0</_><_>14 8 1 1 1.0</_></rects></_>
<_><rects><_>13 3 2 8 -1.0</_><_>11 6 2 4 1.0</_><_>15 7 2 4 1.0</_></rects></_>
<_><rects><_>13 11 2 1 -1.0</_><_>14 12 1 1 2.0</_></rects></_>
<_><rects><_>8 14 2 3 -1.0</_><_>8 15 2 1 3.0</_></rects></_>
<_><rects><_>0 3 1 2 -1.0</_><_>1 1 1 2 1.0</_></rects></_>
<_><rects><_>1 18 6 2 -1.0</_><_>6 17 2 2 3.0</_></rects></_>
<_><rects><_>2 3 9 9 -1.0</_><_>4 6 3 3 9.0</_></rects></_>
<_><rects><_>5 0 15 2 -1.0</_><_>11 0 5 2 3.0</_></rects></_>
<_><rects><_>3 7 7 6 -1.0</_><_>2 9 7 2 3.0</_></rects></_>
<_><rects><_>11 19 1 1 -6.0</_><_>12 18 3 1 1.0</_><_>10 19 1 1 3.0</_></rects></_>
<_><rects><_>13 14 1 4 -1.0</_><_>13 17 1 2 2.0</_></rects></_>
<_><rects><_>13 10 3 2 -1.0</_><_>13 11 3 1 2.0</_></rects></_>
<_><rects><_>9 15 1 3 -1.0</_><_>9 16 1 1 3.0</_></rects></_>
<_><rects><_>1 15 5 1 -4.0</_><_>1 13 5 2 1.0</_><_>2 16 5 2 1.0</_></rects></_>
<_><rects><_>7 16 4 3 -1.0</_><_>7 17 4 1 3.0</_></rects></_>
<_><rects><_>5 6 1 3 -1.0</_><_>5 7 1 1 3.0</_></rects></_>
<_><rects><_>4 10 2 3 -4.0</_><_>2 14 4 3 1.0</_><_>4 14 4 3 1.0</_></rects></_>
<_><rects><_>4 9 6 2 -1.0</_><_>4 8 3 1 2.0</_><_>6 9 3 1 2.0</_></rects></_>
<_><rects><_>17 2 3 3 -1.0</_><_>17 3 3 1 3.0</_></rects></_>
<_><rects><_>8 2 2 1 -6.0</_><_>8 1 2 1 3.0</_><_>10 2 2 3 1.0</_></rects></_>
<_><rects><_>13 3 4 1 -1.0</_><_>13 4 2 1 2.0</_></rects></_>
<_><rects><_>5 16 2 1 -1.0</_><_>6 16 1 2 1.0</_></rects></_>
<_><rects><_>8 10 2 2 -3.0</_><_>4 10 2 1 3.0</_><_>8 9 2 3 1.0</_></rects></_>
<_><rects><_>5 9 4 4 -3.0</_><_>7 10 2 6 4.0</_></rects></_>
<_><rects><_>6 9 2 2 -1.0</_><_>6 8 1 2 1.0</_><_>7 10 1 1 2.0</_></rects></_>
<_><rects><_>10 4 6 3 -1.0</_><_>7 4 6 1 3.0</_></rects></_>
<_><rects><_>10 12 1 8 -1.0</_><_>10 11 1 4 2.0</_></rects></_>
<_><rects><_>13 15 3 1 -1.0</_><_>14 15 1 1 3.0</_></rects></_>
<_><rects><_>0 15 20 3 -1.0</_><_>10 17 5 3 4.0</_></rects></_>
<_><rects><_>16 9 2 1 -1.0</_><_>17 10 2 1 1.0</_></rects></_>
<_><rects><_>1 5 4 2 -1.0</_><_>1 5 2 1 2.0</_><_>3 6 2 1 2.0</_></rects></_>
<_><rects><_>3 8 2 2 -2.0</_><_>3 8 2 1 2.0</_><_>6 8 2 2 1.0</_></rects></_>
<_><rects><_>9 8 2 7 -2.0</_><_>3 5 2 14 1.0</_></rects></_>
<_><rects><_>5 11 1 1 -2.0</_><_>4 12 2 1 1.0</_></rects></_>
<_><rects><_>6 9 2 2 -2.0</_><_>6 11 2 2 1.0</_><_>5 9 1 2 2.0</_></rects></_>
<_><rects><_>4 8 6 8 -1.0</_><_>4 13 6 2 2.0</_><_>3 13 6 2 2.0</_></rects></_>
<_><rects><_>12 16 2 2 -1.0</_><_>13 15 1 2 2.0</_></rects></_>
<_><rects><_>9 6 1 3 -8.0</_><_>8 6 1 2 6.0</_><_>9 7 2 2 3.0</_></rects></_>
<_><rects><_>7 4 1 10 -1.0</_><_>5 8 1 5 2.0</_></rects></_>
<_><rects><_>14 2 4 3 -1.0</_><_>16 4 2 1 6.0</_></rects></_>
<_><rects><_>10 1 3 2 -2.0</_><_>11 1 1 2 3.0</_><_>11 1 1 2 3.0</_></rects></_>
<_><rects><_>11 4 5 2 -1.0</_><_>12 3 5 1 1.0</_><_>12 6 5 1 1.0</_></rects></_>
<_><rects><_>7 3 2 3 -1.0</_><_>10 5 2 1 3.0</_></rects></_>
<_><rects><_>7 7 3 5 -1.0</_><_>8 7 1 5 3.0</_></rects></_>
<_><rects><_>7 7 8 2 -1.0</_><_>7 10 8 1 1.0</_><_>5 9 8 1 1.0</_></rects></_>
<_><rects><_>11 15 2 2 -1.0</_><_>11 15 1 1 2.0</_><_>12 16 1 1 2.0</_></rects></_>
<_><rects><_>4 13 4 2 -1.0</_><_>8 13 2 1 4.0</_></rects></_>
<_><rects><_>2 1 2 1 -1.0</_><_>2 2 1 1 2.0</_></rects></_>
<_><rects><_>14 8 3 2 -2.0</_><_>15 9 1 2 3.0</_><_>15 8 1 2 3.0</_></rects></_>
<_><rects><_>11 6 4 4 -1.0</_><_>11 5 4 2 2.0</_></rects></_>
<_><rects><_>12 8 1 2 -4.0</_><_>13 12 1 2 2.0</_><_>11 11 1 4 1.0</_></rects></_>
<_><rects><_>17 1 1 1 -2.0</_><_>18 3 1 1 1.0</_><_>17 2 1 1 1.0</_></rects></_>
<_><rects><_>15 0 1 1 -2.0</_><_>15 1 1 1 1.0</_><_>17 0 1 1 1.0</_></rects></_>
<_><rects><_>18 13 2 1 -1.0</_><_>18 14 2 1 1.0</_></rects></_>
<_><rects><_>6 16 1 2 -1.0</_><_>6 17 2 1 1.0</_></rects></_>
<_><rects><_>18 0 1 3 -2.0</_><_>18 2 2 1 3.0</_></rects></_>
<_><rects><_>6 10 4 2 -1.0</_><_>6 10 2 1 2.0</_><_>8 11 2 1 2.0</_></rects></_>
<_><rects><_>7 6 1 5 -2.0</_><_>9 6 1 5 1.0</_><_>5 6 1 5 1.0</_></rects></_>
<_><rects><_>7 10 3 3 -2.0</_><_>6 10 1 3 3.0</_><_>6 11 1 3 3.0</_></rects></_>
<_><rects><_>5 4 2 4 -1.0</_><_>4 4 1 4 1.0</_><_>7 4 1 4 1.0</_></rects></_>
<_><rects><_>8 0 1 5 -2.0</_><_>7 0 1 5 1.0</_><_>9 0 1 5 1.0</_></rects></_>
<_><rects><_>7 8 6 4 -1.0</_><_>7 8 3 2 2.0</_><_>10 10 3 2 2.0</_></rects></_>
<_><rects><_>3 2 15 3 -2.0</_><_>7 5 5 2 9.0</_></rects></_>
<_><rects><_>5 14 4 6 -1.0</_><_>5 14 2 3 2.0</_><_>7 17 2 3 2.0</_></rects></_>
<_><rects><_>7 11 8 7 -1.0</_><_>14 13 4 7 2.0</_></rects></_>
<_><rects><_>1 2 2 2 -1.0</_><_>1 2 2 1 2.0</_></rects></_>
<_><rects><_>13 15 2 2 -1.0</_><_>14 15 1 1 2.0</_><_>13 16 1 1 2.0</_></rects></_>
<_><rects><_>1 13 12 6 -2.0</_><_>0 16 12 4 3.0</_></rects></_>
<_><rects><_>13 4 6 4 -1.0</_><_>13 8 6 2 2.0</_></rects></_>
<_><rects><_>1 16 2 4 -1.0</_><_>1 16 1 2 2.0</_><_>2 18 1 2 2.0</_></rects></_>
<_><rects><_>17 0 2 1 -1.0</_><_>18 2 2 1 1.0</_></rects></_>
<_><rects><_>5 3 8 12 -1.0</_><_>13 8 2 4 12.0</_></rects></_>
<_><rects><_>9 19 3 1 -2.0</_><_>9 19 1 1 3.0</_><_>11 19 1 1 3.0</_></rects></_>
<_><rects><_>14 15 2 3 -2.0</_><_>14 16 2 1 3.0</_><_>14 16 2 1 3.0</_></rects></_>
<_><rects><_>1 5 18 4 -1.0</_><_>8 6 6 1 12.0</_></rects></_>
<_><rects><_>8 16 3 3 -2.0</_><_>8 17 3 1 3.0</_><_>8 17 3 1 3.0</_></rects></_>
<_><rects><_>5 14 4 2 -2.0</_><_>6 12 4 2 1.0</_><_>6 16 4 2 1.0</_></rects></_>
<_><rects><_>12 7 4 2 -2.0</_><_>12 7 4 2 1.0</_><_>12 9 4 2 1.0</_></rects></_>
<_><rects><_>9 10 2 6 -1.0</_><_>10 10 1 3 2.0</_><_>9 13 1 3 2.0</_></rects></_>
<_><rects><_>6 2 8 12 -2.0</_><_>5 5 8 4 3.0</_><_>6 6 8 4 3.0</_></rects></_>
<_><rects><_>1 17 12 3 -2.0</_><_>0 18 12 2 3.0</_></rects></_>
<_><rects><_>19 0 1 2 -6.0</_><_>17 1 2 1 3.0</_><_>17 2 3 1 2.0</_></rects></_>
<_><rects><_>4 17 1 1 -1.0</_><_>5 18 1 1 1.0</_></rects></_>
<_><rects><_>6 13 2 6 -1.0</_><_>6 14 1 3 2.0</_><_>7 15 1 3 2.0</_></rects></_>
<_><rects><_>10 11 3 8 -1.0</_><_>10 13 3 4 2.0</_></rects></_>
<_><rects><_>11 3 4 12 -1.0</_><_>11 3 2 6 2.0</_><_>13 9 2 6 2.0</_></rects></_>
<_><rects><_>11 11 2 8 -1.0</_><_>11 13 2 4 1.0</_><_>11 13 2 4 1.0</_></rects></_>
<_><rects><_>10 9 6 6 -4.0</_><_>10 8 6 12 1.0</_><_>9 2 6 6 2.0</_></rects></_>
<_><rects><_>7 1 6 3 -12.0</_><_>0 0 6 9 2.0</_><_>13 0 6 6 3.0</_></rects></_>
<_><rects><_>5 2 1 1 -2.0</_><_>4 3 1 1 1.0</_><_>6 1 1 1 1.0</_></rects></_>
<_><rects><_>17 13 1 6 -1.0</_><_>17 17 1 3 2.0</_></rects></_>
<_><rects><_>5 3 8 6 -1.0</_><_>5 3 4 3 2.0</_><_>9 5 4 3 2.0</_></rects></_>
<_><rects><_>11 11 2 2 -1.0</_><_>13 11 1 1 2.0</_><_>14 12 2 1 1.0</_></rects></_>
<_><rects><_>3 10 1 3 -1.0</_><_>3 11 1 1 3.0</_></rects></_>
<_><rects><_>2 12 6 3 -1.0</_><_>7 12 3 3 2.0</_></rects></_>
<_><rects><_>9 8 2 6 -1.0</_><_>7 10 2 2 3.0</_></rects></_>
<_><rects><_>3 1 1 1 -4.0</_><_>4 0 1 1 2.0</_><_>3 2 2 1 1.0</_></rects></_>
<_><rects><_>2 1 1 5 -4.0</_><_>0 0 1 5 2.0</_><_>2 1 2 5 1.0</_></rects></_>
<_><rects><_>10 4 1 7 -2.0</_><_>8 5 1 7 1.0</_><_>11 5 1 7 1.0</_></rects></_>
<_><rects><_>16 1 2 8 -1.0</_><_>16 1 1 4 2.0</_><_>17 5 1 4 2.0</_></rects></_>
<_><rects><_>8 5 3 1 -1.0</_><_>11 6 3 1 1.0</_></rects></_>
<_><rects><_>14 1 3 6 -1.0</_><_>16 3 1 2 9.0</_></rects></_>
<_><rects><_>17 4 1 3 -2.0</_><_>16 4 1 3 1.0</_><_>18 4 1 3 1.0</_></rects></_>
<_><rects><_>8 5 3 1 -4.0</_><_>9 3 3 2 1.0</_><_>9 6 3 1 2.0</_></rects></_>
<_><rects><_>8 3 2 6 -1.0</_><_>9 3 1 6 2.0</_></rects></_>
<_><rects><_>10 6 2 1 -1.0</_><_>10 6 1 1 2.0</_></rects></_>
<_><rects><_>5 3 4 9 -1.0</_><_>5 6 4 3 3.0</_></rects></_>
<_><rects><_>2 14 4 1 -2.0</_><_>2 15 4 1 1.0</_><_>2 13 4 1 1.0</_></rects></_>
<_><rects><_>4 11 1 1 -2.0</_><_>4 10 1 1 1.0</_><_>4 12 1 1 1.0</_></rects></_>
<_><rects><_>5 6 7 4 -2.0</_><_>4 2 7 4 1.0</_><_>3 11 7 4 1.0</_></rects></_>
<_><rects><_>7 2 2 6 -3.0</_><_>5 2 3 3 4.0</_></rects></_>
<_><rects><_>17 16 2 4 -1.0</_><_>18 15 1 2 2.0</_><_>17 17 1 2 2.0</_></rects></_>
<_><rects><_>16 8 4 2 -1.0</_><_>18 8 2 2 2.0</_></rects></_>
<_><rects><_>15 18 4 2 -1.0</_><_>17 17 2 1 4.0</_></rects></_>
<_><rects><_>16 10 3 1 -2.0</_><_>16 11 3 1 1.0</_><_>16 9 3 1 1.0</_></rects></_>
<_><rects><_>3 6 12 2 -1.0</_><_>2 9 12 1 1.0</_><_>5 10 12 1 1.0</_></rects></_>
<_><rects><_>7 4 2 9 -1.0</_><_>9 1 3 3 2.0</_></rects></_>
<_><rects><_>5 5 3 2 -1.0</_><_>5 5 3 1 2.0</_></rects></_>
<_><rects><_>5 3 3 6 -2.0</_><_>5 7 3 2 3.0</_><_>5 3 3 2 3.0</_></rects></_>
<_><rects><_>5 7 5 5 -4.0</_><_>12 9 5 5 2.0</_><_>0 2 5 10 1.0</_></rects></_>
<_><rects><_>13 4 2 3 -1.0</_><_>13 5 2 1 3.0</_></rects></_>
<_><rects><_>2 3 6 8 -1.0</_><_>2 3 3 4 2.0</_><_>5 8 3 4 2.0</_></rects></_>
<_><rects><_>14 2 2 6 -4.0</_><_>13 5 2 4 3.0</_><_>15 5 2 4 3.0</_></rects></_>
<_><rects><_>6 17 8 2 -1.0</_><_>5 17 4 2 1.0</_><_>11 17 4 2 1.0</_></rects></_>
<_><rects><_>3 17 6 2 -1.0</_><_>7 17 2 1 3.0</_><_>6 18 2 1 3.0</_></rects></_>
<_><rects><_>5 6 2 6 -2.0</_><_>3 6 2 6 1.0</_><_>7 6 2 6 1.0</_></rects></_>
<_><rects><_>3 14 6 2 -1.0</_><_>3 15 3 1 2.0</_><_>6 14 3 1 2.0</_></rects></_>
<_><rects><_>4 7 3 2 -1.0</_><_>3 12 3 1 1.0</_><_>3 4 3 1 1.0</_></rects></_>
<_><rects><_>5 5 4 6 -2.0</_><_>5 7 4 2 3.0</_><_>4 7 4 2 3.0</_></rects></_>
<_><rects><_>7 3 3 12 -1.0</_><_>7 3 1 4 9.0</_></rects></_>
<_><rects><_>11 4 3 12 -2.0</_><_>12 7 1 4 9.0</_><_>12 8 1 4 9.0</_></rects></_>
<_><rects><_>11 6 3 5 -1.0</_><_>12 6 1 5 3.0</_></rects></_>
<_><rects><_>10 2 3 8 -1.0</_><_>11 2 1 8 3.0</_></rects></_>
<_><rects><_>13 10 3 1 -1.0</_><_>14 10 1 1 3.0</_></rects></_>
<_><rects><_>11 11 1 3 -4.0</_><_>11 15 2 3 1.0</_><_>12 15 1 3 2.0</_></rects></_>
<_><rects><_>12 3 6 1 -2.0</_><_>12 2 6 1 1.0</_><_>12 4 6 1 1.0</_></rects></_>
<_><rects><_>13 3 1 1 -1.0</_><_>13 1 1 1 1.0</_></rects></_>
<_><rects><_>11 7 5 2 -2.0</_><_>10 10 10 1 1.0</_><_>8 9 5 1 2.0</_></rects></_>
<_><rects><_>16 16 4 4 -1.0</_><_>13 16 4 2 1.0</_><_>18 18 2 2 2.0</_></rects></_>
<_><rects><_>6 2 3 6 -2.0</_><_>9 1 3 6 1.0</_><_>2 2 3 6 1.0</_></rects></_>
<_><rects><_>1 16 2 4 -1.0</_><_>1 15 1 2 2.0</_><_>2 17 1 2 2.0</_></rects></_>
<_><rects><_>0 7 2 6 -1.0</_><_>0 6 1 3 2.0</_><_>1 10 1 3 2.0</_></rects></_>
<_><rects><_>0 9 3 1 -2.0</_><_>3 8 1 2 3.0</_></rects></_>
<_><rects><_>2 0 8 6 -1.0</_><_>1 2 8 2 3.0</_></rects></_>
<_><rects><_>4 9 4 1 -2.0</_><_>4 8 4 1 1.0</_><_>4 10 4 1 1.0</_></rects></_>
<_><rects><_>17 4 1 1 -1.0</_><_>18 5 1 1 1.0</_></rects></_>
<_><rects><_>9 13 2 6 -1.0</_><_>9 13 1 3 2.0</_><_>10 16 1 3 2.0</_></rects></_>
<_><rects><_>17 0 1 1 -1.0</_><_>18 1 1 1 1.0</_></rects></_>
<_><rects><_>2 2 1 3 -1.0</_><_>1 2 1 1 3.0</_></rects></_>
<_><rects><_>1 3 4 2 -1.0</_><_>3 3 1 2 2.0</_><_>2 3 1 2 2.0</_></rects></_>
<_><rects><_>1 12 16 8 -1.0</_><_>0 12 8 4 2.0</_><_>10 16 8 4 2.0</_></rects></_>
<_><rects><_>0 1 16 4 -1.0</_><_>0 0 8 2 2.0</_><_>0 2 16 2 1.0</_></rects></_>
<_><rects><_>6 5 4 4 -1.0</_><_>6 6 2 2 2.0</_><_>10 9 2 2 2.0</_></rects></_>
<_><rects><_>15 18 2 2 -1.0</_><_>15 18 1 1 2.0</_><_>16 19 1 1 2.0</_></rects></_>
<_><rects><_>15 6 1 11 -1.0</_><_>18 4 1 11 1.0</_></rects></_>
<_><rects><_>7 2 3 2 -1.0</_><_>8 2 1 2 3.0</_></rects></_>
<_><rects><_>3 5 2 1 -2.0</_><_>2 4 2 1 1.0</_><_>4 6 1 1 2.0</_></rects></_>
<_><rects><_>8 11 3 9 -2.0</_><_>9 14 1 3 9.0</_><_>9 14 1 3 9.0</_></rects></_>
<_><rects><_>2 0 1 6 -4.0</_><_>0 0 1 6 2.0</_><_>2 0 2 6 1.0</_></rects></_>
<_><rects><_>0 7 1 3 -2.0</_><_>1 6 1 3 1.0</_><_>1 7 1 3 1.0</_></rects></_>
<_><rects><_>0 2 1 18 -4.0</_><_>1 4 1 12 3.0</_><_>1 7 1 12 3.0</_></rects></_>
<_><rects><_>15 4 1 2 -4.0</_><_>11 4 2 2 1.0</_><_>16 6 1 2 2.0</_></rects></_>
<_><rects><_>9 3 1 3 -4.0</_><_>9 4 2 1 3.0</_><_>8 4 2 1 3.0</_></rects></_>
<_><rects><_>1 7 6 4 -1.0</_><_>1 7 3 2 2.0</_><_>4 9 3 2 2.0</_></rects></_>
<_><rects><_>10 8 8 2 -2.0</_><_>9 10 8 2 1.0</_><_>10 9 8 2 1.0</_></rects></_>
<_><rects><_>5 8 10 4 -1.0</_><_>5 8 5 2 2.0</_><_>9 11 5 2 2.0</_></rects></_>
<_><rects><_>9 0 1 2 -2.0</_><_>8 0 1 2 1.0</_><_>10 0 1 2 1.0</_></rects></_>
<_><rects><_>3 15 4 4 -3.0</_><_>2 12 4 3 2.0</_><_>2 15 4 3 2.0</_></rects></_>
<_><rects><_>8 8 5 3 -1.0</_><_>8 9 5 1 3.0</_></rects></_>
<_><rects><_>12 5 6 6 -1.0</_><_>12 7 3 3 2.0</_><_>15 9 3 3 2.0</_></rects></_>
<_><rects><_>5 4 6 3 -1.0</_><_>5 4 3 1 3.0</_><_>8 6 3 1 3.0</_></rects></_>
<_><rects><_>1 18 1 1 -1.0</_><_>2 19 1 1 1.0</_></rects></_>
<_><rects><_>1 18 1 1 -4.0</_><_>1 19 1 1 2.0</_><_>1 17 1 2 1.0</_></rects></_>
<_><rects><_>10 13 7 4 -2.0</_><_>9 9 7 4 1.0</_><_>11 16 7 4 1.0</_></rects></_>
<_><rects><_>11 12 2 3 -1.0</_><_>11 13 2 1 3.0</_></rects></_>
<_><rects><_>5 1 1 1 -1.0</_><_>6 3 1 1 1.0</_></rects></_>
<_><rects><_>14 11 2 2 -2.0</_><_>10 11 2 2 1.0</_><_>10 11 2 2 1.0</_></rects></_>
<_><rects><_>4 2 7 1 -2.0</_><_>3 0 7 1 1.0</_><_>4 3 7 1 1.0</_></rects></_>
<_><rects><_>12 2 8 12 -1.0</_><_>15 7 2 4 12.0</_></rects></_>
<_><rects><_>1 7 1 2 -2.0</_><_>0 7 1 2 1.0</_><_>3 7 1 2 1.0</_></rects></_>
<_><rects><_>14 13 2 2 -2.0</_><_>14 11 1 2 2.0</_><_>13 15 2 2 1.0</_></rects></_>
<_><rects><_>2 1 12 6 -1.0</_><_>6 2 4 6 3.0</_></rects></_>
<_><rects><_>17 7 3 1 -2.0</_><_>18 7 1 1 3.0</_><_>18 7 1 1 3.0</_></rects></_>
<_><rects><_>7 17 3 1 -1.0</_><_>8 16 3 1 1.0</_></rects></_>
<_><rects><_>5 3 1 3 -2.0</_><_>5 4 1 1 3.0</_><_>5 4 1 1 3.0</_></rects></_>
<_><rects><_>6 6 8 6 -1.0</_><_>12 7 4 6 2.0</_></rects></_>
<_><rects><_>3 18 3 1 -1.0</_><_>2 17 3 1 1.0</_></rects></_>
<_><rects><_>4 16 4 4 -1.0</_><_>3 16 2 2 2.0</_><_>6 18 2 2 2.0</_></rects></_>
<_><rects><_>0 10 3 3 -1.0</_><_>0 12 3 1 3.0</_></rects></_>
<_><rects><_>3 12 2 1 -1.0</_><_>4 11 1 1 2.0</_></rects></_>
<_><rects><_>1 11 6 2 -1.0</_><_>3 10 3 2 2.0</_></rects></_>
<_><rects><_>10 17 2 1 -2.0</_><_>10 16 2 1 1.0</_><_>11 18 2 1 1.0</_></rects></_>
<_><rects><_>16 9 2 1 -1.0</_><_>17 7 1 1 2.0</_></rects></_>
<_><rects><_>9 11 10 4 -1.0</_><_>9 11 5 2 2.0</_><_>14 15 5 2 2.0</_></rects></_>
<_><rects><_>9 4 4 9 -2.0</_><_>9 7 4 3 3.0</_><_>9 7 4 3 3.0</_></rects></_>
<_><rects><_>9 0 6 12 -1.0</_><_>11 0 2 6 3.0</_><_>13 6 2 6 3.0</_></rects></_>
<_><rects><_>3 9 1 4 -2.0</_><_>5 10 2 4 1.0</_></rects></_>
<_><rects><_>2 7 2 6 -1.0</_><_>3 10 2 6 1.0</_></rects></_>
<_><rects><_>8 8 4 3 -1.0</_><_>8 9 4 1 3.0</_></rects></_>
<_><rects><_>13 16 4 4 -1.0</_><_>15 16 2 2 2.0</_><_>13 18 2 2 2.0</_></rects></_>
<_><rects><_>4 12 9 1 -1.0</_><_>4 13 9 1 1.0</_></rects></_>
<_><rects><_>5 12 1 2 -2.0</_><_>5 11 2 1 1.0</_><_>5 13 1 1 2.0</_></rects></_>
<_><rects><_>10 12 2 3 -2.0</_><_>10 13 2 1 3.0</_><_>10 13 2 1 3.0</_></rects></_>
<_><rects><_>4 3 9 8 -1.0</_><_>7 3 3 8 3.0</_></rects></_>
<_><rects><_>8 4 1 3 -4.0</_><_>8 5 2 1 3.0</_><_>6 5 2 1 3.0</_></rects></_>
<_><rects><_>10 13 3 2 -2.0</_><_>11 13 1 2 3.0</_><_>11 13 1 2 3.0</_></rects></_>
<_><rects><_>5 4 6 2 -1.0</_><_>5 4 3 1 2.0</_><_>8 5 3 1 2.0</_></rects></_>
<_><rects><_>14 5 1 3 -2.0</_><_>14 6 1 1 3.0</_><_>14 6 1 1 3.0</_></rects></_>
<_><rects><_>10 11 1 3 -1.0</_><_>10 12 1 1 3.0</_></rects></_>
<_><rects><_>1 10 6 7 -1.0</_><_>3 11 2 7 3.0</_></rects></_>
<_><rects><_>6 13 8 2 -1.0</_><_>6 13 4 1 2.0</_><_>10 14 4 1 2.0</_></rects></_>
<_><rects><_>10 11 6 1 -1.0</_><_>14 10 2 1 3.0</_></rects></_>
<_><rects><_>6 12 4 3 -1.0</_><_>6 13 4 1 3.0</_></rects></_>
<_><rects><_>7 2 8 2 -1.0</_><_>13 0 4 2 2.0</_></rects></_>
<_><rects><_>18 12 2 1 -4.0</_><_>17 9 2 2 1.0</_><_>17 14 2 2 1.0</_></rects></_>
<_><rects><_>1 1 9 4 -1.0</_><_>4 1 3 4 3.0</_></rects></_>
<_><rects><_>14 10 1 1 -4.0</_><_>14 9 1 2 1.0</_><_>15 11 1 1 2.0</_></rects></_>
<_><rects><_>5 3 3 3 -1.0</_><_>6 3 1 3 3.0</_></rects></_>
<_><rects><_>10 6 7 9 -1.0</_><_>8 7 7 3 3.0</_></rects></_>
<_><rects><_>12 4 1 2 -1.0</_><_>13 4 1 1 1.0</_><_>11 5 1 1 1.0</_></rects></_>
<_><rects><_>12 3 3 1 -4.0</_><_>12 2 3 2 1.0</_><_>12 4 3 1 2.0</_></rects></_>
<_><rects><_>13 18 6 1 -2.0</_><_>14 17 6 1 1.0</_><_>13 19 6 1 1.0</_></rects></_>
<_><rects><_>6 18 1 1 -1.0</_><_>7 19 1 1 1.0</_></rects></_>
<_><rects><_>9 0 6 16 -1.0</_><_>9 3 6 8 2.0</_></rects></_>
<_><rects><_>5 10 1 2 -4.0</_><_>2 11 2 2 1.0</_><_>7 9 2 2 1.0</_></rects></_>
<_><rects><_>10 10 4 2 -2.0</_><_>11 8 2 4 1.0</_><_>11 10 2 2 2.0</_></rects></_>
<_><rects><_>8 7 3 3 -1.0</_><_>9 7 1 3 3.0</_></rects></_>
<_><rects><_>13 3 1 9 -4.0</_><_>12 7 1 6 3.0</_><_>12 10 1 3 6.0</_></rects></_>
<_><rects><_>4 15 2 4 -1.0</_><_>5 15 1 2 2.0</_><_>4 18 1 2 2.0</_></rects></_>
<_><rects><_>16 4 3 3 -4.0</_><_>17 1 3 6 1.0</_><_>15 1 2 3 3.0</_></rects></_>
<_><rects><_>3 17 6 1 -1.0</_><_>5 18 2 1 3.0</_></rects></_>
<_><rects><_>18 7 2 6 -1.0</_><_>18 7 1 3 2.0</_><_>19 10 1 3 2.0</_></rects></_>
<_><rects><_>8 6 4 1 -1.0</_><_>10 5 2 1 2.0</_></rects></_>
<_><rects><_>18 7 1 2 -1.0</_><_>18 11 1 2 1.0</_></rects></_>
<_><rects><_>1 17 1 1 -1.0</_><_>2 18 1 1 1.0</_></rects></_>
<_><rects><_>0 6 2 10 -1.0</_><_>0 6 1 5 2.0</_><_>1 11 1 5 2.0</_></rects></_>
<_><rects><_>1 5 6 14 -1.0</_><_>3 5 3 7 2.0</_><_>6 12 3 7 2.0</_></rects></_>
<_><rects><_>9 4 3 3 -1.0</_><_>10 5 1 1 9.0</_></rects></_>
<_><rects><_>8 5 4 4 -1.0</_><_>9 5 2 4 2.0</_></rects></_>
<_><rects><_>1 13 6 3 -1.0</_><_>4 12 2 3 3.0</_></rects></_>
<_><rects><_>16 6 2 2 -1.0</_><_>16 6 1 1 2.0</_><_>17 7 1 1 2.0</_></rects></_>
<_><rects><_>5 2 3 5 -4.0</_><_>3 3 3 5 2.0</_><_>8 1 6 5 1.0</_></rects></_>
<_><rects><_>14 6 3 8 -2.0</_><_>15 4 1 8 3.0</_><_>15 9 1 8 3.0</_></rects></_>
<_><rects><_>13 12 3 4 -1.0</_><_>13 13 3 2 2.0</_></rects></_>
<_><rects><_>5 7 12 6 -1.0</_><_>5 7 6 3 2.0</_><_>10 10 6 3 2.0</_></rects></_>
<_><rects><_>6 6 1 1 -6.0</_><_>6 5 3 2 1.0</_></rects></_>
<_><rects><_>11 0 9 2 -1.0</_><_>11 0 9 1 2.0</_></rects></_>
<_><rects><_>8 9 2 1 -1.0</_><_>8 10 2 1 1.0</_></rects></_>
<_><rects><_>0 8 2 12 -1.0</_><_>0 7 1 6 2.0</_><_>1 12 1 6 2.0</_></rects></_>
<_><rects><_>16 18 2 2 -1.0</_><_>16 18 1 1 2.0</_><_>17 19 1 1 2.0</_></rects></_>
<_><rects><_>8 5 2 3 -1.0</_><_>8 6 2 1 3.0</_></rects></_>
<_><rects><_>8 8 5 3 -2.0</_><_>8 9 5 1 3.0</_><_>8 9 5 1 3.0</_></rects></_>
<_><rects><_>0 2 4 1 -1.0</_><_>2 1 2 1 1.0</_><_>0 1 2 1 1.0</_></rects></_>
<_><rects><_>9 4 3 1 -2.0</_><_>9 5 2 1 3.0</_></rects></_>
<_><rects><_>11 5 1 2 -2.0</_><_>10 5 1 2 1.0</_><_>11 5 1 2 1.0</_></rects></_>
<_><rects><_>10 8 3 8 -1.0</_><_>10 10 3 4 2.0</_></rects></_>
<_><rects><_>2 16 2 4 -1.0</_><_>3 16 1 2 2.0</_><_>2 18 1 2 2.0</_></rects></_>
<_><rects><_>7 4 8 6 -2.0</_><_>6 7 4 2 6.0</_><_>11 5 4 4 3.0</_></rects></_>
<_><rects><_>12 12 2 5 -1.0</_><_>12 11 1 5 2.0</_></rects></_>
<_><rects><_>9 1 6 8 -1.0</_><_>11 1 2 4 3.0</_><_>13 5 2 4 3.0</_></rects></_>
<_><rects><_>8 8 4 3 -2.0</_><_>8 9 4 1 3.0</_><_>8 9 4 1 3.0</_></rects></_>
<_><rects><_>9 11 2 6 -1.0</_><_>9 11 1 3 2.0</_><_>10 14 1 3 2.0</_></rects></_>
<_><rects><_>11 4 2 1 -1.0</_><_>11 6 2 1 1.0</_></rects></_>
<_><rects><_>14 14 3 2 -1.0</_><_>15 14 1 2 3.0</_></rects></_>
<_><rects><_>9 10 3 4 -1.0</_><_>9 11 3 2 2.0</_></rects></_>
<_><rects><_>7 13 3 3 -2.0</_><_>8 13 1 3 3.0</_><_>8 13 1 3 3.0</_></rects></_>
<_><rects><_>6 10 1 1 -4.0</_><_>7 10 2 2 1.0</_></rects></_>
<_><rects><_>9 13 1 3 -2.0</_><_>8 10 1 3 1.0</_><_>9 16 1 3 1.0</_></rects></_>
<_><rects><_>7 15 4 1 -2.0</_><_>7 14 4 1 1.0</_><_>7 16 4 1 1.0</_></rects></_>
<_><rects><_>13 7 3 4 -1.0</_><_>13 8 3 2 2.0</_></rects></_>
<_><rects><_>6 6 3 4 -1.0</_><_>7 7 3 1 2.0</_><_>7 7 3 2 1.0</_></rects></_>
<_><rects><_>10 8 1 4 -2.0</_><_>8 8 1 4 1.0</_><_>12 8 1 4 1.0</_></rects></_>
<_><rects><_>16 0 2 2 -1.0</_><_>15 2 2 1 1.0</_><_>14 1 2 1 1.0</_></rects></_>
<_><rects><_>7 14 4 3 -2.0</_><_>7 15 4 1 3.0</_><_>7 15 4 1 3.0</_></rects></_>
<_><rects><_>5 1 1 12 -2.0</_><_>5 10 2 4 3.0</_></rects></_>
<_><rects><_>7 5 12 2 -1.0</_><_>12 5 3 2 4.0</_></rects></_>
<_><rects><_>6 4 3 3 -1.0</_><_>6 5 1 3 3.0</_></rects></_>
<_><rects><_>10 4 2 2 -1.0</_><_>12 6 2 2 1.0</_></rects></_>
<_><rects><_>7 17 4 1 -2.0</_><_>7 18 8 1 1.0</_></rects></_>
<_><rects><_>17 18 2 2 -1.0</_><_>17 18 1 1 2.0</_><_>18 19 1 1 2.0</_></rects></_>
<_><rects><_>5 16 8 3 -1.0</_><_>6 16 4 1 3.0</_><_>4 16 4 1 3.0</_></rects></_>
<_><rects><_>4 11 8 5 -1.0</_><_>9 11 4 5 2.0</_></rects></_>
<_><rects><_>5 12 2 3 -1.0</_><_>5 13 1 1 6.0</_></rects></_>
<_><rects><_>11 0 4 2 -1.0</_><_>11 0 2 1 2.0</_><_>14 1 2 1 2.0</_></rects></_>
<_><rects><_>9 4 4 4 -3.0</_><_>10 5 2 4 3.0</_><_>10 4 3 4 2.0</_></rects></_>
<_><rects><_>12 11 1 1 -1.0</_><_>13 10 1 1 1.0</_></rects></_>
<_><rects><_>14 10 3 2 -1.0</_><_>14 11 3 1 2.0</_></rects></_>
<_><rects><_>1 9 18 8 -1.0</_><_>7 12 6 2 12.0</_></rects></_>
<_><rects><_>9 2 3 5 -1.0</_><_>11 2 1 5 3.0</_></rects></_>
<_><rects><_>5 10 2 2 -2.0</_><_>5 10 4 2 1.0</_></rects></_>
<_><rects><_>17 1 1 1 -1.0</_><_>18 2 1 1 1.0</_></rects></_>
<_><rects><_>9 11 3 3 -1.0</_><_>9 12 3 1 3.0</_></rects></_>
<_><rects><_>10 12 1 3 -4.0</_><_>10 12 1 2 3.0</_><_>10 12 1 1 6.0</_></rects></_>
<_><rects><_>4 6 4 4 -1.0</_><_>4 6 2 2 2.0</_><_>6 7 2 2 2.0</_></rects></_>
<_><rects><_>17 1 2 2 -1.0</_><_>18 0 2 2 1.0</_></rects></_>
<_><rects><_>4 0 1 1 -2.0</_><_>5 0 1 2 1.0</_></rects></_>
<_><rects><_>3 12 1 1 -2.0</_><_>4 11 1 1 1.0</_><_>3 13 1 1 1.0</_></rects></_>
<_><rects><_>12 10 1 1 -4.0</_><_>11 10 1 1 2.0</_><_>13 9 1 2 1.0</_></rects></_>
<_><rects><_>7 16 3 3 -4.0</_><_>7 17 3 2 3.0</_><_>7 16 3 1 6.0</_></rects></_>
<_><rects><_>10 0 4 2 -1.0</_><_>10 0 2 1 2.0</_><_>13 1 2 1 2.0</_></rects></_>
<_><rects><_>6 5 6 3 -2.0</_><_>8 5 2 3 3.0</_><_>8 5 2 3 3.0</_></rects></_>
<_><rects><_>8 5 3 2 -2.0</_><_>8 7 1 1 6.0</_><_>8 8 2 1 3.0</_></rects></_>
<_><rects><_>15 0 1 1 -1.0</_><_>16 1 1 1 1.0</_></rects></_>
<_><rects><_>10 9 1 3 -8.0</_><_>10 8 2 2 3.0</_><_>8 9 2 2 3.0</_></rects></_>
<_><rects><_>8 5 2 1 -1.0</_><_>9 6 2 1 1.0</_></rects></_>
<_><rects><_>10 5 2 3 -2.0</_><_>10 6 2 1 3.0</_><_>10 6 2 1 3.0</_></rects></_>
<_><rects><_>12 0 2 2 -1.0</_><_>11 0 1 1 2.0</_><_>14 1 1 1 2.0</_></rects></_>
<_><rects><_>12 2 4 12 -1.0</_><_>13 2 2 12 2.0</_></rects></_>
<_><rects><_>6 8 1 2 -1.0</_><_>7 8 1 1 2.0</_></rects></_>
<_><rects><_>8 11 12 3 -4.0</_><_>12 11 4 6 3.0</_><_>13 11 4 3 6.0</_></rects></_>
<_><rects><_>14 11 1 3 -2.0</_><_>14 12 1 1 3.0</_><_>14 12 1 1 3.0</_></rects></_>
<_><rects><_>2 14 4 2 -8.0</_><_>7 12 4 8 1.0</_><_>7 10 4 8 1.0</_></rects></_>
<_><rects><_>11 1 1 2 -1.0</_><_>11 2 1 1 2.0</_></rects></_>
<_><rects><_>4 2 8 3 -2.0</_><_>4 3 8 1 3.0</_><_>4 3 8 1 3.0</_></rects></_>
<_><rects><_>11 7 2 1 -1.0</_><_>12 9 1 1 2.0</_></rects></_>
<_><rects><_>15 9 1 1 -2.0</_><_>14 9 1 1 1.0</_><_>16 8 1 1 1.0</_></rects></_>
<_><rects><_>18 16 2 2 -1.0</_><_>18 16 1 1 2.0</_><_>19 17 1 1 2.0</_></rects></_>
<_><rects><_>1 1 6 6 -1.0</_><_>1 1 3 3 2.0</_><_>4 4 3 3 2.0</_></rects></_>
<_><rects><_>1 9 2 6 -2.0</_><_>1 11 2 2 3.0</_><_>1 11 2 2 3.0</_></rects></_>
<_><rects><_>6 10 14 10 -1.0</_><_>6 11 7 5 2.0</_><_>13 15 7 5 2.0</_></rects></_>
<_><rects><_>0 9 6 4 -1.0</_><_>0 9 3 2 2.0</_><_>3 11 3 2 2.0</_></rects></_>
<_><rects><_>18 14 1 2 -1.0</_><_>18 15 1 1 2.0</_></rects></_>
<_><rects><_>15 8 3 7 -1.0</_><_>15 12 3 7 1.0</_></rects></_>
<_><rects><_>5 12 15 3 -2.0</_><_>11 14 5 1 9.0</_><_>10 14 5 1 9.0</_></rects></_>
<_><rects><_>10 6 3 5 -1.0</_><_>11 6 1 5 3.0</_></rects></_>
<_><rects><_>8 10 4 3 -1.0</_><_>8 11 4 1 3.0</_></rects></_>
<_><rects><_>2 3 6 12 -1.0</_><_>2 4 3 6 2.0</_><_>4 10 3 6 2.0</_></rects></_>
<_><rects><_>9 8 1 3 -2.0</_><_>9 9 1 1 3.0</_><_>9 9 1 1 3.0</_></rects></_>
<_><rects><_>3 7 8 6 -1.0</_><_>5 8 8 2 3.0</_></rects></_>
<_><rects><_>8 11 2 3 -2.0</_><_>8 12 2 1 3.0</_><_>8 12 2 1 3.0</_></rects></_>
<_><rects><_>11 17 1 3 -4.0</_><_>10 17 2 3 1.0</_><_>12 16 1 3 2.0</_></rects></_>
<_><rects><_>13 0 1 3 -1.0</_><_>14 0 1 3 1.0</_></rects></_>
<_><rects><_>15 8 2 3 -1.0</_><_>13 10 2 3 1.0</_></rects></_>
<_><rects><_>9 3 3 3 -1.0</_><_>10 4 1 1 9.0</_></rects></_>
<_><rects><_>7 10 4 1 -1.0</_><_>9 10 1 1 4.0</_></rects></_>
<_><rects><_>1 5 6 4 -1.0</_><_>4 9 3 8 1.0</_></rects></_>
<_><rects><_>10 8 3 1 -2.0</_><_>10 8 1 1 3.0</_><_>11 9 1 1 3.0</_></rects></_>
<_><rects><_>2 0 11 12 -1.0</_><_>2 2 11 6 2.0</_></rects></_>
<_><rects><_>12 10 1 2 -1.0</_><_>13 10 1 1 1.0</_><_>11 11 1 1 1.0</_></rects></_>
<_><rects><_>8 11 4 1 -2.0</_><_>8 9 4 1 1.0</_><_>8 12 4 1 1.0</_></rects></_>
<_><rects><_>11 9 1 3 -2.0</_><_>11 9 1 1 3.0</_><_>10 8 1 1 3.0</_></rects></_>
<_><rects><_>9 9 2 4 -2.0</_><_>9 6 2 4 1.0</_><_>9 13 2 4 1.0</_></rects></_>
<_><rects><_>0 11 8 8 -1.0</_><_>1 9 4 8 1.0</_><_>3 12 4 8 1.0</_></rects></_>
<_><rects><_>15 8 3 3 -1.0</_><_>16 8 1 3 3.0</_></rects></_>
<_><rects><_>6 0 3 1 -2.0</_><_>8 0 1 1 3.0</_><_>4 1 1 1 3.0</_></rects></_>
<_><rects><_>6 9 2 2 -1.0</_><_>6 9 1 1 2.0</_><_>8 10 1 1 2.0</_></rects></_>
<_><rects><_>11 6 2 6 -1.0</_><_>11 6 1 3 2.0</_><_>12 9 1 3 2.0</_></rects></_>
<_><rects><_>4 11 4 2 -1.0</_><_>4 9 2 2 2.0</_></rects></_>
<_><rects><_>8 8 4 2 -1.0</_><_>7 9 4 1 1.0</_><_>9 9 4 1 1.0</_></rects></_>
<_><rects><_>3 10 3 1 -4.0</_><_>4 10 1 1 6.0</_><_>4 10 1 2 3.0</_></rects></_>
<_><rects><_>10 6 2 10 -2.0</_><_>10 7 1 5 4.0</_><_>13 5 2 10 1.0</_></rects></_>
<_><rects><_>15 6 1 2 -2.0</_><_>14 6 2 1 1.0</_><_>14 7 1 1 2.0</_></rects></_>
<_><rects><_>10 0 2 12 -1.0</_><_>10 0 2 6 1.0</_><_>10 5 1 12 1.0</_></rects></_>
<_><rects><_>12 9 1 2 -2.0</_><_>12 10 1 2 1.0</_><_>13 10 1 1 2.0</_></rects></_>
<_><rects><_>14 0 4 2 -1.0</_><_>15 1 2 1 2.0</_><_>14 0 2 1 2.0</_></rects></_>
<_><rects><_>12 3 6 4 -3.0</_><_>11 1 3 6 2.0</_><_>15 5 3 2 6.0</_></rects></_>
<_><rects><_>12 7 4 8 -8.0</_><_>3 7 16 8 1.0</_><_>9 7 4 8 4.0</_></rects></_>
<_><rects><_>7 9 4 3 -1.0</_><_>8 9 2 3 2.0</_></rects></_>
<_><rects><_>3 10 3 1 -2.0</_><_>4 11 3 1 1.0</_><_>5 9 3 1 1.0</_></rects></_>
<_><rects><_>6 10 2 6 -1.0</_><_>7 13 2 3 1.0</_><_>5 14 2 3 1.0</_></rects></_>
<_><rects><_>3 5 3 3 -2.0</_><_>3 6 3 1 3.0</_><_>3 6 3 1 3.0</_></rects></_>
<_><rects><_>3 4 5 3 -2.0</_><_>3 5 5 1 3.0</_><_>3 5 5 1 3.0</_></rects></_>
<_><rects><_>9 7 2 4 -1.0</_><_>9 7 1 2 4.0</_></rects></_>
<_><rects><_>18 4 2 3 -1.0</_><_>18 5 2 1 3.0</_></rects></_>
<_><rects><_>9 3 3 5 -1.0</_><_>9 3 1 5 3.0</_></rects></_>
<_><rects><_>15 4 3 3 -2.0</_><_>15 5 2 1 9.0</_></rects></_>
<_><rects><_>2 11 2 1 -1.0</_><_>2 10 1 1 2.0</_></rects></_>
<_><rects><_>1 11 6 2 -1.0</_><_>1 10 6 1 2.0</_></rects></_>
<_><rects><_>2 2 10 9 -1.0</_><_>9 5 5 3 3.0</_><_>5 4 5 3 3.0</_></rects></_>
<_><rects><_>7 18 4 1 -1.0</_><_>7 19 2 1 2.0</_></rects></_>
<_><rects><_>2 1 5 9 -1.0</_><_>8 8 5 9 1.0</_></rects></_>
<_><rects><_>13 6 2 6 -1.0</_><_>13 12 2 3 1.0</_><_>13 8 2 3 1.0</_></rects></_>
<_><rects><_>5 2 2 10 -1.0</_><_>5 2 1 5 2.0</_><_>6 8 1 5 2.0</_></rects></_>
<_><rects><_>7 2 4 16 -1.0</_><_>9 2 2 8 2.0</_><_>7 10 2 8 2.0</_></rects></_>
<_><rects><_>9 14 1 4 -1.0</_><_>9 15 1 2 2.0</_></rects></_>
<_><rects><_>7 14 6 6 -1.0</_><_>7 13 3 3 2.0</_><_>10 16 3 3 2.0</_></rects></_>
<_><rects><_>3 16 3 3 -4.0</_><_>4 16 2 2 9.0</_></rects></_>
<_><rects><_>3 0 3 7 -2.0</_><_>4 0 1 7 3.0</_><_>4 0 1 7 3.0</_></rects></_>
<_><rects><_>12 10 3 1 -1.0</_><_>13 10 1 1 3.0</_></rects></_>
<_><rects><_>11 7 3 3 -1.0</_><_>12 7 1 3 3.0</_></rects></_>
<_><rects><_>14 11 1 1 -2.0</_><_>13 11 1 1 1.0</_><_>15 11 1 1 1.0</_></rects></_>
<_><rects><_>9 9 2 4 -2.0</_><_>10 12 2 4 1.0</_><_>7 13 2 4 1.0</_></rects></_>
<_><rects><_>4 9 3 6 -1.0</_><_>4 11 3 2 3.0</_></rects></_>
<_><rects><_>14 11 3 1 -4.0</_><_>15 11 1 1 6.0</_><_>15 12 2 1 3.0</_></rects></_>
<_><rects><_>12 10 1 2 -2.0</_><_>13 9 1 2 1.0</_><_>11 11 1 1 2.0</_></rects></_>
<_><rects><_>9 8 1 3 -2.0</_><_>9 6 2 3 1.0</_></rects></_>
<_><rects><_>11 4 2 6 -1.0</_><_>11 4 1 3 2.0</_><_>12 9 1 3 2.0</_></rects></_>
<_><rects><_>4 15 2 2 -1.0</_><_>4 14 2 1 1.0</_><_>4 17 2 1 1.0</_></rects></_>
<_><rects><_>7 19 3 1 -1.0</_><_>8 19 1 1 3.0</_></rects></_>
<_><rects><_>4 17 4 1 -3.0</_><_>5 17 3 1 4.0</_></rects></_>
<_><rects><_>0 0 1 5 -1.0</_><_>1 1 1 5 1.0</_></rects></_>
<_><rects><_>8 7 5 2 -2.0</_><_>8 9 5 2 1.0</_><_>8 4 5 2 1.0</_></rects></_>
<_><rects><_>7 6 4 1 -2.0</_><_>7 5 4 1 1.0</_><_>7 7 4 1 1.0</_></rects></_>
<_><rects><_>3 1 2 8 -1.0</_><_>3 1 1 4 2.0</_><_>4 5 1 4 2.0</_></rects></_>
<_><rects><_>3 13 5 6 -1.0</_><_>4 16 5 2 3.0</_></rects></_>
<_><rects><_>8 13 2 7 -1.0</_><_>10 13 1 7 2.0</_></rects></_>
<_><rects><_>13 3 2 3 -1.0</_><_>13 4 2 1 3.0</_></rects></_>
<_><rects><_>13 3 1 1 -2.0</_><_>13 2 1 1 1.0</_><_>13 4 1 1 1.0</_></rects></_>
<_><rects><_>17 4 3 1 -2.0</_><_>16 3 3 1 1.0</_><_>17 5 3 1 1.0</_></rects></_>
<_><rects><_>5 18 9 2 -2.0</_><_>8 18 3 2 3.0</_><_>8 18 3 2 3.0</_></rects></_>
<_><rects><_>0 4 6 12 -1.0</_><_>0 10 6 6 2.0</_></rects></_>
<_><rects><_>11 7 3 2 -2.0</_><_>14 5 3 2 1.0</_><_>15 7 3 2 1.0</_></rects></_>
<_><rects><_>9 13 2 3 -1.0</_><_>9 14 2 1 3.0</_></rects></_>
<_><rects><_>5 11 6 2 -1.0</_><_>8 11 3 1 2.0</_><_>5 12 3 1 2.0</_></rects></_>
<_><rects><_>2 3 3 1 -4.0</_><_>2 4 3 1 2.0</_><_>5 2 3 2 1.0</_></rects></_>
<_><rects><_>13 1 1 5 -4.0</_><_>12 1 1 5 2.0</_><_>13 1 2 5 1.0</_></rects></_>
<_><rects><_>6 12 9 4 -1.0</_><_>10 13 3 1 12.0</_></rects></_>
<_><rects><_>13 6 6 4 -1.0</_><_>10 5 6 2 1.0</_><_>16 9 3 2 2.0</_></rects></_>
<_><rects><_>17 5 3 5 -1.0</_><_>18 5 1 5 3.0</_></rects></_>
<_><rects><_>4 11 1 1 -2.0</_><_>3 10 1 1 1.0</_><_>5 11 1 1 1.0</_></rects></_>
<_><rects><_>18 4 1 2 -1.0</_><_>19 6 1 2 1.0</_></rects></_>
<_><rects><_>3 9 1 1 -2.0</_><_>2 7 1 1 1.0</_><_>5 9 1 1 1.0</_></rects></_>
<_><rects><_>7 14 2 3 -1.0</_><_>7 15 2 1 3.0</_></rects></_>
<_><rects><_>1 0 8 4 -1.0</_><_>4 0 4 4 1.0</_><_>2 0 4 4 1.0</_></rects></_>
<_><rects><_>8 0 6 5 -1.0</_><_>10 0 2 5 3.0</_></rects></_>
<_><rects><_>6 4 5 4 -1.0</_><_>11 5 5 4 1.0</_></rects></_>
<_><rects><_>17 11 1 1 -8.0</_><_>17 9 2 2 1.0</_><_>16 11 1 2 2.0</_></rects></_>
<_><rects><_>6 12 4 4 -1.0</_><_>5 10 4 2 2.0</_></rects></_>
<_><rects><_>7 7 2 5 -1.0</_><_>9 12 2 5 1.0</_></rects></_>
<_><rects><_>10 12 3 4 -1.0</_><_>11 11 1 4 3.0</_></rects></_>
<_><rects><_>5 5 1 12 -1.0</_><_>5 9 2 3 1.0</_><_>5 9 1 3 2.0</_></rects></_>
<_><rects><_>5 13 2 4 -1.0</_><_>7 16 2 4 1.0</_></rects></_>
<_><rects><_>5 0 12 1 -1.0</_><_>8 0 6 2 1.0</_></rects></_>
<_><rects><_>11 14 2 3 -2.0</_><_>11 14 2 1 3.0</_><_>11 16 2 1 3.0</_></rects></_>
<_><rects><_>5 6 1 8 -1.0</_><_>5 10 1 4 2.0</_></rects></_>
<_><rects><_>11 8 2 9 -1.0</_><_>11 11 2 3 3.0</_></rects></_>
<_><rects><_>9 18 4 1 -2.0</_><_>9 17 4 1 1.0</_><_>9 19 4 1 1.0</_></rects></_>
<_><rects><_>4 14 16 3 -1.0</_><_>9 17 8 3 2.0</_></rects></_>
<_><rects><_>3 0 1 12 -1.0</_><_>3 5 1 4 3.0</_></rects></_>
<_><rects><_>3 6 2 6 -1.0</_><_>3 6 1 3 2.0</_><_>4 9 1 3 2.0</_></rects></_>
<_><rects><_>4 5 2 8 -1.0</_><_>4 5 1 4 2.0</_><_>5 9 1 4 2.0</_></rects></_>
<_><rects><_>2 9 1 2 -1.0</_><_>1 7 1 2 1.0</_></rects></_>
<_><rects><_>3 8 8 2 -1.0</_><_>4 10 8 1 2.0</_></rects></_>
<_><rects><_>4 4 4 4 -1.0</_><_>4 4 2 2 2.0</_><_>6 7 2 2 2.0</_></rects></_>
<_><rects><_>5 15 4 2 -2.0</_><_>4 13 4 2 1.0</_><_>6 14 4 2 1.0</_></rects></_>
<_><rects><_>16 15 3 1 -2.0</_><_>16 15 3 1 1.0</_><_>16 16 3 1 1.0</_></rects></_>
<_><rects><_>7 3 3 7 -2.0</_><_>8 10 3 7 1.0</_><_>4 10 3 7 1.0</_></rects></_>
<_><rects><_>16 18 2 1 -1.0</_><_>17 17 1 1 2.0</_></rects></_>
<_><rects><_>7 15 4 3 -2.0</_><_>7 17 4 1 3.0</_><_>7 15 4 1 3.0</_></rects></_>
<_><rects><_>11 14 2 4 -1.0</_><_>12 15 2 1 4.0</_></rects></_>
<_><rects><_>7 8 1 9 -1.0</_><_>7 11 1 3 3.0</_></rects></_>
<_><rects><_>9 1 4 1 -1.0</_><_>10 1 2 1 2.0</_></rects></_>
<_><rects><_>9 10 2 3 -1.0</_><_>9 11 2 1 3.0</_></rects></_>
<_><rects><_>11 3 2 1 -3.0</_><_>13 3 3 2 1.0</_></rects></_>
<_><rects><_>10 7 4 1 -1.0</_><_>11 7 1 1 4.0</_></rects></_>
<_><rects><_>11 1 2 1 -1.0</_><_>14 1 2 1 1.0</_></rects></_>
<_><rects><_>12 1 2 6 -1.0</_><_>11 4 2 3 2.0</_></rects></_>
<_><rects><_>8 9 2 2 -1.0</_><_>9 8 1 1 4.0</_></rects></_>
<_><rects><_>0 7 4 2 -1.0</_><_>0 8 4 1 2.0</_></rects></_>
<_><rects><_>9 2 6 8 -1.0</_><_>11 3 3 4 2.0</_><_>6 7 3 4 2.0</_></rects></_>
<_><rects><_>19 1 1 6 -1.0</_><_>18 3 1 3 1.0</_><_>19 7 1 3 1.0</_></rects></_>
<_><rects><_>16 0 2 12 -1.0</_><_>16 5 2 4 3.0</_></rects></_>
<_><rects><_>13 1 6 1 -2.0</_><_>16 0 3 1 2.0</_><_>16 1 3 2 1.0</_></rects></_>
<_><rects><_>11 8 4 1 -1.0</_><_>10 9 4 1 1.0</_></rects></_>
<_><rects><_>15 3 2 10 -3.0</_><_>16 8 3 5 4.0</_></rects></_>
<_><rects><_>4 8 3 1 -2.0</_><_>4 8 2 1 3.0</_></rects></_>
<_><rects><_>18 18 2 2 -1.0</_><_>18 18 1 1 2.0</_><_>19 19 1 1 2.0</_></rects></_>
<_><rects><_>9 14 1 5 -4.0</_><_>10 15 2 5 1.0</_><_>11 14 1 5 2.0</_></rects></_>
<_><rects><_>4 2 4 3 -1.0</_><_>4 3 4 1 3.0</_></rects></_>
<_><rects><_>6 8 4 2 -1.0</_><_>6 8 2 1 2.0</_><_>8 9 2 1 2.0</_></rects></_>
<_><rects><_>7 7 2 4 -1.0</_><_>7 10 2 2 2.0</_></rects></_>
<_><rects><_>3 11 3 6 -2.0</_><_>0 12 3 2 3.0</_><_>4 14 3 2 3.0</_></rects></_>
<_><rects><_>9 10 1 3 -4.0</_><_>9 11 1 2 3.0</_><_>9 11 1 1 6.0</_></rects></_>
<_><rects><_>8 10 4 8 -1.0</_><_>8 14 4 2 2.0</_><_>9 14 4 2 2.0</_></rects></_>
<_><rects><_>0 18 2 2 -1.0</_><_>0 18 1 1 2.0</_><_>1 19 1 1 2.0</_></rects></_>
<_><rects><_>13 17 4 1 -2.0</_><_>13 16 4 1 1.0</_><_>13 18 4 1 1.0</_></rects></_>
<_><rects><_>7 14 4 2 -1.0</_><_>7 14 2 1 2.0</_><_>9 15 2 1 2.0</_></rects></_>
<_><rects><_>12 9 6 8 -1.0</_><_>14 8 2 8 3.0</_></rects></_>
<_><rects><_>10 15 1 2 -1.0</_><_>10 18 1 1 2.0</_></rects></_>
<_><rects><_>3 14 6 4 -3.0</_><_>1 11 9 2 2.0</_><_>7 9 3 2 6.0</_></rects></_>
<_><rects><_>11 4 3 12 -1.0</_><_>11 11 3 3 4.0</_></rects></_>
<_><rects><_>15 0 5 3 -1.0</_><_>15 1 5 1 3.0</_></rects></_>
<_><rects><_>3 3 3 2 -1.0</_><_>5 2 1 2 3.0</_></rects></_>
<_><rects><_>10 16 4 1 -2.0</_><_>13 16 4 1 1.0</_><_>4 16 4 1 1.0</_></rects></_>
<_><rects><_>5 3 1 3 -1.0</_><_>5 4 1 1 3.0</_></rects></_>
<_><rects><_>7 13 1 4 -1.0</_><_>7 17 1 2 2.0</_></rects></_>
<_><rects><_>10 3 4 1 -2.0</_><_>15 3 4 2 1.0</_></rects></_>
<_><rects><_>6 17 6 2 -1.0</_><_>6 18 6 1 1.0</_><_>5 18 6 1 1.0</_></rects></_>
<_><rects><_>19 0 1 6 -2.0</_><_>18 3 1 6 1.0</_><_>15 8 1 6 1.0</_></rects></_>
<_><rects><_>10 16 1 4 -4.0</_><_>9 16 2 4 1.0</_><_>10 16 2 4 1.0</_></rects></_>
<_><rects><_>9 0 6 18 -1.0</_><_>7 0 3 9 2.0</_><_>11 11 6 9 1.0</_></rects></_>
<_><rects><_>5 11 4 4 -2.0</_><_>5 7 4 4 1.0</_><_>5 15 4 4 1.0</_></rects></_>
<_><rects><_>15 8 1 1 -4.0</_><_>13 8 1 1 2.0</_><_>16 7 1 2 1.0</_></rects></_>
<_><rects><_>2 16 2 1 -4.0</_><_>1 11 2 2 1.0</_><_>2 17 2 1 2.0</_></rects></_>
<_><rects><_>14 7 3 1 -2.0</_><_>14 7 3 1 1.0</_><_>14 8 3 1 1.0</_></rects></_>
<_><rects><_>15 15 1 4 -1.0</_><_>15 18 1 2 2.0</_></rects></_>
<_><rects><_>11 2 3 7 -2.0</_><_>12 2 1 7 3.0</_><_>12 2 1 7 3.0</_></rects></_>
<_><rects><_>8 0 6 1 -1.0</_><_>10 0 2 1 3.0</_></rects></_>
<_><rects><_>0 3 6 8 -1.0</_><_>4 4 3 8 2.0</_></rects></_>
<_><rects><_>17 14 1 2 -1.0</_><_>17 14 1 1 2.0</_></rects></_>
<_><rects><_>15 10 4 5 -1.0</_><_>18 12 2 5 2.0</_></rects></_>
<_><rects><_>3 5 3 4 -1.0</_><_>6 3 3 4 1.0</_></rects></_>
<_><rects><_>1 12 2 3 -1.0</_><_>1 13 2 1 3.0</_></rects></_>
<_><rects><_>0 13 6 4 -1.0</_><_>2 13 2 4 3.0</_></rects></_>
<_><rects><_>1 12 4 8 -1.0</_><_>1 13 2 4 2.0</_><_>3 15 2 4 2.0</_></rects></_>
<_><rects><_>4 1 6 1 -1.0</_><_>7 0 3 1 2.0</_></rects></_>
<_><rects><_>6 10 4 6 -1.0</_><_>3 11 2 3 2.0</_><_>6 14 2 3 2.0</_></rects></_>
<_><rects><_>6 0 2 6 -4.0</_><_>4 4 4 2 3.0</_><_>5 4 4 2 3.0</_></rects></_>
<_><rects><_>6 13 3 3 -1.0</_><_>6 14 3 1 3.0</_></rects></_>
<_><rects><_>4 4 3 8 -1.0</_><_>2 11 3 4 2.0</_></rects></_>
<_><rects><_>12 6 4 3 -4.0</_><_>10 5 4 1 6.0</_><_>11 10 4 2 3.0</_></rects></_>
<_><rects><_>13 4 2 3 -1.0</_><_>13 5 2 1 3.0</_></rects></_>
<_><rects><_>3 1 2 1 -1.0</_><_>4 0 1 1 2.0</_></rects></_>
<_><rects><_>11 3 1 1 -4.0</_><_>12 2 1 2 1.0</_><_>13 4 1 1 2.0</_></rects></_>
<_><rects><_>14 14 6 6 -1.0</_><_>14 14 3 3 2.0</_><_>17 17 3 3 2.0</_></rects></_>
<_><rects><_>15 17 2 1 -1.0</_><_>15 18 2 1 1.0</_></rects></_>
<_><rects><_>0 12 3 1 -12.0</_><_>0 11 3 3 2.0</_><_>0 12 3 2 3.0</_></rects></_>
<_><rects><_>8 15 4 2 -1.0</_><_>10 15 2 1 2.0</_><_>8 16 2 1 2.0</_></rects></_>
<_><rects><_>12 8 4 3 -2.0</_><_>11 5 4 3 1.0</_><_>11 10 4 3 1.0</_></rects></_>
<_><rects><_>7 14 3 2 -1.0</_><_>8 14 1 2 3.0</_></rects></_>
<_><rects><_>2 16 4 4 -1.0</_><_>2 16 2 2 2.0</_><_>4 18 2 2 2.0</_></rects></_>
<_><rects><_>6 14 1 3 -4.0</_><_>5 14 2 2 3.0</_></rects></_>
<_><rects><_>4 18 6 2 -1.0</_><_>4 18 3 1 2.0</_><_>7 19 3 1 2.0</_></rects></_>
<_><rects><_>6 2 4 7 -1.0</_><_>7 2 2 7 2.0</_></rects></_>
<_><rects><_>5 4 8 8 -1.0</_><_>3 6 8 4 2.0</_></rects></_>
<_><rects><_>7 9 3 2 -1.0</_><_>7 10 3 1 2.0</_></rects></_>
<_><rects><_>17 18 1 1 -1.0</_><_>16 19 1 1 1.0</_></rects></_>
<_><rects><_>12 11 1 1 -2.0</_><_>12 11 1 1 1.0</_><_>13 11 1 1 1.0</_></rects></_>
<_><rects><_>16 14 4 6 -1.0</_><_>16 14 2 3 2.0</_><_>18 17 2 3 2.0</_></rects></_>
<_><rects><_>14 4 2 8 -1.0</_><_>13 4 1 4 2.0</_><_>15 7 1 4 2.0</_></rects></_>
<_><rects><_>2 1 10 15 -1.0</_><_>7 4 10 5 3.0</_></rects></_>
<_><rects><_>12 1 8 2 -1.0</_><_>14 1 4 2 2.0</_></rects></_>
<_><rects><_>13 4 3 3 -2.0</_><_>13 5 3 1 3.0</_><_>13 5 3 1 3.0</_></rects></_>
<_><rects><_>9 0 10 4 -1.0</_><_>10 0 5 2 2.0</_><_>13 4 5 2 2.0</_></rects></_>
<_><rects><_>7 3 1 3 -1.0</_><_>7 4 1 1 3.0</_></rects></_>
<_><rects><_>13 0 1 1 -2.0</_><_>13 0 2 1 1.0</_></rects></_>
<_><rects><_>8 2 3 9 -2.0</_><_>9 5 1 3 9.0</_><_>9 4 1 3 9.0</_></rects></_>
<_><rects><_>13 2 2 1 -2.0</_><_>15 3 2 2 1.0</_></rects></_>
<_><rects><_>11 15 1 3 -1.0</_><_>11 18 1 1 3.0</_></rects></_>
<_><rects><_>12 14 2 4 -1.0</_><_>12 14 1 2 2.0</_><_>14 18 1 2 2.0</_></rects></_>
<_><rects><_>10 4 3 11 -1.0</_><_>11 6 1 11 3.0</_></rects></_>
<_><rects><_>10 14 1 3 -2.0</_><_>9 14 1 3 1.0</_><_>11 14 1 3 1.0</_></rects></_>
<_><rects><_>5 12 8 2 -1.0</_><_>5 13 8 1 1.0</_><_>6 13 8 1 1.0</_></rects></_>
<_><rects><_>15 9 3 1 -4.0</_><_>15 8 3 2 1.0</_><_>15 10 3 1 2.0</_></rects></_>
<_><rects><_>1 18 6 2 -1.0</_><_>1 19 3 1 2.0</_><_>4 18 3 1 2.0</_></rects></_>
<_><rects><_>4 16 2 4 -1.0</_><_>4 18 2 2 2.0</_></rects></_>
<_><rects><_>16 18 2 1 -1.0</_><_>15 19 2 1 1.0</_></rects></_>
<_><rects><_>1 17 5 3 -2.0</_><_>0 18 5 1 3.0</_><_>2 18 5 1 3.0</_></rects></_>
<_><rects><_>5 16 4 3 -1.0</_><_>4 19 4 1 3.0</_></rects></_>
<_><rects><_>15 10 2 8 -3.0</_><_>8 3 6 8 1.0</_></rects></_>
<_><rects><_>0 7 2 2 -1.0</_><_>0 8 2 1 2.0</_></rects></_>
<_><rects><_>3 10 2 2 -1.0</_><_>5 13 2 2 1.0</_></rects></_>
<_><rects><_>12 8 2 5 -2.0</_><_>9 8 2 5 1.0</_><_>14 8 2 5 1.0</_></rects></_>
<_><rects><_>6 3 3 4 -2.0</_><_>5 5 3 4 1.0</_><_>10 3 3 4 1.0</_></rects></_>
<_><rects><_>6 11 8 8 -1.0</_><_>6 11 4 4 2.0</_><_>11 15 4 4 2.0</_></rects></_>
<_><rects><_>3 14 2 6 -1.0</_><_>5 13 1 3 2.0</_><_>2 17 2 3 1.0</_></rects></_>
<_><rects><_>8 16 4 3 -1.0</_><_>8 17 4 1 3.0</_></rects></_>
<_><rects><_>9 16 4 2 -1.0</_><_>9 15 2 1 2.0</_><_>11 16 2 1 2.0</_></rects></_>
<_><rects><_>9 14 1 3 -2.0</_><_>10 17 1 1 3.0</_><_>8 17 1 1 3.0</_></rects></_>
<_><rects><_>13 10 1 2 -2.0</_><_>13 13 1 2 1.0</_><_>14 13 1 2 1.0</_></rects></_>
<_><rects><_>0 10 1 2 -2.0</_><_>0 9 2 2 1.0</_></rects></_>
<_><rects><_>9 6 5 6 -2.0</_><_>9 9 5 2 3.0</_><_>9 7 5 2 3.0</_></rects></_>
<_><rects><_>6 4 12 16 -1.0</_><_>8 8 3 4 8.0</_><_>7 12 3 4 8.0</_></rects></_>
<_><rects><_>14 4 2 3 -1.0</_><_>14 5 2 1 3.0</_></rects></_>
<_><rects><_>4 2 8 3 -1.0</_><_>6 2 4 3 2.0</_></rects></_>
<_><rects><_>10 13 4 2 -1.0</_><_>10 13 2 1 2.0</_><_>12 14 2 1 2.0</_></rects></_>
<_><rects><_>9 14 2 3 -2.0</_><_>9 15 2 1 3.0</_><_>9 15 2 1 3.0</_></rects></_>
<_><rects><_>3 11 8 2 -1.0</_><_>3 11 4 2 1.0</_><_>7 12 4 1 2.0</_></rects></_>
<_><rects><_>2 15 1 2 -2.0</_><_>2 16 2 2 1.0</_></rects></_>
<_><rects><_>7 7 3 9 -1.0</_><_>8 10 1 3 9.0</_></rects></_>
<_><rects><_>0 12 3 6 -1.0</_><_>0 17 3 3 2.0</_></rects></_>
<_><rects><_>8 16 2 2 -1.0</_><_>8 15 2 1 2.0</_></rects></_>
<_><rects><_>8 18 4 2 -1.0</_><_>9 16 1 2 2.0</_><_>9 16 1 2 2.0</_></rects></_>
<_><rects><_>2 15 6 2 -1.0</_><_>6 17 3 1 4.0</_></rects></_>
<_><rects><_>3 18 2 1 -1.0</_><_>4 19 2 1 1.0</_></rects></_>
<_><rects><_>12 10 2 2 -1.0</_><_>12 9 1 2 1.0</_><_>13 11 1 2 1.0</_></rects></_>
<_><rects><_>3 14 7 3 -4.0</_><_>1 11 7 6 1.0</_><_>1 15 7 3 2.0</_></rects></_>
<_><rects><_>10 13 2 3 -4.0</_><_>10 13 2 2 3.0</_><_>10 14 2 1 6.0</_></rects></_>
<_><rects><_>10 5 8 4 -1.0</_><_>10 7 8 2 2.0</_></rects></_>
<_><rects><_>2 0 6 6 -1.0</_><_>2 0 3 3 2.0</_><_>5 2 3 3 2.0</_></rects></_>
<_><rects><_>6 2 2 3 -1.0</_><_>6 3 2 1 3.0</_></rects></_>
<_><rects><_>4 5 6 4 -2.0</_><_>5 5 2 4 3.0</_><_>5 5 2 4 3.0</_></rects></_>
<_><rects><_>11 1 1 1 -2.0</_><_>12 2 1 2 1.0</_></rects></_>
<_><rects><_>14 11 1 2 -2.0</_><_>13 11 1 1 2.0</_><_>15 12 1 2 1.0</_></rects></_>
<_><rects><_>11 5 1 1 -2.0</_><_>11 5 1 1 1.0</_><_>11 6 1 1 1.0</_></rects></_>
<_><rects><_>13 10 1 2 -2.0</_><_>12 9 1 1 2.0</_><_>13 11 1 2 1.0</_></rects></_>
<_><rects><_>13 16 6 3 -2.0</_><_>13 17 6 1 3.0</_><_>13 17 6 1 3.0</_></rects></_>
<_><rects><_>1 4 8 14 -1.0</_><_>1 5 4 7 2.0</_><_>5 11 4 7 2.0</_></rects></_>
<_><rects><_>4 17 2 1 -1.0</_><_>3 14 1 2 1.0</_></rects></_>
<_><rects><_>4 0 1 3 -1.0</_><_>7 2 1 3 1.0</_></rects></_>
<_><rects><_>2 8 3 2 -1.0</_><_>5 9 3 2 1.0</_></rects></_>
<_><rects><_>2 0 2 3 -2.0</_><_>2 1 2 1 3.0</_><_>2 1 2 1 3.0</_></rects></_>
<_><rects><_>13 12 1 1 -2.0</_><_>14 13 1 1 1.0</_><_>14 13 1 1 1.0</_></rects></_>
<_><rects><_>9 11 1 3 -1.0</_><_>9 12 1 1 3.0</_></rects></_>
<_><rects><_>1 10 6 9 -2.0</_><_>3 13 2 3 9.0</_><_>1 13 2 3 9.0</_></rects></_>
<_><rects><_>9 5 1 1 -4.0</_><_>10 6 1 1 2.0</_><_>9 4 2 1 1.0</_></rects></_>
<_><rects><_>13 9 2 3 -2.0</_><_>12 9 2 3 1.0</_><_>15 9 2 3 1.0</_></rects></_>
<_><rects><_>3 7 6 2 -2.0</_><_>4 5 6 2 1.0</_><_>3 9 6 2 1.0</_></rects></_>
<_><rects><_>7 8 3 6 -4.0</_><_>7 8 3 4 3.0</_><_>6 10 3 2 6.0</_></rects></_>
<_><rects><_>0 1 8 12 -1.0</_><_>1 0 4 6 2.0</_><_>3 6 4 6 2.0</_></rects></_>
<_><rects><_>14 9 1 3 -4.0</_><_>13 9 1 1 6.0</_><_>15 11 1 2 3.0</_></rects></_>
<_><rects><_>16 8 3 5 -2.0</_><_>17 8 1 5 3.0</_><_>17 8 1 5 3.0</_></rects></_>
<_><rects><_>17 5 2 4 -1.0</_><_>19 5 1 4 2.0</_></rects></_>
<_><rects><_>6 1 12 6 -1.0</_><_>7 1 6 3 2.0</_><_>12 4 6 3 2.0</_></rects></_>
<_><rects><_>10 9 3 2 -1.0</_><_>11 9 1 2 3.0</_></rects></_>
<_><rects><_>10 6 2 3 -1.0</_><_>10 1 2 3 1.0</_></rects></_>
<_><rects><_>13 18 4 2 -1.0</_><_>13 18 2 1 2.0</_><_>15 19 2 1 2.0</_></rects></_>
<_><rects><_>4 0 11 2 -1.0</_><_>4 4 11 2 1.0</_></rects></_>
<_><rects><_>8 2 3 6 -1.0</_><_>8 0 3 2 3.0</_></rects></_>
<_><rects><_>6 0 1 5 -2.0</_><_>6 4 2 5 1.0</_></rects></_>
<_><rects><_>18 15 1 2 -2.0</_><_>16 17 2 2 1.0</_></rects></_>
<_><rects><_>18 15 1 1 -2.0</_><_>17 17 1 2 1.0</_></rects></_>
<_><rects><_>16 14 2 2 -1.0</_><_>17 13 1 2 2.0</_></rects></_>
<_><rects><_>4 4 4 1 -2.0</_><_>4 3 4 1 1.0</_><_>4 5 4 1 1.0</_></rects></_>
<_><rects><_>8 9 2 6 -2.0</_><_>7 12 2 4 3.0</_></rects></_>
<_><rects><_>4 11 8 3 -1.0</_><_>8 11 4 3 1.0</_><_>8 11 4 3 1.0</_></rects></_>
<_><rects><_>9 16 8 4 -1.0</_><_>9 16 4 2 2.0</_><_>13 18 4 2 2.0</_></rects></_>
<_><rects><_>12 16 1 2 -1.0</_><_>12 16 1 1 2.0</_></rects></_>
<_><rects><_>5 12 9 4 -1.0</_><_>5 13 9 2 2.0</_></rects></_>
<_><rects><_>5 6 1 3 -2.0</_><_>5 7 1 1 3.0</_><_>5 7 1 1 3.0</_></rects></_>
<_><rects><_>11 3 4 1 -2.0</_><_>11 1 8 1 1.0</_></rects></_>
<_><rects><_>0 1 5 8 -1.0</_><_>2 4 5 2 4.0</_></rects></_>
<_><rects><_>3 11 4 1 -1.0</_><_>4 11 2 1 2.0</_></rects></_>
<_><rects><_>4 6 4 5 -1.0</_><_>5 6 1 5 2.0</_><_>6 7 1 5 2.0</_></rects></_>
<_><rects><_>4 10 3 1 -1.0</_><_>5 10 1 1 3.0</_></rects></_>
<_><rects><_>6 3 1 3 -2.0</_><_>6 4 1 1 3.0</_><_>6 4 1 1 3.0</_></rects></_>
<_><rects><_>6 1 4 2 -1.0</_><_>7 1 2 2 1.0</_><_>7 1 2 2 1.0</_></rects></_>
<_><rects><_>7 2 1 1 -2.0</_><_>6 2 1 2 1.0</_></rects></_>
<_><rects><_>6 5 4 5 -1.0</_><_>7 5 2 5 2.0</_></rects></_>
<_><rects><_>14 16 6 2 -3.0</_><_>8 15 9 4 1.0</_></rects></_>
<_><rects><_>6 6 3 12 -1.0</_><_>8 9 1 4 9.0</_></rects></_>
<_><rects><_>10 9 3 3 -2.0</_><_>11 9 1 3 3.0</_><_>11 9 1 3 3.0</_></rects></_>
<_><rects><_>11 9 1 2 -6.0</_><_>9 9 1 2 3.0</_><_>12 11 1 6 1.0</_></rects></_>
<_><rects><_>10 6 8 2 -1.0</_><_>10 6 8 1 2.0</_></rects></_>
<_><rects><_>4 7 1 12 -4.0</_><_>4 12 1 4 6.0</_><_>4 10 2 4 3.0</_></rects></_>
<_><rects><_>6 4 3 2 -2.0</_><_>9 5 6 2 1.0</_></rects></_>
<_><rects><_>6 2 6 2 -2.0</_><_>7 3 2 2 3.0</_><_>7 2 2 2 3.0</_></rects></_>
<_><rects><_>7 6 4 2 -1.0</_><_>10 8 4 1 2.0</_></rects></_>
<_><rects><_>7 14 4 4 -1.0</_><_>10 14 2 4 2.0</_></rects></_>
<_><rects><_>8 0 2 8 -1.0</_><_>8 0 1 4 2.0</_><_>9 4 1 4 2.0</_></rects></_>
<_><rects><_>12 1 3 2 -2.0</_><_>13 0 3 2 1.0</_><_>13 2 3 2 1.0</_></rects></_>
<_><rects><_>12 10 2 2 -1.0</_><_>13 9 1 1 2.0</_><_>12 11 1 1 2.0</_></rects></_>
<_><rects><_>9 4 4 2 -1.0</_><_>4 6 4 2 1.0</_></rects></_>
<_><rects><_>8 0 12 4 -1.0</_><_>13 0 3 4 2.0</_><_>14 0 3 4 2.0</_></rects></_>
<_><rects><_>10 6 2 1 -2.0</_><_>9 6 2 1 1.0</_><_>10 6 1 1 2.0</_></rects></_>
<_><rects><_>16 6 4 7 -1.0</_><_>16 12 4 7 1.0</_></rects></_>
<_><rects><_>3 8 12 12 -1.0</_><_>4 1 6 12 1.0</_><_>10 14 6 6 2.0</_></rects></_>
<_><rects><_>0 0 6 9 -1.0</_><_>3 0 3 9 2.0</_></rects></_>
<_><rects><_>8 7 4 3 -2.0</_><_>9 7 2 6 1.0</_><_>9 7 2 3 2.0</_></rects></_>
<_><rects><_>12 2 4 1 -1.0</_><_>12 2 2 2 1.0</_></rects></_>
<_><rects><_>8 4 5 1 -2.0</_><_>9 3 5 1 1.0</_><_>11 5 5 1 1.0</_></rects></_>
<_><rects><_>12 4 1 2 -1.0</_><_>13 6 1 2 1.0</_></rects></_>
<_><rects><_>5 11 3 1 -2.0</_><_>5 10 3 1 1.0</_><_>5 12 3 1 1.0</_></rects></_>
<_><rects><_>1 7 4 10 -1.0</_><_>1 7 2 5 2.0</_><_>3 12 2 5 2.0</_></rects></_>
<_><rects><_>15 17 1 1 -2.0</_><_>16 15 1 2 1.0</_></rects></_>
<_><rects><_>1 1 2 6 -1.0</_><_>0 0 1 3 4.0</_></rects></_>
<_><rects><_>6 3 4 6 -1.0</_><_>11 8 4 2 3.0</_></rects></_>
<_><rects><_>8 5 10 10 -1.0</_><_>8 6 5 5 2.0</_><_>13 11 5 5 2.0</_></rects></_>
<_><rects><_>1 12 1 2 -2.0</_><_>0 10 1 2 1.0</_><_>2 13 1 2 1.0</_></rects></_>
<_><rects><_>0 16 2 4 -1.0</_><_>0 16 1 2 2.0</_><_>1 18 1 2 2.0</_></rects></_>
<_><rects><_>4 11 16 4 -1.0</_><_>12 11 4 4 4.0</_></rects></_>
<_><rects><_>4 7 4 2 -2.0</_><_>3 8 4 2 1.0</_><_>4 8 4 2 1.0</_></rects></_>
<_><rects><_>7 12 12 2 -1.0</_><_>12 13 6 2 2.0</_></rects></_>
<_><rects><_>13 0 3 5 -2.0</_><_>14 0 1 5 3.0</_><_>14 0 1 5 3.0</_></rects></_>
<_><rects><_>10 5 2 3 -1.0</_><_>11 5 1 3 2.0</_></rects></_>
<_><rects><_>12 4 1 3 -4.0</_><_>10 5 2 1 3.0</_><_>10 5 2 1 3.0</_></rects></_>
<_><rects><_>12 4 1 3 -1.0</_><_>13 5 1 3 1.0</_></rects></_>
<_><rects><_>8 6 5 2 -1.0</_><_>8 7 5 1 1.0</_><_>8 7 5 1 1.0</_></rects></_>
<_><rects><_>9 10 1 3 -4.0</_><_>9 6 2 6 1.0</_></rects></_>
<_><rects><_>9 9 2 6 -2.0</_><_>9 11 2 2 3.0</_><_>9 11 2 2 3.0</_></rects></_>
<_><rects><_>2 1 3 3 -1.0</_><_>0 0 3 1 3.0</_></rects></_>
<_><rects><_>0 5 2 2 -1.0</_><_>2 3 2 2 1.0</_></rects></_>
<_><rects><_>1 9 10 2 -1.0</_><_>1 9 5 1 2.0</_><_>5 10 5 1 2.0</_></rects></_>
<_><rects><_>7 4 2 2 -1.0</_><_>7 4 1 1 2.0</_><_>8 5 1 1 2.0</_></rects></_>
<_><rects><_>9 12 4 1 -2.0</_><_>9 11 4 1 1.0</_><_>9 13 4 1 1.0</_></rects></_>
<_><rects><_>8 1 1 3 -2.0</_><_>7 1 1 3 1.0</_><_>9 0 1 3 1.0</_></rects></_>
<_><rects><_>11 13 4 2 -2.0</_><_>12 11 8 2 1.0</_></rects></_>
<_><rects><_>1 7 4 2 -1.0</_><_>6 7 4 2 1.0</_></rects></_>
<_><rects><_>6 13 4 2 -8.0</_><_>1 15 8 2 2.0</_><_>0 9 8 4 1.0</_></rects></_>
<_><rects><_>13 17 2 2 -1.0</_><_>13 17 1 1 2.0</_><_>14 18 1 1 2.0</_></rects></_>
<_><rects><_>16 15 1 2 -1.0</_><_>16 18 1 2 1.0</_></rects></_>
<_><rects><_>13 16 1 2 -4.0</_><_>12 17 2 2 1.0</_><_>13 17 1 2 2.0</_></rects></_>
<_><rects><_>0 14 2 6 -1.0</_><_>0 14 1 3 2.0</_><_>1 17 1 3 2.0</_></rects></_>
<_><rects><_>5 5 8 1 -1.0</_><_>5 4 4 1 1.0</_><_>7 7 4 1 1.0</_></rects></_>
<_><rects><_>10 4 2 10 -1.0</_><_>12 3 2 10 1.0</_></rects></_>
<_><rects><_>5 11 3 9 -1.0</_><_>5 14 3 3 3.0</_></rects></_>
<_><rects><_>13 8 4 2 -1.0</_><_>12 10 4 2 1.0</_></rects></_>
<_><rects><_>9 6 9 2 -1.0</_><_>9 6 9 1 2.0</_></rects></_>
<_><rects><_>7 7 4 1 -2.0</_><_>6 6 4 1 1.0</_><_>6 8 4 1 1.0</_></rects></_>
<_><rects><_>11 11 1 3 -2.0</_><_>11 12 1 1 3.0</_><_>11 12 1 1 3.0</_></rects></_>
<_><rects><_>7 5 1 1 -2.0</_><_>7 4 1 1 1.0</_><_>6 6 1 1 1.0</_></rects></_>
<_><rects><_>15 6 2 3 -1.0</_><_>15 6 1 3 2.0</_></rects></_>
<_><rects><_>9 2 2 1 -2.0</_><_>8 2 2 1 1.0</_><_>11 2 2 1 1.0</_></rects></_>
<_><rects><_>7 16 3 2 -1.0</_><_>6 18 3 1 2.0</_></rects></_>
<_><rects><_>11 12 3 4 -1.0</_><_>12 11 1 6 2.0</_></rects></_>
<_><rects><_>7 7 4 1 -4.0</_><_>7 8 4 1 2.0</_><_>6 8 8 1 1.0</_></rects></_>
<_><rects><_>4 4 4 1 -2.0</_><_>4 3 4 1 1.0</_><_>3 5 4 1 1.0</_></rects></_>
<_><rects><_>8 6 2 4 -1.0</_><_>8 7 2 2 2.0</_></rects></_>
<_><rects><_>10 10 7 8 -1.0</_><_>10 13 7 4 2.0</_></rects></_>
<_><rects><_>7 5 2 2 -1.0</_><_>7 5 1 1 2.0</_><_>8 6 1 1 2.0</_></rects></_>
<_><rects><_>13 8 1 2 -4.0</_><_>13 7 2 2 1.0</_><_>12 7 2 2 1.0</_></rects></_>
<_><rects><_>13 6 1 4 -2.0</_><_>12 6 1 4 1.0</_><_>14 6 1 4 1.0</_></rects></_>
<_><rects><_>12 4 2 4 -1.0</_><_>13 5 1 4 2.0</_></rects></_>
<_><rects><_>0 3 12 1 -1.0</_><_>6 2 6 1 2.0</_></rects></_>
<_><rects><_>7 1 2 4 -4.0</_><_>5 1 2 4 2.0</_><_>9 0 2 8 1.0</_></rects></_>
<_><rects><_>7 3 7 3 -2.0</_><_>7 0 7 3 1.0</_><_>7 5 7 3 1.0</_></rects></_>
<_><rects><_>12 4 1 1 -2.0</_><_>12 4 1 1 1.0</_><_>11 5 1 1 1.0</_></rects></_>
<_><rects><_>10 5 2 2 -1.0</_><_>12 4 1 2 2.0</_></rects></_>
<_><rects><_>5 2 8 2 -2.0</_><_>7 5 8 2 1.0</_><_>4 0 8 2 1.0</_></rects></_>
<_><rects><_>10 1 1 2 -1.0</_><_>10 2 1 1 2.0</_></rects></_>
<_><rects><_>10 5 1 8 -2.0</_><_>10 12 1 4 2.0</_><_>9 8 1 8 1.0</_></rects></_>
<_><rects><_>4 14 1 1 -2.0</_><_>4 13 1 1 1.0</_><_>4 15 1 1 1.0</_></rects></_>
<_><rects><_>7 4 2 2 -1.0</_><_>7 4 1 1 2.0</_><_>8 5 1 1 2.0</_></rects></_>
<_><rects><_>6 2 3 3 -1.0</_><_>6 3 3 1 3.0</_></rects></_>
<_><rects><_>5 3 3 2 -2.0</_><_>6 3 1 2 3.0</_><_>6 3 1 2 3.0</_></rects></_>
<_><rects><_>10 13 6 6 -1.0</_><_>4 17 6 3 2.0</_></rects></_>
<_><rects><_>15 6 3 4 -2.0</_><_>14 9 3 4 1.0</_><_>15 0 3 4 1.0</_></rects></_>
<_><rects><_>14 15 2 4 -1.0</_><_>13 15 1 2 2.0</_><_>16 18 1 2 2.0</_></rects></_>
<_><rects><_>14 2 2 3 -1.0</_><_>15 1 2 3 1.0</_></rects></_>
<_><rects><_>11 11 3 6 -1.0</_><_>12 10 1 9 2.0</_></rects></_>
<_><rects><_>10 0 9 9 -1.0</_><_>13 3 3 3 9.0</_></rects></_>
<_><rects><_>12 3 1 2 -2.0</_><_>11 4 1 2 1.0</_><_>13 4 1 2 1.0</_></rects></_>
<_><rects><_>9 3 1 3 -2.0</_><_>8 2 1 2 3.0</_></rects></_>
<_><rects><_>12 3 4 4 -1.0</_><_>12 4 4 1 2.0</_><_>12 5 4 1 2.0</_></rects></_>
<_><rects><_>15 10 1 1 -1.0</_><_>14 11 1 1 1.0</_></rects></_>
<_><rects><_>5 4 1 3 -4.0</_><_>4 6 2 3 1.0</_><_>7 4 2 3 1.0</_></rects></_>
<_><rects><_>10 11 4 6 -1.0</_><_>11 11 2 6 2.0</_></rects></_>
<_><rects><_>12 14 4 5 -2.0</_><_>8 13 4 5 1.0</_><_>15 13 4 5 1.0</_></rects></_>
<_><rects><_>7 2 4 6 -1.0</_><_>7 8 2 6 2.0</_></rects></_>
<_><rects><_>6 4 6 5 -1.0</_><_>7 3 3 5 2.0</_></rects></_>
<_><rects><_>12 2 4 4 -1.0</_><_>13 2 2 4 1.0</_><_>14 2 1 4 2.0</_></rects></_>
<_><rects><_>15 6 1 1 -2.0</_><_>15 5 1 1 1.0</_><_>14 7 1 1 1.0</_></rects></_>
<_><rects><_>7 7 5 1 -2.0</_><_>7 6 5 1 1.0</_><_>7 8 5 1 1.0</_></rects></_>
<_><rects><_>6 3 6 8 -1.0</_><_>6 5 6 4 2.0</_></rects></_>
<_><rects><_>9 6 1 2 -2.0</_><_>8 6 1 2 1.0</_><_>10 6 1 2 1.0</_></rects></_>
<_><rects><_>4 11 4 3 -2.0</_><_>5 11 4 2 3.0</_></rects></_>
<_><rects><_>17 0 3 8 -2.0</_><_>18 0 1 8 3.0</_><_>18 0 1 8 3.0</_></rects></_>
<_><rects><_>9 17 2 3 -1.0</_><_>9 18 2 1 3.0</_></rects></_>
<_><rects><_>18 1 2 8 -1.0</_><_>19 0 1 4 2.0</_><_>18 4 1 4 2.0</_></rects></_>
<_><rects><_>3 3 4 1 -1.0</_><_>5 3 2 1 2.0</_></rects></_>
<_><rects><_>9 12 9 6 -2.0</_><_>12 13 3 6 3.0</_><_>12 13 3 6 3.0</_></rects></_>
<_><rects><_>10 5 1 2 -1.0</_><_>10 6 1 1 2.0</_></rects></_>
<_><rects><_>4 0 4 3 -2.0</_><_>0 0 4 3 1.0</_><_>10 0 4 3 1.0</_></rects></_>
<_><rects><_>13 5 6 2 -1.0</_><_>16 5 3 1 2.0</_><_>13 6 3 1 2.0</_></rects></_>
<_><rects><_>3 9 2 8 -1.0</_><_>3 13 2 4 1.0</_><_>3 13 2 4 1.0</_></rects></_>
<_><rects><_>5 5 1 3 -1.0</_><_>5 6 1 1 3.0</_></rects></_>
<_><rects><_>4 0 3 4 -4.0</_><_>4 1 2 4 3.0</_><_>5 1 1 4 6.0</_></rects></_>
<_><rects><_>2 4 4 1 -1.0</_><_>1 3 2 1 1.0</_><_>2 5 2 1 1.0</_></rects></_>
<_><rects><_>15 17 3 3 -1.0</_><_>15 18 3 1 3.0</_></rects></_>
<_><rects><_>9 5 4 2 -1.0</_><_>13 6 2 2 2.0</_></rects></_>
<_><rects><_>14 17 2 2 -1.0</_><_>14 17 1 1 2.0</_><_>15 18 1 1 2.0</_></rects></_>
<_><rects><_>5 1 2 2 -1.0</_><_>3 2 2 1 2.0</_></rects></_>
<_><rects><_>10 6 1 6 -1.0</_><_>10 2 1 6 1.0</_></rects></_>
<_><rects><_>0 5 1 4 -1.0</_><_>0 0 1 2 1.0</_><_>0 10 1 2 1.0</_></rects></_>
<_><rects><_>3 7 7 1 -4.0</_><_>9 7 7 1 2.0</_><_>3 10 14 1 1.0</_></rects></_>
<_><rects><_>9 10 3 1 -2.0</_><_>10 10 1 1 3.0</_><_>10 10 1 1 3.0</_></rects></_>
<_><rects><_>12 9 2 7 -1.0</_><_>13 9 2 7 1.0</_></rects></_>
<_><rects><_>11 14 4 1 -1.0</_><_>11 15 4 1 1.0</_></rects></_>
<_><rects><_>15 7 1 1 -1.0</_><_>15 8 1 1 1.0</_></rects></_>
<_><rects><_>9 12 2 2 -2.0</_><_>9 12 2 2 1.0</_><_>13 13 2 1 2.0</_></rects></_>
<_><rects><_>9 5 2 2 -1.0</_><_>10 5 1 2 2.0</_></rects></_>
<_><rects><_>9 9 8 6 -1.0</_><_>10 9 4 3 2.0</_><_>13 15 4 3 2.0</_></rects></_>
<_><rects><_>8 6 1 4 -4.0</_><_>7 6 2 8 1.0</_></rects></_>
<_><rects><_>6 4 1 3 -2.0</_><_>7 4 1 2 3.0</_></rects></_>
<_><rects><_>5 3 4 4 -1.0</_><_>5 5 2 2 2.0</_><_>7 2 2 2 2.0</_></rects></_>
<_><rects><_>6 5 2 3 -2.0</_><_>8 6 2 1 3.0</_><_>7 6 2 1 3.0</_></rects></_>
<_><rects><_>6 3 3 9 -1.0</_><_>7 3 1 9 3.0</_></rects></_>
<_><rects><_>6 3 2 2 -1.0</_><_>6 3 2 1 1.0</_><_>7 4 1 1 2.0</_></rects></_>
<_><rects><_>9 10 3 2 -2.0</_><_>10 10 1 2 3.0</_><_>10 10 1 2 3.0</_></rects></_>
<_><rects><_>7 10 2 2 -1.0</_><_>8 10 1 1 2.0</_><_>7 11 1 1 2.0</_></rects></_>
<_><rects><_>9 11 2 2 -1.0</_><_>12 12 2 2 1.0</_></rects></_>
<_><rects><_>8 11 4 2 -1.0</_><_>9 14 4 2 1.0</_></rects></_>
<_><rects><_>12 12 1 2 -1.0</_><_>13 13 1 1 1.0</_><_>11 13 1 1 1.0</_></rects></_>
<_><rects><_>7 12 2 6 -1.0</_><_>7 12 1 3 2.0</_><_>8 15 1 3 2.0</_></rects></_>
<_><rects><_>4 3 9 4 -2.0</_><_>7 3 3 4 3.0</_><_>7 3 3 4 3.0</_></rects></_>
<_><rects><_>9 9 3 3 -2.0</_><_>10 9 1 3 3.0</_><_>10 9 1 3 3.0</_></rects></_>
<_><rects><_>8 14 2 1 -2.0</_><_>8 13 2 1 1.0</_><_>8 15 2 1 1.0</_></rects></_>
<_><rects><_>4 15 1 1 -4.0</_><_>4 17 2 1 1.0</_><_>4 15 1 1 2.0</_></rects></_>
<_><rects><_>13 15 3 3 -1.0</_><_>13 17 1 1 9.0</_></rects></_>
<_><rects><_>14 9 2 6 -1.0</_><_>15 12 2 3 2.0</_></rects></_>
<_><rects><_>11 3 2 1 -1.0</_><_>11 6 1 1 1.0</_><_>10 4 1 1 1.0</_></rects></_>
<_><rects><_>7 9 4 1 -2.0</_><_>6 10 4 1 1.0</_><_>7 8 4 1 1.0</_></rects></_>
<_><rects><_>5 10 2 3 -1.0</_><_>6 10 2 1 3.0</_></rects></_>
<_><rects><_>12 4 3 15 -1.0</_><_>11 10 1 5 9.0</_></rects></_>
<_><rects><_>6 1 3 4 -1.0</_><_>7 1 1 4 3.0</_></rects></_>
<_><rects><_>17 7 1 4 -1.0</_><_>18 11 1 4 1.0</_></rects></_>
<_><rects><_>3 13 3 3 -2.0</_><_>0 15 3 3 1.0</_><_>6 12 3 3 1.0</_></rects></_>
<_><rects><_>7 3 2 4 -8.0</_><_>5 6 4 2 4.0</_><_>3 4 8 4 1.0</_></rects></_>
<_><rects><_>6 4 1 2 -2.0</_><_>5 6 2 1 1.0</_><_>7 6 2 1 1.0</_></rects></_>
<_><rects><_>12 5 4 3 -2.0</_><_>11 3 4 3 1.0</_><_>12 11 4 3 1.0</_></rects></_>
<_><rects><_>5 14 2 2 -1.0</_><_>5 14 1 1 2.0</_><_>6 15 1 1 2.0</_></rects></_>
<_><rects><_>6 18 2 1 -1.0</_><_>6 18 1 1 2.0</_></rects></_>
<_><rects><_>14 0 3 14 -1.0</_><_>15 0 1 14 3.0</_></rects></_>
<_><rects><_>15 1 2 11 -2.0</_><_>18 1 2 11 1.0</_><_>11 1 2 11 1.0</_></rects></_>
<_><rects><_>15 2 1 3 -2.0</_><_>13 2 1 3 1.0</_><_>16 2 1 3 1.0</_></rects></_>
<_><rects><_>12 14 8 5 -1.0</_><_>14 13 4 5 1.0</_><_>13 12 4 5 1.0</_></rects></_>
<_><rects><_>8 13 3 2 -2.0</_><_>9 13 1 2 3.0</_><_>9 13 1 2 3.0</_></rects></_>
<_><rects><_>4 6 3 3 -2.0</_><_>3 7 3 1 3.0</_><_>4 7 3 1 3.0</_></rects></_>
<_><rects><_>5 5 2 2 -1.0</_><_>5 5 1 1 2.0</_><_>6 6 1 1 2.0</_></rects></_>
<_><rects><_>10 16 2 3 -1.0</_><_>10 17 2 1 3.0</_></rects></_>
<_><rects><_>6 14 7 3 -1.0</_><_>6 15 7 1 3.0</_></rects></_>
<_><rects><_>3 15 12 4 -1.0</_><_>3 16 12 2 2.0</_></rects></_>
<_><rects><_>15 12 1 3 -1.0</_><_>15 13 1 1 3.0</_></rects></_>
<_><rects><_>7 12 2 2 -1.0</_><_>8 12 1 1 2.0</_><_>7 13 1 1 2.0</_></rects></_>
<_><rects><_>15 15 2 2 -1.0</_><_>13 15 1 2 1.0</_><_>16 15 1 2 1.0</_></rects></_>
<_><rects><_>1 15 3 3 -1.0</_><_>1 16 3 1 3.0</_></rects></_>
<_><rects><_>0 16 6 4 -1.0</_><_>0 16 3 2 2.0</_><_>3 18 3 2 2.0</_></rects></_>
<_><rects><_>2 8 2 5 -2.0</_><_>0 8 2 5 1.0</_><_>3 8 2 5 1.0</_></rects></_>
<_><rects><_>16 14 4 6 -1.0</_><_>16 14 2 3 2.0</_><_>18 17 2 3 2.0</_></rects></_>
<_><rects><_>13 1 1 2 -1.0</_><_>14 3 1 1 1.0</_><_>14 2 1 1 1.0</_></rects></_>
<_><rects><_>10 9 8 6 -1.0</_><_>15 15 4 3 4.0</_></rects></_>
<_><rects><_>0 4 3 2 -1.0</_><_>0 4 3 1 2.0</_></rects></_>
<_><rects><_>3 0 3 15 -2.0</_><_>6 0 1 15 3.0</_><_>2 1 1 15 3.0</_></rects></_>
<_><rects><_>7 14 4 1 -2.0</_><_>7 13 4 1 1.0</_><_>7 15 4 1 1.0</_></rects></_>
<_><rects><_>5 9 1 1 -1.0</_><_>6 10 1 1 1.0</_></rects></_>
<_><rects><_>7 10 6 1 -2.0</_><_>9 8 6 1 1.0</_><_>8 11 6 1 1.0</_></rects></_>
<_><rects><_>5 7 1 4 -1.0</_><_>6 10 1 1 4.0</_></rects></_>
<_><rects><_>2 9 1 1 -1.0</_><_>3 10 1 1 1.0</_></rects></_>
<_><rects><_>2 15 1 4 -1.0</_><_>1 18 1 2 2.0</_></rects></_>
<_><rects><_>1 9 6 10 -1.0</_><_>2 9 3 5 2.0</_><_>2 14 3 5 2.0</_></rects></_>
<_><rects><_>18 13 1 4 -1.0</_><_>18 14 2 1 1.0</_><_>18 14 1 1 2.0</_></rects></_>
<_><rects><_>16 3 2 1 -1.0</_><_>16 3 1 1 2.0</_></rects></_>
<_><rects><_>8 12 3 1 -2.0</_><_>9 11 3 1 1.0</_><_>8 14 3 1 1.0</_></rects></_>
<_><rects><_>4 17 2 1 -2.0</_><_>4 16 2 1 1.0</_><_>4 18 2 1 1.0</_></rects></_>
<_><rects><_>6 7 12 6 -1.0</_><_>14 7 4 6 3.0</_></rects></_>
<_><rects><_>1 4 4 4 -2.0</_><_>0 5 4 4 1.0</_><_>3 8 2 2 4.0</_></rects></_>
<_><rects><_>7 8 2 1 -4.0</_><_>6 9 2 1 2.0</_><_>7 7 2 2 1.0</_></rects></_>
<_><rects><_>7 4 2 4 -3.0</_><_>5 7 6 2 1.0</_><_>4 6 6 2 1.0</_></rects></_>
<_><rects><_>7 8 3 4 -1.0</_><_>8 8 1 4 3.0</_></rects></_>
<_><rects><_>6 12 2 2 -1.0</_><_>6 13 1 1 4.0</_></rects></_>
<_><rects><_>3 7 9 3 -4.0</_><_>2 0 9 6 1.0</_><_>2 11 9 3 2.0</_></rects></_>
<_><rects><_>15 9 3 3 -1.0</_><_>16 9 1 3 3.0</_></rects></_>
<_><rects><_>8 4 4 3 -1.0</_><_>4 7 6 1 1.0</_><_>10 6 6 1 1.0</_></rects></_>
<_><rects><_>18 6 2 8 -1.0</_><_>18 6 1 4 2.0</_><_>19 11 1 4 2.0</_></rects></_>
<_><rects><_>4 3 4 15 -1.0</_><_>4 4 2 5 3.0</_><_>6 9 2 5 3.0</_></rects></_>
<_><rects><_>0 1 4 3 -2.0</_><_>0 2 4 1 3.0</_><_>0 2 4 1 3.0</_></rects></_>
<_><rects><_>7 1 6 2 -1.0</_><_>9 1 2 2 3.0</_></rects></_>
<_><rects><_>8 14 6 3 -2.0</_><_>8 14 6 2 3.0</_></rects></_>
<_><rects><_>13 15 2 2 -1.0</_><_>12 15 2 1 1.0</_><_>14 16 2 1 1.0</_></rects></_>
<_><rects><_>16 11 1 2 -1.0</_><_>16 12 1 1 1.0</_><_>16 12 1 1 1.0</_></rects></_>
<_><rects><_>2 9 8 8 -1.0</_><_>6 10 4 8 2.0</_></rects></_>
<_><rects><_>6 14 1 2 -2.0</_><_>5 15 1 2 1.0</_><_>7 14 1 1 2.0</_></rects></_>
<_><rects><_>14 1 2 11 -4.0</_><_>18 1 2 11 2.0</_><_>11 0 4 11 1.0</_></rects></_>
<_><rects><_>1 10 3 4 -1.0</_><_>0 14 3 4 1.0</_></rects></_>
<_><rects><_>10 15 4 2 -1.0</_><_>12 15 2 1 2.0</_><_>10 16 2 1 2.0</_></rects></_>
<_><rects><_>9 14 9 2 -1.0</_><_>12 14 3 1 6.0</_></rects></_>
<_><rects><_>11 12 6 3 -2.0</_><_>13 12 2 3 3.0</_><_>13 12 2 3 3.0</_></rects></_>
<_><rects><_>3 4 1 1 -1.0</_><_>4 5 1 1 1.0</_></rects></_>
<_><rects><_>3 0 3 11 -2.0</_><_>5 0 1 11 3.0</_><_>3 2 1 11 3.0</_></rects></_>
<_><rects><_>2 17 12 3 -1.0</_><_>5 17 6 3 2.0</_></rects></_>
<_><rects><_>5 1 14 4 -1.0</_><_>12 0 7 4 2.0</_></rects></_>
<_><rects><_>5 5 3 2 -2.0</_><_>4 8 6 2 1.0</_></rects></_>
<_><rects><_>14 12 1 3 -1.0</_><_>14 12 1 1 3.0</_></rects></_>
<_><rects><_>0 4 4 4 -1.0</_><_>0 5 4 2 2.0</_></rects></_>
<_><rects><_>11 3 2 5 -1.0</_><_>12 4 2 5 1.0</_></rects></_>
<_><rects><_>14 12 2 6 -1.0</_><_>13 12 2 3 2.0</_></rects></_>
<_><rects><_>12 2 4 2 -1.0</_><_>12 2 4 1 2.0</_></rects></_>
<_><rects><_>11 1 9 1 -2.0</_><_>11 0 9 1 1.0</_><_>10 2 9 1 1.0</_></rects></_>
<_><rects><_>15 0 5 3 -2.0</_><_>15 0 5 1 3.0</_><_>15 0 5 1 3.0</_></rects></_>
<_><rects><_>1 14 3 2 -1.0</_><_>2 16 3 2 1.0</_></rects></_>
<_><rects><_>12 9 4 7 -1.0</_><_>13 9 2 7 2.0</_></rects></_>
<_><rects><_>9 6 3 9 -1.0</_><_>10 9 1 3 9.0</_></rects></_>
<_><rects><_>15 10 3 2 -1.0</_><_>16 10 1 1 6.0</_></rects></_>
<_><rects><_>10 7 3 1 -2.0</_><_>9 6 3 1 1.0</_><_>10 8 3 1 1.0</_></rects></_>
<_><rects><_>2 4 12 12 -1.0</_><_>6 4 3 8 6.0</_></rects></_>
<_><rects><_>9 1 3 3 -2.0</_><_>10 1 1 3 3.0</_><_>10 1 1 3 3.0</_></rects></_>
<_><rects><_>11 4 2 8 -1.0</_><_>13 6 2 4 2.0</_></rects></_>
<_><rects><_>10 1 1 2 -2.0</_><_>9 2 1 2 1.0</_><_>11 1 1 2 1.0</_></rects></_>
<_><rects><_>14 7 6 6 -1.0</_><_>16 2 2 18 1.0</_></rects></_>
<_><rects><_>9 12 2 2 -1.0</_><_>9 13 2 1 2.0</_></rects></_>
<_><rects><_>1 8 4 2 -1.0</_><_>6 9 4 2 1.0</_></rects></_>
<_><rects><_>4 2 2 12 -1.0</_><_>5 2 1 6 2.0</_><_>4 8 1 6 2.0</_></rects></_>
<_><rects><_>5 0 3 2 -2.0</_><_>8 0 3 4 1.0</_></rects></_>
<_><rects><_>15 16 1 1 -4.0</_><_>14 17 2 1 1.0</_><_>15 15 1 1 2.0</_></rects></_>
<_><rects><_>7 14 6 2 -1.0</_><_>10 14 3 1 2.0</_><_>7 15 3 1 2.0</_></rects></_>
<_><rects><_>6 11 6 2 -1.0</_><_>6 11 3 1 2.0</_><_>9 12 3 1 2.0</_></rects></_>
<_><rects><_>12 15 2 2 -1.0</_><_>12 15 1 1 2.0</_><_>13 16 1 1 2.0</_></rects></_>
<_><rects><_>0 12 3 2 -1.0</_><_>3 13 1 2 3.0</_></rects></_>
<_><rects><_>12 3 1 11 -1.0</_><_>15 3 1 11 1.0</_></rects></_>
<_><rects><_>6 9 3 2 -2.0</_><_>4 10 2 2 3.0</_></rects></_>
<_><rects><_>13 14 2 2 -1.0</_><_>12 14 2 1 1.0</_><_>15 15 1 1 2.0</_></rects></_>
<_><rects><_>5 12 6 2 -1.0</_><_>5 13 3 1 2.0</_><_>8 12 3 1 2.0</_></rects></_>
<_><rects><_>14 18 1 1 -1.0</_><_>16 19 1 1 1.0</_></rects></_>
<_><rects><_>1 17 12 2 -1.0</_><_>5 17 4 2 3.0</_></rects></_>
<_><rects><_>14 8 1 1 -1.0</_><_>13 8 1 1 1.0</_></rects></_>
<_><rects><_>4 5 4 4 -1.0</_><_>4 6 4 2 2.0</_></rects></_>
<_><rects><_>14 9 1 1 -1.0</_><_>13 9 1 1 1.0</_></rects></_>
<_><rects><_>0 1 12 15 -2.0</_><_>4 8 4 5 9.0</_><_>4 6 4 5 9.0</_></rects></_>
<_><rects><_>7 1 1 8 -1.0</_><_>7 2 1 4 2.0</_></rects></_>
<_><rects><_>10 9 2 8 -1.0</_><_>10 11 2 4 2.0</_></rects></_>
<_><rects><_>11 13 4 3 -2.0</_><_>11 13 4 1 3.0</_><_>11 15 4 1 3.0</_></rects></_>
<_><rects><_>11 12 2 1 -2.0</_><_>13 12 2 1 1.0</_><_>13 12 2 1 1.0</_></rects></_>
<_><rects><_>9 7 1 2 -6.0</_><_>8 7 3 2 1.0</_><_>8 7 3 2 1.0</_></rects></_>
<_><rects><_>6 3 3 3 -1.0</_><_>7 3 1 3 3.0</_></rects></_>
<_><rects><_>12 2 1 10 -2.0</_><_>14 3 1 10 1.0</_><_>15 2 1 10 1.0</_></rects></_>
<_><rects><_>13 6 5 9 -1.0</_><_>13 9 5 3 3.0</_></rects></_>
<_><rects><_>1 0 7 2 -2.0</_><_>9 0 7 2 1.0</_><_>9 0 7 2 1.0</_></rects></_>
<_><rects><_>0 8 4 12 -1.0</_><_>0 8 2 6 2.0</_><_>2 11 2 6 2.0</_></rects></_>
<_><rects><_>7 13 2 3 -1.0</_><_>8 11 1 3 2.0</_></rects></_>
<_><rects><_>7 16 2 1 -2.0</_><_>8 15 2 1 1.0</_><_>6 18 2 1 1.0</_></rects></_>
<_><rects><_>6 6 4 8 -1.0</_><_>6 6 2 4 2.0</_><_>9 10 2 4 2.0</_></rects></_>
<_><rects><_>8 9 4 1 -1.0</_><_>8 8 2 1 1.0</_><_>10 10 2 1 1.0</_></rects></_>
<_><rects><_>2 6 1 3 -4.0</_><_>3 6 2 2 3.0</_></rects></_>
<_><rects><_>9 13 8 2 -1.0</_><_>13 11 4 2 2.0</_></rects></_>
<_><rects><_>2 8 4 1 -1.0</_><_>5 8 4 1 1.0</_></rects></_>
<_><rects><_>3 5 12 3 -2.0</_><_>7 6 4 1 9.0</_><_>6 6 4 1 9.0</_></rects></_>
<_><rects><_>1 1 3 6 -1.0</_><_>1 3 3 2 3.0</_></rects></_>
<_><rects><_>3 18 2 1 -1.0</_><_>3 17 1 2 1.0</_></rects></_>
<_><rects><_>3 9 2 4 -2.0</_><_>1 9 2 4 1.0</_><_>1 9 2 4 1.0</_></rects></_>
<_><rects><_>13 1 1 2 -1.0</_><_>15 4 1 1 2.0</_></rects></_>
<_><rects><_>9 7 1 2 -1.0</_><_>8 9 2 1 1.0</_></rects></_>
<_><rects><_>0 2 7 4 -1.0</_><_>0 5 7 2 2.0</_></rects></_>
<_><rects><_>12 2 1 10 -1.0</_><_>12 1 1 10 1.0</_></rects></_>
<_><rects><_>14 1 1 2 -2.0</_><_>15 0 1 1 2.0</_><_>15 4 2 1 1.0</_></rects></_>
<_><rects><_>15 14 1 4 -1.0</_><_>15 17 1 2 2.0</_></rects></_>
<_><rects><_>3 0 2 6 -1.0</_><_>0 0 1 6 2.0</_></rects></_>
<_><rects><_>15 16 3 2 -1.0</_><_>16 15 3 1 2.0</_></rects></_>
<_><rects><_>16 15 3 1 -1.0</_><_>16 17 3 1 1.0</_></rects></_>
<_><rects><_>18 13 2 3 -1.0</_><_>15 15 2 3 1.0</_></rects></_>
<_><rects><_>12 2 3 2 -1.0</_><_>15 2 3 1 2.0</_></rects></_>
<_><rects><_>14 7 3 4 -4.0</_><_>15 8 1 8 3.0</_><_>15 7 1 8 3.0</_></rects></_>
<_><rects><_>6 3 2 3 -1.0</_><_>7 3 1 3 2.0</_></rects></_>
<_><rects><_>11 17 4 2 -1.0</_><_>13 17 2 1 2.0</_><_>11 18 2 1 2.0</_></rects></_>
<_><rects><_>5 3 1 3 -2.0</_><_>6 3 1 3 1.0</_><_>4 4 1 3 1.0</_></rects></_>
<_><rects><_>12 18 2 2 -1.0</_><_>13 18 1 1 4.0</_></rects></_>
<_><rects><_>11 4 8 9 -1.0</_><_>11 5 4 3 3.0</_><_>15 7 4 3 3.0</_></rects></_>
<_><rects><_>3 5 10 12 -1.0</_><_>3 5 5 6 2.0</_><_>8 11 5 6 2.0</_></rects></_>
<_><rects><_>12 5 6 4 -1.0</_><_>12 5 3 2 2.0</_><_>15 7 3 2 2.0</_></rects></_>
<_><rects><_>5 6 4 11 -1.0</_><_>6 5 2 11 2.0</_></rects></_>
<_><rects><_>7 6 2 4 -2.0</_><_>7 2 2 4 1.0</_><_>7 2 2 4 1.0</_></rects></_>
<_><rects><_>6 9 9 6 -2.0</_><_>5 13 3 2 9.0</_><_>11 9 3 2 9.0</_></rects></_>
<_><rects><_>19 3 1 2 -1.0</_><_>19 3 1 1 2.0</_></rects></_>
<_><rects><_>5 15 1 2 -2.0</_><_>4 16 1 1 2.0</_><_>6 15 2 1 1.0</_></rects></_>
<_><rects><_>16 14 2 6 -1.0</_><_>15 14 1 3 2.0</_><_>15 17 1 3 2.0</_></rects></_>
<_><rects><_>8 13 2 3 -1.0</_><_>8 14 2 1 3.0</_></rects></_>
<_><rects><_>14 16 1 1 -2.0</_><_>13 17 2 1 1.0</_></rects></_>
<_><rects><_>6 5 1 4 -2.0</_><_>8 5 1 4 1.0</_><_>6 5 1 4 1.0</_></rects></_>
<_><rects><_>5 1 1 4 -2.0</_><_>6 0 1 4 1.0</_><_>4 2 1 4 1.0</_></rects></_>
<_><rects><_>8 4 4 1 -1.0</_><_>9 5 2 1 2.0</_></rects></_>
<_><rects><_>6 4 3 9 -1.0</_><_>6 7 3 3 3.0</_></rects></_>
<_><rects><_>11 10 3 2 -2.0</_><_>12 10 1 2 3.0</_><_>12 10 1 2 3.0</_></rects></_>
<_><rects><_>10 3 2 8 -1.0</_><_>11 3 1 2 4.0</_><_>11 8 1 2 4.0</_></rects></_>
<_><rects><_>4 10 2 3 -1.0</_><_>8 11 2 3 1.0</_></rects></_>
<_><rects><_>10 7 6 9 -2.0</_><_>11 9 2 3 9.0</_><_>12 12 2 3 9.0</_></rects></_>
<_><rects><_>18 18 2 2 -1.0</_><_>18 18 1 1 2.0</_><_>19 19 1 1 2.0</_></rects></_>
<_><rects><_>1 3 6 16 -3.0</_><_>1 5 6 12 4.0</_></rects></_>
<_><rects><_>14 6 4 2 -1.0</_><_>14 6 2 1 2.0</_><_>16 7 2 1 2.0</_></rects></_>
<_><rects><_>13 2 4 8 -1.0</_><_>13 2 2 4 2.0</_><_>15 6 2 4 2.0</_></rects></_>
<_><rects><_>5 3 6 2 -1.0</_><_>4 3 6 2 1.0</_></rects></_>
<_><rects><_>18 1 1 11 -2.0</_><_>19 0 1 11 1.0</_><_>17 1 1 11 1.0</_></rects></_>
<_><rects><_>1 4 1 4 -6.0</_><_>0 4 1 4 3.0</_><_>0 4 3 4 1.0</_></rects></_>
<_><rects><_>1 16 16 1 -1.0</_><_>3 16 8 1 2.0</_></rects></_>
<_><rects><_>14 6 2 1 -2.0</_><_>14 5 2 1 1.0</_><_>14 7 2 1 1.0</_></rects></_>
<_><rects><_>11 0 4 12 -1.0</_><_>11 7 4 6 2.0</_></rects></_>
<_><rects><_>17 1 2 3 -2.0</_><_>17 2 2 1 3.0</_><_>17 2 2 1 3.0</_></rects></_>
<_><rects><_>13 8 3 3 -1.0</_><_>14 9 1 1 9.0</_></rects></_>
<_><rects><_>8 7 10 2 -6.0</_><_>4 4 10 6 1.0</_><_>14 12 5 2 6.0</_></rects></_>
<_><rects><_>14 3 6 12 -1.0</_><_>12 5 3 3 4.0</_><_>16 7 3 3 4.0</_></rects></_>
<_><rects><_>5 6 4 4 -1.0</_><_>6 7 4 2 1.0</_><_>6 7 4 2 1.0</_></rects></_>
<_><rects><_>9 8 1 3 -2.0</_><_>8 8 1 3 1.0</_><_>11 8 1 3 1.0</_></rects></_>
<_><rects><_>6 14 9 1 -1.0</_><_>6 15 9 1 1.0</_></rects></_>
<_><rects><_>8 19 4 1 -4.0</_><_>1 19 8 1 1.0</_><_>12 19 4 1 2.0</_></rects></_>
<_><rects><_>7 19 4 1 -2.0</_><_>0 19 8 1 1.0</_></rects></_>
<_><rects><_>1 3 2 1 -2.0</_><_>2 3 2 2 1.0</_></rects></_>
<_><rects><_>3 12 4 5 -1.0</_><_>4 12 2 5 1.0</_><_>4 12 2 5 1.0</_></rects></_>
<_><rects><_>11 8 2 6 -1.0</_><_>11 12 2 6 1.0</_></rects></_>
<_><rects><_>1 0 1 1 -6.0</_><_>0 0 1 1 3.0</_><_>2 0 3 1 1.0</_></rects></_>
<_><rects><_>2 6 6 9 -2.0</_><_>2 9 6 3 3.0</_><_>2 9 6 3 3.0</_></rects></_>
<_><rects><_>2 4 6 8 -1.0</_><_>5 7 3 4 2.0</_><_>2 5 3 4 2.0</_></rects></_>
<_><rects><_>10 13 2 1 -2.0</_><_>10 12 2 1 1.0</_><_>9 12 2 1 1.0</_></rects></_>
<_><rects><_>6 7 1 2 -1.0</_><_>5 8 1 1 2.0</_></rects></_>
<_><rects><_>6 11 1 3 -1.0</_><_>7 14 1 3 1.0</_></rects></_>
<_><rects><_>5 15 3 4 -1.0</_><_>6 12 3 2 2.0</_></rects></_>
<_><rects><_>4 3 7 4 -1.0</_><_>3 3 7 4 1.0</_></rects></_>
<_><rects><_>3 6 10 12 -1.0</_><_>4 6 5 6 2.0</_><_>8 13 5 6 2.0</_></rects></_>
<_><rects><_>10 11 4 2 -1.0</_><_>12 11 2 1 2.0</_><_>10 12 2 1 2.0</_></rects></_>
<_><rects><_>5 2 6 6 -1.0</_><_>5 2 3 3 2.0</_><_>8 5 3 3 2.0</_></rects></_>
<_><rects><_>10 9 3 1 -2.0</_><_>10 8 3 1 1.0</_><_>11 10 3 1 1.0</_></rects></_>
<_><rects><_>0 3 8 16 -1.0</_><_>4 5 4 8 2.0</_><_>1 12 4 8 2.0</_></rects></_>
<_><rects><_>16 10 1 3 -1.0</_><_>16 11 1 1 3.0</_></rects></_>
<_><rects><_>7 3 4 4 -1.0</_><_>9 3 2 4 2.0</_></rects></_>
<_><rects><_>9 1 9 8 -1.0</_><_>7 4 9 8 1.0</_></rects></_>
<_><rects><_>1 1 2 18 -1.0</_><_>0 10 2 9 2.0</_></rects></_>
<_><rects><_>1 11 3 3 -1.0</_><_>2 12 1 1 9.0</_></rects></_>
<_><rects><_>16 18 3 2 -1.0</_><_>17 18 3 2 1.0</_></rects></_>
<_><rects><_>15 3 1 1 -4.0</_><_>15 2 2 1 1.0</_><_>14 4 1 1 2.0</_></rects></_>
<_><rects><_>6 8 12 3 -8.0</_><_>5 9 8 2 9.0</_><_>6 5 8 2 9.0</_></rects></_>
<_><rects><_>13 13 5 6 -2.0</_><_>12 12 5 6 1.0</_><_>12 15 5 3 2.0</_></rects></_>
<_><rects><_>8 11 2 3 -1.0</_><_>7 17 3 1 2.0</_></rects></_>
<_><rects><_>4 1 8 12 -1.0</_><_>4 1 4 6 2.0</_><_>8 7 4 6 2.0</_></rects></_>
<_><rects><_>7 9 2 9 -1.0</_><_>7 12 2 3 3.0</_></rects></_>
<_><rects><_>10 14 1 2 -2.0</_><_>9 14 1 2 1.0</_><_>11 14 1 2 1.0</_></rects></_>
<_><rects><_>1 2 3 2 -2.0</_><_>2 2 1 2 3.0</_><_>2 2 1 2 3.0</_></rects></_>
<_><rects><_>5 12 1 6 -4.0</_><_>4 13 1 2 6.0</_><_>5 12 1 4 3.0</_></rects></_>
<_><rects><_>18 7 2 8 -1.0</_><_>18 7 1 4 2.0</_><_>19 11 1 4 2.0</_></rects></_>
<_><rects><_>6 8 4 4 -2.0</_><_>9 8 2 4 2.0</_><_>11 9 4 4 1.0</_></rects></_>
<_><rects><_>19 10 1 2 -1.0</_><_>18 8 1 2 1.0</_></rects></_>
<_><rects><_>11 13 1 2 -1.0</_><_>13 15 1 2 1.0</_></rects></_>
<_><rects><_>14 17 5 3 -2.0</_><_>13 18 5 1 3.0</_><_>15 18 5 1 3.0</_></rects></_>
<_><rects><_>4 11 8 2 -1.0</_><_>5 10 8 1 2.0</_></rects></_>
<_><rects><_>13 5 2 1 -2.0</_><_>13 4 2 1 1.0</_><_>13 6 2 1 1.0</_></rects></_>
<_><rects><_>15 3 4 15 -1.0</_><_>15 7 4 5 3.0</_></rects></_>
<_><rects><_>6 3 3 1 -1.0</_><_>6 2 3 1 1.0</_></rects></_>
<_><rects><_>0 11 3 3 -2.0</_><_>0 12 3 1 3.0</_><_>0 12 3 1 3.0</_></rects></_>
<_><rects><_>11 7 4 3 -4.0</_><_>15 7 4 3 2.0</_><_>15 6 4 6 1.0</_></rects></_>
<_><rects><_>3 9 1 1 -4.0</_><_>1 9 1 2 1.0</_><_>4 9 2 1 1.0</_></rects></_>
<_><rects><_>13 0 1 4 -2.0</_><_>13 1 1 4 1.0</_><_>14 0 1 4 1.0</_></rects></_>
<_><rects><_>12 10 8 1 -1.0</_><_>16 9 4 1 2.0</_></rects></_>
<_><rects><_>14 3 2 6 -1.0</_><_>14 3 2 3 1.0</_><_>16 6 2 3 1.0</_></rects></_>
<_><rects><_>1 0 1 2 -1.0</_><_>0 2 1 2 1.0</_></rects></_>
<_><rects><_>13 10 3 2 -1.0</_><_>13 10 3 1 2.0</_></rects></_>
<_><rects><_>18 10 2 10 -1.0</_><_>19 8 1 5 2.0</_><_>18 13 1 5 2.0</_></rects></_>
<_><rects><_>5 4 2 1 -4.0</_><_>5 3 2 1 2.0</_><_>5 4 2 2 1.0</_></rects></_>
<_><rects><_>2 3 7 2 -4.0</_><_>3 2 7 2 2.0</_><_>2 6 7 4 1.0</_></rects></_>
<_><rects><_>6 1 4 1 -1.0</_><_>7 1 2 1 2.0</_></rects></_>
<_><rects><_>17 0 2 8 -1.0</_><_>17 0 1 4 2.0</_><_>18 3 1 4 2.0</_></rects></_>
<_><rects><_>14 9 3 3 -2.0</_><_>15 9 1 3 3.0</_><_>15 9 1 3 3.0</_></rects></_>
<_><rects><_>1 16 4 2 -2.0</_><_>3 17 2 1 4.0</_><_>1 17 4 2 1.0</_></rects></_>
<_><rects><_>5 13 2 4 -1.0</_><_>5 14 1 2 2.0</_><_>6 15 1 2 2.0</_></rects></_>
<_><rects><_>10 11 2 3 -1.0</_><_>10 12 2 1 3.0</_></rects></_>
<_><rects><_>3 4 3 6 -1.0</_><_>3 7 3 2 3.0</_></rects></_>
<_><rects><_>3 5 4 3 -1.0</_><_>3 6 4 1 3.0</_></rects></_>
<_><rects><_>3 5 8 3 -2.0</_><_>3 6 8 1 3.0</_><_>3 6 8 1 3.0</_></rects></_>
<_><rects><_>15 10 2 1 -1.0</_><_>16 11 2 1 1.0</_></rects></_>
<_><rects><_>1 14 3 3 -1.0</_><_>1 15 3 1 3.0</_></rects></_>
<_><rects><_>11 14 2 2 -1.0</_><_>12 15 1 1 2.0</_><_>11 14 1 1 2.0</_></rects></_>
<_><rects><_>4 13 1 4 -2.0</_><_>2 14 1 4 1.0</_><_>6 12 1 4 1.0</_></rects></_>
<_><rects><_>17 9 1 1 -2.0</_><_>17 8 1 1 1.0</_><_>17 10 1 1 1.0</_></rects></_>
<_><rects><_>16 16 3 2 -4.0</_><_>16 17 1 1 12.0</_><_>17 17 2 2 3.0</_></rects></_>
<_><rects><_>17 2 2 8 -1.0</_><_>17 0 1 4 2.0</_><_>19 3 1 4 2.0</_></rects></_>
<_><rects><_>4 15 4 2 -1.0</_><_>4 15 2 1 2.0</_><_>6 16 2 1 2.0</_></rects></_>
<_><rects><_>6 14 2 2 -1.0</_><_>6 14 1 1 2.0</_><_>7 15 1 1 2.0</_></rects></_>
<_><rects><_>3 10 1 6 -1.0</_><_>4 8 1 6 1.0</_></rects></_>
<_><rects><_>6 15 4 2 -1.0</_><_>6 15 2 1 2.0</_><_>7 16 2 1 2.0</_></rects></_>
<_><rects><_>5 19 4 1 -2.0</_><_>1 18 4 2 1.0</_></rects></_>
<_><rects><_>1 1 6 6 -1.0</_><_>3 1 2 6 3.0</_></rects></_>
<_><rects><_>0 1 1 2 -1.0</_><_>1 2 1 1 2.0</_></rects></_>
<_><rects><_>7 10 4 2 -1.0</_><_>8 10 1 2 2.0</_><_>9 10 1 2 2.0</_></rects></_>
<_><rects><_>0 0 9 1 -1.0</_><_>3 0 3 1 3.0</_></rects></_>
<_><rects><_>18 15 2 4 -1.0</_><_>18 15 1 2 2.0</_><_>19 17 1 2 2.0</_></rects></_>
<_><rects><_>10 4 4 2 -1.0</_><_>10 4 2 1 2.0</_><_>12 5 2 1 2.0</_></rects></_>
<_><rects><_>16 3 3 15 -1.0</_><_>17 14 3 5 3.0</_></rects></_>
<_><rects><_>6 2 12 2 -4.0</_><_>12 2 4 2 6.0</_><_>10 0 8 2 3.0</_></rects></_>
<_><rects><_>5 6 1 3 -2.0</_><_>5 7 1 1 3.0</_><_>5 7 1 1 3.0</_></rects></_>
<_><rects><_>9 12 2 8 -1.0</_><_>9 12 1 4 2.0</_><_>10 16 1 4 2.0</_></rects></_>
<_><rects><_>12 1 4 4 -3.0</_><_>12 1 4 3 2.0</_><_>12 2 4 2 3.0</_></rects></_>
<_><rects><_>14 5 2 2 -1.0</_><_>14 8 2 2 1.0</_></rects></_>
<_><rects><_>16 12 2 6 -1.0</_><_>17 13 2 2 3.0</_></rects></_>
<_><rects><_>12 14 2 2 -1.0</_><_>12 14 1 1 2.0</_><_>13 15 1 1 2.0</_></rects></_>
<_><rects><_>4 1 1 7 -2.0</_><_>3 2 1 7 1.0</_><_>5 1 1 7 1.0</_></rects></_>
<_><rects><_>6 18 1 1 -2.0</_><_>5 18 1 2 1.0</_></rects></_>
<_><rects><_>1 0 1 4 -1.0</_><_>2 2 1 2 2.0</_></rects></_>
<_><rects><_>13 6 3 1 -2.0</_><_>13 6 3 1 1.0</_><_>13 5 3 1 1.0</_></rects></_>
<_><rects><_>0 4 8 14 -1.0</_><_>0 4 4 7 2.0</_><_>4 11 4 7 2.0</_></rects></_>
<_><rects><_>3 12 3 2 -1.0</_><_>3 13 3 1 2.0</_></rects></_>
<_><rects><_>6 9 6 8 -2.0</_><_>11 9 6 8 1.0</_><_>0 9 6 8 1.0</_></rects></_>
<_><rects><_>2 13 1 2 -1.0</_><_>3 9 1 2 1.0</_></rects></_>
<_><rects><_>7 1 2 2 -1.0</_><_>7 1 2 1 2.0</_></rects></_>
<_><rects><_>5 14 2 4 -1.0</_><_>5 14 1 2 2.0</_><_>6 16 1 2 2.0</_></rects></_>
<_><rects><_>3 5 14 2 -1.0</_><_>10 4 7 2 1.0</_><_>10 5 7 2 1.0</_></rects></_>
<_><rects><_>16 11 1 1 -1.0</_><_>15 12 1 1 1.0</_></rects></_>
<_><rects><_>10 7 8 4 -1.0</_><_>12 8 4 4 1.0</_><_>12 7 4 4 1.0</_></rects></_>
<_><rects><_>11 15 2 3 -1.0</_><_>13 12 2 1 3.0</_></rects></_>
<_><rects><_>8 3 6 2 -1.0</_><_>8 3 3 1 2.0</_><_>11 4 3 1 2.0</_></rects></_>
<_><rects><_>1 0 15 3 -1.0</_><_>6 0 5 1 9.0</_></rects></_>
<_><rects><_>5 5 2 4 -1.0</_><_>5 5 1 2 2.0</_><_>6 8 2 2 1.0</_></rects></_>
<_><rects><_>15 15 2 1 -8.0</_><_>15 16 4 2 1.0</_><_>13 17 2 1 4.0</_></rects></_>
<_><rects><_>10 3 3 2 -1.0</_><_>11 3 1 2 3.0</_></rects></_>
<_><rects><_>15 8 3 6 -4.0</_><_>15 9 1 6 6.0</_><_>14 8 2 6 3.0</_></rects></_>
<_><rects><_>13 5 1 3 -1.0</_><_>13 6 1 1 3.0</_></rects></_>
<_><rects><_>12 4 4 1 -2.0</_><_>12 3 4 1 1.0</_><_>12 5 4 1 1.0</_></rects></_>
<_><rects><_>4 6 16 10 -1.0</_><_>8 5 8 10 2.0</_></rects></_>
<_><rects><_>4 4 4 2 -1.0</_><_>5 4 1 2 4.0</_></rects></_>
<_><rects><_>6 0 12 18 -1.0</_><_>8 0 6 18 1.0</_><_>10 0 6 9 2.0</_></rects></_>
<_><rects><_>5 4 2 8 -1.0</_><_>5 7 2 2 4.0</_></rects></_>
<_><rects><_>5 5 4 2 -1.0</_><_>6 5 2 2 2.0</_></rects></_>
<_><rects><_>11 12 2 3 -1.0</_><_>11 10 1 3 2.0</_></rects></_>
<_><rects><_>4 11 8 5 -2.0</_><_>7 12 4 5 2.0</_><_>4 8 4 10 1.0</_></rects></_>
<_><rects><_>13 4 1 1 -4.0</_><_>12 4 1 2 1.0</_><_>14 4 1 1 2.0</_></rects></_>
<_><rects><_>13 4 1 1 -4.0</_><_>11 4 1 2 1.0</_><_>14 4 1 1 2.0</_></rects></_>
<_><rects><_>4 6 10 2 -1.0</_><_>10 7 5 1 2.0</_><_>5 7 5 1 2.0</_></rects></_>
<_><rects><_>1 13 4 5 -1.0</_><_>3 11 2 5 2.0</_></rects></_>
<_><rects><_>6 12 2 4 -1.0</_><_>8 12 2 4 1.0</_></rects></_>
<_><rects><_>4 15 2 3 -1.0</_><_>4 16 2 1 3.0</_></rects></_>
<_><rects><_>9 3 4 2 -1.0</_><_>11 4 2 1 4.0</_></rects></_>
<_><rects><_>9 0 4 1 -1.0</_><_>12 0 4 1 1.0</_></rects></_>
<_><rects><_>2 1 3 8 -1.0</_><_>3 6 1 2 12.0</_></rects></_>
<_><rects><_>5 0 1 2 -2.0</_><_>4 1 2 2 1.0</_></rects></_>
<_><rects><_>4 16 3 2 -1.0</_><_>5 16 1 2 3.0</_></rects></_>
<_><rects><_>3 1 2 1 -1.0</_><_>3 2 1 1 2.0</_></rects></_>
<_><rects><_>14 6 2 8 -1.0</_><_>14 6 1 4 2.0</_><_>16 10 2 4 1.0</_></rects></_>
<_><rects><_>2 14 12 2 -1.0</_><_>2 15 12 1 1.0</_><_>8 17 6 1 2.0</_></rects></_>
<_><rects><_>5 1 3 5 -2.0</_><_>2 2 3 5 1.0</_><_>8 1 3 5 1.0</_></rects></_>
<_><rects><_>11 14 1 6 -2.0</_><_>10 14 1 6 1.0</_><_>12 14 1 6 1.0</_></rects></_>
<_><rects><_>4 0 2 5 -2.0</_><_>2 5 4 5 1.0</_></rects></_>
<_><rects><_>15 0 4 4 -1.0</_><_>16 0 2 2 2.0</_><_>17 2 2 2 2.0</_></rects></_>
<_><rects><_>11 7 1 3 -4.0</_><_>10 7 1 6 1.0</_><_>12 6 1 3 2.0</_></rects></_>
<_><rects><_>6 1 3 8 -3.0</_><_>6 4 3 4 3.0</_><_>6 2 3 6 2.0</_></rects></_>
<_><rects><_>9 2 1 3 -1.0</_><_>8 3 1 1 3.0</_></rects></_>
<_><rects><_>0 12 2 4 -1.0</_><_>1 12 1 2 2.0</_><_>0 18 1 2 2.0</_></rects></_>
<_><rects><_>6 5 2 2 -1.0</_><_>7 4 1 2 1.0</_><_>6 6 1 1 2.0</_></rects></_>
<_><rects><_>11 12 3 3 -1.0</_><_>12 9 1 3 3.0</_></rects></_>
<_><rects><_>9 5 3 3 -1.0</_><_>9 6 3 1 3.0</_></rects></_>
<_><rects><_>14 17 4 3 -2.0</_><_>14 16 2 2 3.0</_><_>16 19 2 1 6.0</_></rects></_>
<_><rects><_>8 7 6 3 -4.0</_><_>13 10 6 3 2.0</_><_>1 9 6 6 1.0</_></rects></_>
<_><rects><_>4 5 6 9 -1.0</_><_>4 7 6 3 3.0</_></rects></_>
<_><rects><_>5 11 4 2 -3.0</_><_>5 11 2 3 4.0</_></rects></_>
<_><rects><_>9 5 2 3 -2.0</_><_>9 6 2 1 3.0</_><_>9 6 2 1 3.0</_></rects></_>
<_><rects><_>5 5 1 3 -2.0</_><_>3 5 1 3 1.0</_><_>6 5 1 3 1.0</_></rects></_>
<_><rects><_>3 0 6 6 -1.0</_><_>6 2 2 2 9.0</_></rects></_>
<_><rects><_>13 14 2 2 -1.0</_><_>13 14 1 1 2.0</_><_>14 15 1 1 2.0</_></rects></_>
<_><rects><_>4 16 4 4 -1.0</_><_>4 16 2 2 2.0</_><_>6 18 2 2 2.0</_></rects></_>
<_><rects><_>17 6 1 1 -2.0</_><_>17 8 1 1 1.0</_><_>16 8 1 1 1.0</_></rects></_>
<_><rects><_>13 6 3 4 -1.0</_><_>13 6 1 2 3.0</_><_>14 10 1 2 3.0</_></rects></_>
<_><rects><_>13 12 3 3 -4.0</_><_>13 13 3 1 6.0</_><_>13 13 3 2 3.0</_></rects></_>
<_><rects><_>1 4 16 4 -1.0</_><_>2 4 8 2 2.0</_><_>9 6 8 4 1.0</_></rects></_>
<_><rects><_>5 8 2 1 -1.0</_><_>5 9 2 1 1.0</_></rects></_>
<_><rects><_>5 4 3 4 -1.0</_><_>6 7 1 4 3.0</_></rects></_>
<_><rects><_>14 9 3 2 -1.0</_><_>15 9 1 2 3.0</_></rects></_>
<_><rects><_>0 10 4 4 -1.0</_><_>1 9 4 4 1.0</_></rects></_>
<_><rects><_>10 11 1 1 -2.0</_><_>10 10 1 1 1.0</_><_>11 12 1 1 1.0</_></rects></_>
<_><rects><_>12 19 2 1 -2.0</_><_>11 19 2 1 1.0</_><_>14 19 2 1 1.0</_></rects></_>
<_><rects><_>1 2 1 2 -2.0</_><_>0 4 1 2 1.0</_><_>0 4 1 2 1.0</_></rects></_>
<_><rects><_>13 7 2 6 -1.0</_><_>12 7 1 3 4.0</_></rects></_>
<_><rects><_>13 3 3 3 -1.0</_><_>13 4 3 1 3.0</_></rects></_>
<_><rects><_>13 8 1 2 -4.0</_><_>12 6 1 2 2.0</_><_>13 9 1 4 1.0</_></rects></_>
<_><rects><_>8 4 2 2 -1.0</_><_>8 4 1 1 4.0</_></rects></_>
<_><rects><_>10 7 1 1 -8.0</_><_>11 8 2 2 1.0</_><_>10 6 1 1 4.0</_></rects></_>
<_><rects><_>10 5 7 6 -1.0</_><_>10 7 7 2 3.0</_></rects></_>
<_><rects><_>5 2 4 1 -1.0</_><_>5 3 4 1 1.0</_></rects></_>
<_><rects><_>16 18 2 2 -1.0</_><_>16 19 1 1 4.0</_></rects></_>
<_><rects><_>12 4 5 3 -1.0</_><_>12 5 5 1 3.0</_></rects></_>
<_><rects><_>18 16 2 4 -1.0</_><_>19 16 1 2 2.0</_><_>18 18 1 2 2.0</_></rects></_>
<_><rects><_>4 11 16 4 -1.0</_><_>10 11 8 4 2.0</_></rects></_>
<_><rects><_>8 3 3 3 -1.0</_><_>9 4 1 1 9.0</_></rects></_>
<_><rects><_>6 12 2 2 -1.0</_><_>6 12 1 1 2.0</_><_>7 13 1 1 2.0</_></rects></_>
<_><rects><_>1 8 2 1 -2.0</_><_>1 6 2 1 1.0</_><_>1 6 2 1 1.0</_></rects></_>
<_><rects><_>3 6 5 3 -2.0</_><_>3 10 10 3 1.0</_></rects></_>
<_><rects><_>7 10 2 4 -2.0</_><_>7 8 2 4 1.0</_><_>7 16 1 4 2.0</_></rects></_>
<_><rects><_>7 8 5 5 -2.0</_><_>6 4 5 5 1.0</_><_>7 15 5 5 1.0</_></rects></_>
<_><rects><_>9 5 4 4 -1.0</_><_>10 5 2 4 2.0</_></rects></_>
<_><rects><_>0 15 1 2 -1.0</_><_>1 17 1 2 1.0</_></rects></_>
<_><rects><_>11 10 1 8 -2.0</_><_>10 13 2 4 1.0</_><_>11 13 2 4 1.0</_></rects></_>
<_><rects><_>8 0 9 12 -2.0</_><_>11 4 3 4 9.0</_><_>10 3 3 4 9.0</_></rects></_>
<_><rects><_>1 13 8 3 -1.0</_><_>2 14 4 3 2.0</_></rects></_>
<_><rects><_>11 3 2 8 -1.0</_><_>12 3 1 4 2.0</_><_>11 5 1 4 2.0</_></rects></_>
<_><rects><_>14 11 3 5 -1.0</_><_>11 10 3 5 1.0</_></rects></_>
<_><rects><_>19 9 1 2 -1.0</_><_>18 12 1 2 1.0</_></rects></_>
<_><rects><_>4 9 3 3 -6.0</_><_>1 10 9 3 1.0</_><_>10 7 3 3 3.0</_></rects></_>
<_><rects><_>6 14 2 6 -1.0</_><_>6 14 1 3 2.0</_><_>7 16 1 3 2.0</_></rects></_>
<_><rects><_>9 10 1 3 -2.0</_><_>9 11 1 1 3.0</_><_>9 11 1 1 3.0</_></rects></_>
<_><rects><_>12 10 4 2 -3.0</_><_>12 10 2 1 6.0</_><_>14 10 2 3 2.0</_></rects></_>
<_><rects><_>8 13 6 2 -1.0</_><_>8 13 3 1 2.0</_><_>11 13 3 2 1.0</_></rects></_>
<_><rects><_>7 15 7 3 -1.0</_><_>7 16 7 1 3.0</_></rects></_>
<_><rects><_>13 15 1 4 -1.0</_><_>13 16 1 2 2.0</_></rects></_>
<_><rects><_>14 13 2 4 -1.0</_><_>14 14 2 2 2.0</_></rects></_>
<_><rects><_>8 7 3 3 -1.0</_><_>8 8 3 1 3.0</_></rects></_>
<_><rects><_>12 12 4 1 -3.0</_><_>12 11 2 1 3.0</_><_>14 11 2 3 1.0</_></rects></_>
<_><rects><_>9 7 2 10 -1.0</_><_>9 12 2 5 2.0</_></rects></_>
<_><rects><_>7 15 6 2 -1.0</_><_>10 15 3 1 2.0</_><_>7 16 3 1 2.0</_></rects></_>
<_><rects><_>10 11 5 4 -2.0</_><_>13 11 5 8 1.0</_></rects></_>
<_><rects><_>8 17 2 3 -1.0</_><_>8 19 2 1 3.0</_></rects></_>
<_><rects><_>7 10 3 6 -1.0</_><_>8 12 1 3 6.0</_></rects></_>
<_><rects><_>9 0 4 1 -1.0</_><_>11 0 1 1 4.0</_></rects></_>
<_><rects><_>11 2 3 16 -1.0</_><_>12 6 1 4 12.0</_></rects></_>
<_><rects><_>13 10 7 3 -1.0</_><_>13 10 7 1 3.0</_></rects></_>
<_><rects><_>8 7 1 1 -2.0</_><_>9 7 1 1 1.0</_><_>7 7 1 1 1.0</_></rects></_>
<_><rects><_>8 3 5 6 -1.0</_><_>13 10 5 6 1.0</_></rects></_>
<_><rects><_>11 4 4 4 -1.0</_><_>11 5 4 2 2.0</_></rects></_>
<_><rects><_>8 6 2 6 -1.0</_><_>10 10 1 2 6.0</_></rects></_>
<_><rects><_>16 10 2 1 -1.0</_><_>17 9 1 1 2.0</_></rects></_>
<_><rects><_>9 3 3 1 -4.0</_><_>10 3 1 2 3.0</_><_>10 2 1 2 3.0</_></rects></_>
<_><rects><_>5 1 4 9 -1.0</_><_>7 5 2 3 3.0</_><_>6 5 2 3 3.0</_></rects></_>
<_><rects><_>11 2 2 3 -1.0</_><_>11 3 2 1 3.0</_></rects></_>
<_><rects><_>1 6 6 6 -1.0</_><_>0 6 3 3 2.0</_><_>4 9 3 3 2.0</_></rects></_>
<_><rects><_>2 10 18 4 -1.0</_><_>9 12 6 1 6.0</_><_>8 12 6 1 6.0</_></rects></_>
<_><rects><_>3 11 3 3 -1.0</_><_>4 9 3 3 1.0</_></rects></_>
<_><rects><_>11 3 9 3 -2.0</_><_>12 4 3 3 3.0</_><_>13 1 3 3 3.0</_></rects></_>
<_><rects><_>11 1 3 4 -4.0</_><_>11 0 2 4 3.0</_><_>12 0 1 4 6.0</_></rects></_>
<_><rects><_>8 5 2 6 -2.0</_><_>9 5 4 3 1.0</_><_>8 5 2 3 2.0</_></rects></_>
<_><rects><_>4 12 2 3 -1.0</_><_>4 12 1 3 2.0</_></rects></_>
<_><rects><_>5 9 1 4 -4.0</_><_>7 10 1 4 2.0</_><_>6 8 1 8 1.0</_></rects></_>
<_><rects><_>8 14 4 1 -1.0</_><_>9 14 2 1 2.0</_></rects></_>
<_><rects><_>2 11 4 4 -1.0</_><_>3 16 4 4 1.0</_></rects></_>
<_><rects><_>5 7 1 12 -1.0</_><_>7 8 1 6 1.0</_><_>3 10 1 3 2.0</_></rects></_>
<_><rects><_>11 12 9 8 -2.0</_><_>13 12 3 8 3.0</_><_>15 12 3 8 3.0</_></rects></_>
<_><rects><_>3 15 5 2 -1.0</_><_>4 17 5 1 2.0</_></rects></_>
<_><rects><_>0 17 3 1 -1.0</_><_>3 18 3 1 1.0</_></rects></_>
<_><rects><_>7 12 3 3 -2.0</_><_>8 13 1 1 9.0</_><_>8 12 1 1 9.0</_></rects></_>
<_><rects><_>12 9 2 1 -1.0</_><_>12 8 1 2 1.0</_></rects></_>
<_><rects><_>8 5 3 5 -1.0</_><_>9 5 1 5 3.0</_></rects></_>
<_><rects><_>11 5 2 7 -4.0</_><_>11 4 2 14 1.0</_><_>10 5 1 7 4.0</_></rects></_>
<_><rects><_>13 16 4 4 -1.0</_><_>15 16 2 2 2.0</_><_>13 18 2 2 2.0</_></rects></_>
<_><rects><_>6 13 6 6 -1.0</_><_>6 12 3 3 2.0</_><_>9 17 3 3 2.0</_></rects></_>
<_><rects><_>14 17 2 3 -2.0</_><_>14 18 2 1 3.0</_><_>14 18 2 1 3.0</_></rects></_>
<_><rects><_>0 16 2 4 -1.0</_><_>0 16 1 2 2.0</_><_>1 18 1 2 2.0</_></rects></_>
<_><rects><_>0 10 1 5 -1.0</_><_>1 15 1 5 1.0</_></rects></_>
<_><rects><_>13 7 3 2 -1.0</_><_>13 7 3 1 2.0</_></rects></_>
<_><rects><_>12 4 5 1 -2.0</_><_>12 3 5 1 1.0</_><_>12 5 5 1 1.0</_></rects></_>
<_><rects><_>14 6 2 1 -4.0</_><_>14 5 2 1 2.0</_><_>14 6 2 2 1.0</_></rects></_>
<_><rects><_>10 2 5 1 -4.0</_><_>10 0 5 1 2.0</_><_>11 6 5 2 1.0</_></rects></_>
<_><rects><_>1 3 1 1 -2.0</_><_>0 4 1 1 1.0</_><_>0 4 1 1 1.0</_></rects></_>
<_><rects><_>7 13 6 2 -1.0</_><_>7 13 3 1 2.0</_><_>10 14 3 1 2.0</_></rects></_>
<_><rects><_>2 0 1 6 -2.0</_><_>3 1 1 6 1.0</_><_>0 0 1 6 1.0</_></rects></_>
<_><rects><_>1 1 2 8 -1.0</_><_>0 1 2 4 1.0</_><_>2 5 1 4 2.0</_></rects></_>
<_><rects><_>0 8 15 1 -1.0</_><_>5 8 5 1 3.0</_></rects></_>
<_><rects><_>12 18 1 2 -2.0</_><_>12 18 2 1 1.0</_><_>11 19 2 1 1.0</_></rects></_>
<_><rects><_>8 17 2 3 -2.0</_><_>8 18 2 1 3.0</_><_>8 18 2 1 3.0</_></rects></_>
<_><rects><_>4 0 4 12 -1.0</_><_>5 0 1 12 2.0</_><_>5 0 1 12 2.0</_></rects></_>
<_><rects><_>6 15 3 3 -1.0</_><_>11 17 3 3 1.0</_></rects></_>
<_><rects><_>17 12 2 4 -1.0</_><_>17 14 2 1 4.0</_></rects></_>
<_><rects><_>11 13 4 2 -1.0</_><_>12 14 4 1 2.0</_></rects></_>
<_><rects><_>13 0 2 1 -2.0</_><_>14 2 4 1 1.0</_></rects></_>
<_><rects><_>9 4 4 3 -2.0</_><_>8 5 4 1 3.0</_><_>7 5 4 1 3.0</_></rects></_>
<_><rects><_>13 9 2 1 -1.0</_><_>14 10 1 1 1.0</_><_>13 10 1 1 1.0</_></rects></_>
<_><rects><_>1 16 6 2 -1.0</_><_>9 17 6 2 1.0</_></rects></_>
<_><rects><_>7 17 4 3 -1.0</_><_>13 16 2 3 2.0</_></rects></_>
<_><rects><_>3 5 2 8 -1.0</_><_>3 5 1 4 2.0</_><_>4 9 1 4 2.0</_></rects></_>
<_><rects><_>11 8 4 2 -1.0</_><_>14 14 4 2 1.0</_></rects></_>
<_><rects><_>5 14 1 4 -1.0</_><_>5 15 1 2 2.0</_></rects></_>
<_><rects><_>7 13 2 1 -1.0</_><_>8 12 1 1 2.0</_></rects></_>
<_><rects><_>6 13 4 3 -1.0</_><_>6 13 2 1 3.0</_><_>8 14 2 1 3.0</_></rects></_>
<_><rects><_>10 15 1 3 -2.0</_><_>10 16 1 1 3.0</_><_>10 16 1 1 3.0</_></rects></_>
<_><rects><_>13 16 1 2 -1.0</_><_>13 16 2 1 1.0</_></rects></_>
<_><rects><_>10 13 2 3 -2.0</_><_>10 14 2 1 3.0</_><_>10 14 2 1 3.0</_></rects></_>
<_><rects><_>12 18 1 2 -1.0</_><_>12 18 2 1 1.0</_></rects></_>
<_><rects><_>10 7 6 6 -1.0</_><_>17 11 2 2 9.0</_></rects></_>
<_><rects><_>8 3 3 3 -1.0</_><_>8 4 3 1 3.0</_></rects></_>
<_><rects><_>7 5 4 8 -1.0</_><_>8 5 2 8 1.0</_><_>8 5 2 8 1.0</_></rects></_>
<_><rects><_>12 8 1 6 -1.0</_><_>12 8 1 2 3.0</_></rects></_>
<_><rects><_>7 6 12 10 -1.0</_><_>8 5 6 10 2.0</_></rects></_>
<_><rects><_>12 14 1 4 -2.0</_><_>11 10 1 4 1.0</_><_>13 14 1 4 1.0</_></rects></_>
<_><rects><_>13 7 3 3 -1.0</_><_>12 10 3 3 1.0</_></rects></_>
<_><rects><_>2 7 14 8 -1.0</_><_>2 7 7 4 2.0</_><_>9 12 7 4 2.0</_></rects></_>
<_><rects><_>2 16 1 2 -2.0</_><_>2 17 2 2 1.0</_></rects></_>
<_><rects><_>16 3 4 5 -1.0</_><_>18 3 1 5 4.0</_></rects></_>
<_><rects><_>15 1 5 10 -1.0</_><_>10 8 10 5 1.0</_></rects></_>
<_><rects><_>3 16 2 1 -1.0</_><_>4 17 1 1 2.0</_></rects></_>
<_><rects><_>6 1 6 7 -2.0</_><_>12 0 6 7 1.0</_><_>11 3 6 7 1.0</_></rects></_>
<_><rects><_>13 4 6 6 -1.0</_><_>16 4 2 6 3.0</_></rects></_>
<_><rects><_>10 15 4 2 -1.0</_><_>12 15 2 1 2.0</_><_>10 16 2 1 2.0</_></rects></_>
<_><rects><_>11 8 3 2 -2.0</_><_>11 7 1 2 3.0</_><_>14 8 1 2 3.0</_></rects></_>
<_><rects><_>0 5 8 2 -1.0</_><_>4 5 4 2 2.0</_></rects></_>
<_><rects><_>14 12 1 4 -2.0</_><_>15 11 1 4 1.0</_><_>15 12 1 4 1.0</_></rects></_>
<_><rects><_>14 3 2 1 -2.0</_><_>14 2 2 1 1.0</_><_>15 4 2 1 1.0</_></rects></_>
<_><rects><_>1 9 7 8 -2.0</_><_>7 11 7 4 2.0</_><_>7 5 7 8 1.0</_></rects></_>
<_><rects><_>2 10 18 3 -1.0</_><_>8 10 6 3 3.0</_></rects></_>
<_><rects><_>13 2 2 2 -1.0</_><_>15 2 1 2 2.0</_></rects></_>
<_><rects><_>13 7 4 1 -2.0</_><_>13 6 4 1 1.0</_><_>13 6 4 1 1.0</_></rects></_>
<_><rects><_>10 4 2 2 -1.0</_><_>9 5 2 1 2.0</_></rects></_>
<_><rects><_>14 7 3 3 -8.0</_><_>14 6 2 6 3.0</_><_>15 8 2 3 6.0</_></rects></_>
<_><rects><_>9 5 1 3 -2.0</_><_>9 7 1 1 3.0</_><_>9 5 1 1 3.0</_></rects></_>
<_><rects><_>5 17 4 3 -1.0</_><_>5 18 2 1 3.0</_><_>7 19 2 1 3.0</_></rects></_>
<_><rects><_>2 10 16 10 -1.0</_><_>10 10 8 5 2.0</_><_>2 15 8 5 2.0</_></rects></_>
<_><rects><_>6 11 2 2 -1.0</_><_>6 18 1 2 2.0</_></rects></_>
<_><rects><_>1 0 7 1 -1.0</_><_>7 1 7 1 1.0</_></rects></_>
<_><rects><_>2 9 3 4 -4.0</_><_>2 13 3 4 2.0</_><_>1 10 3 8 1.0</_></rects></_>
<_><rects><_>12 9 4 4 -1.0</_><_>12 11 4 1 4.0</_></rects></_>
<_><rects><_>15 0 1 3 -2.0</_><_>16 2 1 3 1.0</_><_>16 1 1 3 1.0</_></rects></_>
<_><rects><_>9 16 4 1 -1.0</_><_>11 16 2 1 2.0</_></rects></_>
<_><rects><_>16 10 1 1 -2.0</_><_>18 9 1 1 1.0</_><_>15 10 1 1 1.0</_></rects></_>
<_><rects><_>16 0 3 6 -1.0</_><_>16 0 1 3 3.0</_><_>17 3 1 3 3.0</_></rects></_>
<_><rects><_>14 6 4 6 -1.0</_><_>15 6 2 3 4.0</_></rects></_>
<_><rects><_>12 2 4 3 -1.0</_><_>12 3 4 1 3.0</_></rects></_>
<_><rects><_>4 17 2 1 -1.0</_><_>4 16 1 1 2.0</_></rects></_>
<_><rects><_>10 11 1 3 -2.0</_><_>10 13 1 1 3.0</_><_>10 11 1 1 3.0</_></rects></_>
<_><rects><_>3 2 4 11 -1.0</_><_>4 2 2 11 1.0</_><_>4 2 1 11 2.0</_></rects></_>
<_><rects><_>17 0 1 2 -1.0</_><_>18 2 1 2 1.0</_></rects></_>
<_><rects><_>18 6 2 4 -1.0</_><_>18 9 1 2 4.0</_></rects></_>
<_><rects><_>12 0 4 3 -1.0</_><_>12 0 1 1 6.0</_><_>15 0 1 1 6.0</_></rects></_>
<_><rects><_>16 11 4 6 -1.0</_><_>16 12 2 3 2.0</_><_>18 15 2 3 2.0</_></rects></_>
<_><rects><_>3 7 2 2 -1.0</_><_>4 7 1 1 4.0</_></rects></_>
<_><rects><_>16 16 3 4 -1.0</_><_>17 18 3 2 2.0</_></rects></_>
<_><rects><_>7 0 7 3 -2.0</_><_>8 2 7 3 1.0</_><_>6 3 7 3 1.0</_></rects></_>
<_><rects><_>5 0 11 16 -1.0</_><_>5 4 11 8 2.0</_></rects></_>
<_><rects><_>5 5 3 5 -1.0</_><_>6 5 1 5 3.0</_></rects></_>
<_><rects><_>6 7 2 2 -1.0</_><_>5 7 2 1 1.0</_><_>8 6 2 1 1.0</_></rects></_>
<_><rects><_>10 5 3 2 -2.0</_><_>11 5 1 2 3.0</_><_>11 5 1 2 3.0</_></rects></_>
<_><rects><_>3 6 1 6 -1.0</_><_>3 10 2 3 1.0</_></rects></_>
<_><rects><_>19 15 1 2 -2.0</_><_>18 16 2 2 1.0</_></rects></_>
<_><rects><_>12 4 2 1 -1.0</_><_>13 4 1 2 1.0</_></rects></_>
<_><rects><_>0 1 12 6 -1.0</_><_>7 0 6 6 1.0</_><_>8 2 6 6 1.0</_></rects></_>
<_><rects><_>4 7 2 1 -1.0</_><_>4 7 1 1 2.0</_></rects></_>
<_><rects><_>10 3 4 4 -1.0</_><_>10 4 4 2 1.0</_><_>9 4 4 2 1.0</_></rects></_>
<_><rects><_>10 6 1 5 -1.0</_><_>12 7 1 5 1.0</_></rects></_>
<_><rects><_>9 6 3 1 -2.0</_><_>10 7 3 1 1.0</_><_>9 5 3 1 1.0</_></rects></_>
<_><rects><_>8 4 9 2 -1.0</_><_>10 5 3 1 6.0</_></rects></_>
<_><rects><_>15 11 4 4 -1.0</_><_>15 10 2 2 2.0</_><_>18 12 2 2 2.0</_></rects></_>
<_><rects><_>16 8 2 3 -2.0</_><_>16 9 2 1 3.0</_><_>16 9 2 1 3.0</_></rects></_>
<_><rects><_>6 6 6 2 -1.0</_><_>8 6 2 2 3.0</_></rects></_>
<_><rects><_>4 8 1 4 -1.0</_><_>4 12 1 2 1.0</_><_>3 12 1 2 1.0</_></rects></_>
<_><rects><_>8 4 3 3 -2.0</_><_>7 5 3 1 3.0</_><_>8 5 3 1 3.0</_></rects></_>
<_><rects><_>10 1 8 1 -2.0</_><_>9 0 8 1 1.0</_><_>10 2 8 1 1.0</_></rects></_>
<_><rects><_>8 4 6 16 -1.0</_><_>8 11 6 8 1.0</_><_>8 11 6 8 1.0</_></rects></_>
<_><rects><_>4 9 1 1 -1.0</_><_>3 11 1 1 1.0</_></rects></_>
<_><rects><_>2 11 18 4 -1.0</_><_>11 12 9 4 2.0</_></rects></_>
<_><rects><_>11 8 1 5 -2.0</_><_>10 8 1 5 1.0</_><_>12 8 1 5 1.0</_></rects></_>
<_><rects><_>1 11 4 1 -2.0</_><_>1 10 4 1 1.0</_><_>2 10 4 1 1.0</_></rects></_>
<_><rects><_>1 9 2 2 -1.0</_><_>3 9 2 2 1.0</_></rects></_>
<_><rects><_>1 9 3 3 -2.0</_><_>1 10 3 1 3.0</_><_>1 10 3 1 3.0</_></rects></_>
<_><rects><_>8 4 2 5 -1.0</_><_>9 4 1 5 2.0</_></rects></_>
<_><rects><_>7 9 1 2 -2.0</_><_>6 9 1 2 1.0</_><_>8 9 1 2 1.0</_></rects></_>
<_><rects><_>7 9 1 1 -1.0</_><_>8 8 1 1 1.0</_></rects></_>
<_><rects><_>5 3 1 3 -1.0</_><_>5 4 1 1 3.0</_></rects></_>
<_><rects><_>2 2 5 3 -1.0</_><_>2 3 5 1 3.0</_></rects></_>
<_><rects><_>8 1 6 9 -1.0</_><_>10 1 2 9 3.0</_></rects></_>
<_><rects><_>5 17 2 1 -2.0</_><_>4 15 2 2 1.0</_></rects></_>
<_><rects><_>18 6 2 10 -1.0</_><_>18 6 1 5 2.0</_><_>19 11 1 5 2.0</_></rects></_>
<_><rects><_>2 11 4 6 -1.0</_><_>3 13 2 3 2.0</_><_>0 13 2 6 1.0</_></rects></_>
<_><rects><_>1 7 8 2 -1.0</_><_>1 6 4 1 4.0</_></rects></_>
<_><rects><_>7 13 1 2 -1.0</_><_>7 14 1 1 2.0</_></rects></_>
<_><rects><_>7 13 8 3 -1.0</_><_>7 14 8 1 3.0</_></rects></_>
<_><rects><_>5 16 1 1 -4.0</_><_>6 17 1 1 2.0</_><_>4 17 2 1 1.0</_></rects></_>
<_><rects><_>4 15 1 3 -4.0</_><_>4 16 1 2 3.0</_><_>4 16 1 1 6.0</_></rects></_>
<_><rects><_>3 2 10 18 -1.0</_><_>3 1 5 9 2.0</_><_>8 11 5 9 2.0</_></rects></_>
<_><rects><_>18 17 2 1 -1.0</_><_>17 18 2 1 1.0</_></rects></_>
<_><rects><_>15 16 4 3 -1.0</_><_>16 16 4 3 1.0</_></rects></_>
<_><rects><_>16 15 4 4 -1.0</_><_>16 17 4 2 2.0</_></rects></_>
<_><rects><_>10 14 2 1 -2.0</_><_>10 13 2 1 1.0</_><_>10 15 2 1 1.0</_></rects></_>
<_><rects><_>8 19 9 1 -2.0</_><_>16 19 3 1 3.0</_><_>14 19 3 1 3.0</_></rects></_>
<_><rects><_>9 7 3 2 -1.0</_><_>10 7 1 2 3.0</_></rects></_>
<_><rects><_>14 12 2 8 -1.0</_><_>14 12 1 4 2.0</_><_>15 16 1 4 2.0</_></rects></_>
<_><rects><_>17 10 1 1 -1.0</_><_>18 11 1 1 1.0</_></rects></_>
<_><rects><_>14 4 3 4 -1.0</_><_>12 5 3 1 2.0</_><_>12 5 3 1 2.0</_></rects></_>
<_><rects><_>11 8 3 8 -2.0</_><_>12 10 1 8 3.0</_><_>12 9 1 8 3.0</_></rects></_>
<_><rects><_>4 6 2 6 -1.0</_><_>3 6 2 3 1.0</_><_>5 9 1 3 2.0</_></rects></_>
<_><rects><_>0 12 6 8 -1.0</_><_>0 12 3 4 2.0</_><_>3 15 3 4 2.0</_></rects></_>
<_><rects><_>13 15 3 1 -1.0</_><_>14 15 1 1 3.0</_></rects></_>
<_><rects><_>15 15 1 3 -4.0</_><_>15 16 1 2 3.0</_><_>15 16 1 1 6.0</_></rects></_>
<_><rects><_>9 14 1 1 -2.0</_><_>9 13 1 1 1.0</_><_>9 15 1 1 1.0</_></rects></_>
<_><rects><_>5 1 3 6 -2.0</_><_>2 3 6 2 3.0</_></rects></_>
<_><rects><_>10 10 2 9 -1.0</_><_>10 13 2 3 3.0</_></rects></_>
<_><rects><_>1 0 8 3 -1.0</_><_>3 0 4 3 1.0</_><_>3 0 4 3 1.0</_></rects></_>
<_><rects><_>3 6 3 8 -1.0</_><_>5 15 3 4 2.0</_></rects></_>
<_><rects><_>1 10 3 9 -1.0</_><_>0 10 1 9 3.0</_></rects></_>
<_><rects><_>4 0 3 4 -8.0</_><_>5 2 3 8 2.0</_><_>2 8 6 8 1.0</_></rects></_>
<_><rects><_>4 1 2 2 -1.0</_><_>5 2 2 2 1.0</_></rects></_>
<_><rects><_>4 2 4 12 -2.0</_><_>5 7 4 4 3.0</_><_>4 8 4 4 3.0</_></rects></_>
<_><rects><_>12 4 2 1 -1.0</_><_>12 4 1 2 1.0</_></rects></_>
<_><rects><_>6 4 1 1 -1.0</_><_>7 6 1 1 1.0</_></rects></_>
<_><rects><_>9 3 2 4 -1.0</_><_>8 5 2 1 4.0</_></rects></_>
<_><rects><_>5 4 3 2 -4.0</_><_>5 4 2 2 3.0</_><_>6 4 1 2 6.0</_></rects></_>
<_><rects><_>9 6 3 3 -2.0</_><_>10 6 1 3 3.0</_><_>10 8 1 3 3.0</_></rects></_>
<_><rects><_>10 2 8 8 -1.0</_><_>8 11 4 8 2.0</_></rects></_>
<_><rects><_>9 4 4 1 -1.0</_><_>10 5 2 1 1.0</_><_>10 4 1 1 2.0</_></rects></_>
<_><rects><_>10 12 4 2 -1.0</_><_>12 12 2 1 2.0</_><_>10 13 2 1 2.0</_></rects></_>
<_><rects><_>1 4 7 4 -1.0</_><_>2 5 7 2 1.0</_><_>2 7 7 2 1.0</_></rects></_>
<_><rects><_>15 2 3 2 -1.0</_><_>14 1 3 1 2.0</_></rects></_>
<_><rects><_>11 8 1 2 -2.0</_><_>12 8 1 2 1.0</_><_>10 8 1 2 1.0</_></rects></_>
<_><rects><_>7 4 4 3 -1.0</_><_>10 5 2 1 3.0</_><_>9 5 2 1 3.0</_></rects></_>
<_><rects><_>6 3 4 14 -1.0</_><_>7 3 2 7 2.0</_><_>8 9 2 7 2.0</_></rects></_>
<_><rects><_>17 1 1 1 -4.0</_><_>16 1 2 1 1.0</_><_>18 2 1 1 2.0</_></rects></_>
<_><rects><_>12 4 2 16 -2.0</_><_>13 7 2 8 2.0</_><_>11 7 4 8 1.0</_></rects></_>
<_><rects><_>13 2 6 6 -1.0</_><_>13 5 6 2 3.0</_></rects></_>
<_><rects><_>0 9 2 2 -1.0</_><_>1 11 2 2 1.0</_></rects></_>
<_><rects><_>4 10 2 3 -2.0</_><_>2 9 2 3 1.0</_><_>6 10 2 3 1.0</_></rects></_>
<_><rects><_>2 12 1 2 -1.0</_><_>1 14 1 1 2.0</_></rects></_>
<_><rects><_>7 9 8 3 -1.0</_><_>7 10 8 1 3.0</_></rects></_>
<_><rects><_>7 7 6 2 -4.0</_><_>7 10 12 2 1.0</_><_>1 12 12 2 1.0</_></rects></_>
<_><rects><_>4 2 5 4 -1.0</_><_>11 8 5 4 1.0</_></rects></_>
<_><rects><_>10 10 2 3 -1.0</_><_>10 11 2 1 3.0</_></rects></_>
<_><rects><_>13 8 2 2 -1.0</_><_>13 9 2 1 2.0</_></rects></_>
<_><rects><_>12 8 1 3 -2.0</_><_>12 10 1 3 1.0</_><_>12 9 1 3 1.0</_></rects></_>
<_><rects><_>11 11 2 6 -2.0</_><_>12 13 1 6 2.0</_><_>11 12 2 6 1.0</_></rects></_>
<_><rects><_>7 3 1 4 -8.0</_><_>8 8 1 8 2.0</_><_>5 8 2 8 1.0</_></rects></_>
<_><rects><_>3 4 6 9 -2.0</_><_>5 3 2 9 3.0</_><_>5 4 2 9 3.0</_></rects></_>
<_><rects><_>1 11 2 1 -1.0</_><_>1 12 1 2 1.0</_></rects></_>
<_><rects><_>7 18 7 2 -1.0</_><_>7 18 7 1 2.0</_></rects></_>
<_><rects><_>2 11 4 6 -1.0</_><_>4 12 2 3 2.0</_><_>1 12 2 6 1.0</_></rects></_>
<_><rects><_>0 16 5 3 -2.0</_><_>0 17 5 1 3.0</_><_>0 17 5 1 3.0</_></rects></_>
<_><rects><_>2 10 2 5 -1.0</_><_>2 10 1 5 2.0</_></rects></_>
<_><rects><_>0 18 2 2 -1.0</_><_>0 18 1 1 2.0</_><_>1 19 1 1 2.0</_></rects></_>
<_><rects><_>5 9 1 2 -1.0</_><_>6 8 1 2 1.0</_></rects></_>
<_><rects><_>1 10 4 1 -1.0</_><_>4 10 1 1 4.0</_></rects></_>
<_><rects><_>3 8 3 6 -1.0</_><_>4 10 1 3 3.0</_><_>4 9 1 3 3.0</_></rects></_>
<_><rects><_>3 10 3 1 -1.0</_><_>4 10 1 1 3.0</_></rects></_>
<_><rects><_>8 2 3 3 -2.0</_><_>5 2 3 3 1.0</_><_>11 3 3 3 1.0</_></rects></_>
<_><rects><_>1 3 4 14 -1.0</_><_>1 3 2 7 2.0</_><_>2 10 4 7 1.0</_></rects></_>
<_><rects><_>0 2 1 3 -2.0</_><_>1 0 1 2 3.0</_></rects></_>
<_><rects><_>10 1 3 3 -2.0</_><_>5 0 3 3 1.0</_><_>6 3 3 3 1.0</_></rects></_>
<_><rects><_>2 6 4 3 -2.0</_><_>2 3 4 3 1.0</_><_>3 8 4 3 1.0</_></rects></_>
<_><rects><_>13 11 1 1 -6.0</_><_>13 10 1 3 1.0</_><_>14 12 1 1 3.0</_></rects></_>
<_><rects><_>3 11 2 2 -1.0</_><_>4 10 1 2 1.0</_><_>4 10 1 2 1.0</_></rects></_>
<_><rects><_>8 2 8 6 -1.0</_><_>10 2 4 6 2.0</_></rects></_>
<_><rects><_>9 11 2 3 -1.0</_><_>9 12 1 1 3.0</_><_>10 12 1 1 3.0</_></rects></_>
<_><rects><_>8 11 1 1 -4.0</_><_>7 11 2 1 1.0</_><_>8 12 2 1 1.0</_></rects></_>
<_><rects><_>13 2 1 12 -1.0</_><_>14 10 1 4 3.0</_></rects></_>
<_><rects><_>18 6 2 6 -1.0</_><_>18 6 1 3 2.0</_><_>19 9 1 3 2.0</_></rects></_>
<_><rects><_>8 10 3 3 -4.0</_><_>8 11 3 1 6.0</_><_>8 10 3 2 3.0</_></rects></_>
<_><rects><_>17 1 1 1 -4.0</_><_>15 1 2 1 1.0</_><_>18 0 2 1 1.0</_></rects></_>
<_><rects><_>2 6 9 2 -1.0</_><_>11 8 9 2 1.0</_></rects></_>
<_><rects><_>4 9 6 10 -1.0</_><_>4 9 3 5 2.0</_><_>7 13 3 5 2.0</_></rects></_>
<_><rects><_>5 10 6 1 -2.0</_><_>3 12 12 1 1.0</_></rects></_>
<_><rects><_>4 1 3 3 -2.0</_><_>4 1 1 3 3.0</_><_>5 0 1 3 3.0</_></rects></_>
<_><rects><_>8 14 3 3 -2.0</_><_>9 14 1 3 3.0</_><_>9 14 1 3 3.0</_></rects></_>
<_><rects><_>7 3 1 3 -2.0</_><_>7 6 1 6 1.0</_></rects></_>
<_><rects><_>11 19 4 1 -4.0</_><_>7 18 4 2 1.0</_><_>15 19 4 1 2.0</_></rects></_>
<_><rects><_>12 4 6 16 -1.0</_><_>15 5 3 8 2.0</_><_>12 12 3 8 2.0</_></rects></_>
<_><rects><_>0 5 18 4 -1.0</_><_>0 4 9 2 2.0</_><_>9 7 9 2 2.0</_></rects></_>
<_><rects><_>15 9 3 2 -1.0</_><_>16 9 1 2 3.0</_></rects></_>
<_><rects><_>12 10 8 2 -1.0</_><_>14 10 4 2 2.0</_></rects></_>
<_><rects><_>6 16 5 3 -2.0</_><_>8 17 5 1 3.0</_><_>6 17 5 1 3.0</_></rects></_>
<_><rects><_>14 2 3 1 -1.0</_><_>14 3 1 1 3.0</_></rects></_>
<_><rects><_>5 0 15 2 -1.0</_><_>10 1 5 2 3.0</_></rects></_>
<_><rects><_>10 3 4 4 -1.0</_><_>10 3 2 2 2.0</_><_>12 5 2 2 2.0</_></rects></_>
<_><rects><_>15 4 1 3 -2.0</_><_>15 4 1 1 3.0</_><_>15 6 1 1 3.0</_></rects></_>
<_><rects><_>5 1 14 7 -1.0</_><_>11 2 7 7 2.0</_></rects></_>
<_><rects><_>4 0 6 1 -1.0</_><_>6 0 2 1 3.0</_></rects></_>
<_><rects><_>14 9 3 3 -1.0</_><_>15 9 1 3 3.0</_></rects></_>
<_><rects><_>7 0 12 7 -2.0</_><_>13 0 4 7 3.0</_><_>13 0 4 7 3.0</_></rects></_>
<_><rects><_>8 15 4 2 -1.0</_><_>10 15 2 1 2.0</_><_>8 16 2 1 2.0</_></rects></_>
<_><rects><_>17 12 3 2 -1.0</_><_>17 12 3 1 2.0</_></rects></_>
<_><rects><_>18 7 2 12 -1.0</_><_>19 13 1 3 8.0</_></rects></_>
<_><rects><_>5 15 10 2 -1.0</_><_>5 16 10 1 1.0</_><_>5 16 10 1 1.0</_></rects></_>
<_><rects><_>9 4 2 6 -1.0</_><_>10 4 1 3 2.0</_><_>9 7 1 3 2.0</_></rects></_>
<_><rects><_>1 9 4 2 -1.0</_><_>2 6 2 2 2.0</_></rects></_>
<_><rects><_>10 13 3 3 -2.0</_><_>11 13 1 3 3.0</_><_>11 13 1 3 3.0</_></rects></_>
<_><rects><_>11 13 4 2 -1.0</_><_>11 13 2 1 2.0</_><_>13 14 2 1 2.0</_></rects></_>
<_><rects><_>8 9 4 4 -1.0</_><_>8 11 4 1 4.0</_></rects></_>
<_><rects><_>10 13 9 1 -2.0</_><_>10 12 9 1 1.0</_><_>10 14 9 1 1.0</_></rects></_>
<_><rects><_>13 18 4 2 -1.0</_><_>13 17 2 2 1.0</_><_>15 19 2 1 2.0</_></rects></_>
<_><rects><_>15 14 2 6 -1.0</_><_>14 14 2 3 1.0</_><_>17 17 1 3 2.0</_></rects></_>
<_><rects><_>14 13 1 1 -2.0</_><_>13 12 1 1 1.0</_><_>15 14 1 1 1.0</_></rects></_>
<_><rects><_>13 16 4 4 -1.0</_><_>13 15 2 2 2.0</_><_>16 18 2 2 2.0</_></rects></_>
<_><rects><_>15 1 1 11 -4.0</_><_>13 1 2 11 1.0</_><_>16 1 1 11 2.0</_></rects></_>
<_><rects><_>13 2 4 3 -1.0</_><_>14 2 2 3 2.0</_></rects></_>
<_><rects><_>5 6 3 1 -2.0</_><_>6 5 2 1 3.0</_></rects></_>
<_><rects><_>5 5 3 1 -2.0</_><_>6 3 3 1 1.0</_><_>5 6 3 1 1.0</_></rects></_>
<_><rects><_>7 7 2 3 -1.0</_><_>7 8 2 1 3.0</_></rects></_>
<_><rects><_>7 12 10 6 -1.0</_><_>6 12 5 3 2.0</_><_>11 15 5 3 2.0</_></rects></_>
<_><rects><_>0 16 4 4 -1.0</_><_>2 13 2 4 1.0</_><_>0 18 2 2 2.0</_></rects></_>
<_><rects><_>0 14 9 2 -2.0</_><_>0 12 9 2 1.0</_><_>0 16 9 2 1.0</_></rects></_>
<_><rects><_>10 14 1 3 -1.0</_><_>10 15 1 1 3.0</_></rects></_>
<_><rects><_>6 14 1 3 -2.0</_><_>6 15 1 1 3.0</_><_>6 15 1 1 3.0</_></rects></_>
<_><rects><_>2 0 2 2 -1.0</_><_>3 2 2 1 2.0</_></rects></_>
<_><rects><_>10 3 6 15 -2.0</_><_>11 7 2 5 9.0</_><_>12 8 2 5 9.0</_></rects></_>
<_><rects><_>8 7 2 3 -2.0</_><_>8 8 2 1 3.0</_><_>8 8 2 1 3.0</_></rects></_>
<_><rects><_>6 11 5 3 -8.0</_><_>6 11 5 2 6.0</_><_>6 11 10 2 3.0</_></rects></_>
<_><rects><_>14 16 2 1 -1.0</_><_>14 17 1 1 2.0</_></rects></_>
<_><rects><_>10 1 5 18 -1.0</_><_>9 9 5 9 2.0</_></rects></_>
<_><rects><_>5 5 2 6 -2.0</_><_>5 9 2 2 3.0</_><_>7 5 2 2 3.0</_></rects></_>
<_><rects><_>12 0 6 2 -1.0</_><_>11 0 3 1 2.0</_><_>15 1 3 1 2.0</_></rects></_>
<_><rects><_>1 3 1 3 -4.0</_><_>1 4 1 1 6.0</_><_>1 4 1 2 3.0</_></rects></_>
<_><rects><_>11 0 5 4 -1.0</_><_>10 2 5 1 4.0</_></rects></_>
<_><rects><_>15 8 1 1 -2.0</_><_>15 9 1 1 1.0</_><_>15 7 1 1 1.0</_></rects></_>
<_><rects><_>11 13 1 3 -2.0</_><_>10 13 1 3 1.0</_><_>12 13 1 3 1.0</_></rects></_>
<_><rects><_>4 14 4 4 -1.0</_><_>4 16 4 2 2.0</_></rects></_>
<_><rects><_>5 10 4 6 -2.0</_><_>8 12 2 4 3.0</_><_>8 12 2 2 6.0</_></rects></_>
<_><rects><_>12 7 3 5 -1.0</_><_>9 13 3 5 1.0</_></rects></_>
<_><rects><_>14 14 6 4 -1.0</_><_>12 15 6 4 1.0</_></rects></_>
<_><rects><_>4 15 1 1 -1.0</_><_>5 16 1 1 1.0</_></rects></_>
<_><rects><_>3 11 4 6 -2.0</_><_>3 14 8 2 3.0</_></rects></_>
<_><rects><_>13 10 1 2 -4.0</_><_>14 14 1 4 1.0</_><_>14 4 1 4 1.0</_></rects></_>
<_><rects><_>4 15 1 1 -2.0</_><_>4 16 2 1 1.0</_></rects></_>
<_><rects><_>13 9 2 2 -4.0</_><_>11 10 2 4 1.0</_><_>16 9 2 2 2.0</_></rects></_>
<_><rects><_>6 6 4 3 -1.0</_><_>7 6 1 3 4.0</_></rects></_>
<_><rects><_>0 2 4 1 -2.0</_><_>1 2 4 1 1.0</_><_>0 1 4 1 1.0</_></rects></_>
<_><rects><_>5 0 4 6 -1.0</_><_>6 0 2 6 2.0</_></rects></_>
<_><rects><_>15 3 2 12 -1.0</_><_>15 9 2 6 2.0</_></rects></_>
<_><rects><_>11 7 2 2 -1.0</_><_>12 7 1 1 2.0</_><_>11 8 1 1 2.0</_></rects></_>
<_><rects><_>1 2 18 9 -1.0</_><_>7 6 6 3 9.0</_></rects></_>
<_><rects><_>12 8 1 2 -1.0</_><_>11 9 1 1 1.0</_><_>13 9 1 1 1.0</_></rects></_>
<_><rects><_>3 4 14 12 -1.0</_><_>2 3 7 6 2.0</_><_>9 9 7 6 2.0</_></rects></_>
<_><rects><_>5 6 12 6 -1.0</_><_>8 5 6 6 2.0</_></rects></_>
<_><rects><_>14 2 1 5 -1.0</_><_>13 7 1 5 1.0</_></rects></_>
<_><rects><_>9 6 4 3 -1.0</_><_>10 6 2 3 2.0</_></rects></_>
<_><rects><_>12 10 3 1 -2.0</_><_>14 10 1 1 3.0</_><_>12 10 1 1 3.0</_></rects></_>
<_><rects><_>1 3 6 9 -1.0</_><_>1 6 6 3 3.0</_></rects></_>
<_><rects><_>17 1 3 3 -2.0</_><_>17 2 3 1 3.0</_><_>17 2 3 1 3.0</_></rects></_>
<_><rects><_>16 8 2 6 -1.0</_><_>17 8 1 6 2.0</_></rects></_>
<_><rects><_>4 10 10 6 -1.0</_><_>4 10 5 3 2.0</_><_>9 14 5 3 2.0</_></rects></_>
<_><rects><_>0 0 1 2 -1.0</_><_>1 1 1 1 2.0</_></rects></_>
<_><rects><_>4 4 2 12 -1.0</_><_>7 9 1 3 4.0</_><_>4 9 2 3 2.0</_></rects></_>
<_><rects><_>3 9 3 3 -1.0</_><_>4 9 1 3 3.0</_></rects></_>
<_><rects><_>16 9 1 1 -4.0</_><_>16 8 2 1 1.0</_><_>15 10 1 1 2.0</_></rects></_>
<_><rects><_>9 11 5 2 -4.0</_><_>14 11 5 4 1.0</_><_>14 6 5 4 1.0</_></rects></_>
<_><rects><_>12 3 2 6 -1.0</_><_>13 7 2 3 2.0</_></rects></_>
<_><rects><_>9 1 3 3 -2.0</_><_>10 0 1 3 3.0</_><_>10 2 1 3 3.0</_></rects></_>
<_><rects><_>12 8 5 1 -2.0</_><_>12 7 5 1 1.0</_><_>12 9 5 1 1.0</_></rects></_>
<_><rects><_>14 2 1 3 -1.0</_><_>14 3 1 1 3.0</_></rects></_>
<_><rects><_>11 7 2 4 -6.0</_><_>11 9 2 4 3.0</_><_>11 8 3 4 2.0</_></rects></_>
<_><rects><_>5 11 6 4 -1.0</_><_>5 9 3 4 1.0</_><_>8 13 3 2 2.0</_></rects></_>
<_><rects><_>11 13 9 1 -2.0</_><_>11 13 9 1 1.0</_><_>11 15 9 1 1.0</_></rects></_>
<_><rects><_>7 8 1 1 -1.0</_><_>8 9 1 1 1.0</_></rects></_>
<_><rects><_>9 10 6 8 -1.0</_><_>10 14 6 4 2.0</_></rects></_>
<_><rects><_>11 0 1 2 -2.0</_><_>13 3 2 2 1.0</_></rects></_>
<_><rects><_>9 11 2 2 -2.0</_><_>9 10 2 2 1.0</_><_>10 13 2 2 1.0</_></rects></_>
<_><rects><_>9 4 2 12 -1.0</_><_>9 6 2 6 2.0</_></rects></_>
<_><rects><_>17 8 1 8 -1.0</_><_>18 12 1 4 2.0</_></rects></_>
<_><rects><_>9 15 1 5 -2.0</_><_>8 15 1 5 1.0</_><_>10 15 1 5 1.0</_></rects></_>
<_><rects><_>12 5 3 7 -1.0</_><_>13 5 1 7 3.0</_></rects></_>
<_><rects><_>11 13 6 2 -1.0</_><_>11 13 3 1 2.0</_><_>14 14 3 1 2.0</_></rects></_>
<_><rects><_>4 16 2 2 -1.0</_><_>4 16 1 1 2.0</_><_>5 17 1 1 2.0</_></rects></_>
<_><rects><_>0 17 12 2 -1.0</_><_>6 14 6 4 1.0</_></rects></_>
<_><rects><_>11 9 1 9 -2.0</_><_>11 12 1 3 3.0</_><_>11 10 1 3 3.0</_></rects></_>
<_><rects><_>5 8 12 4 -2.0</_><_>10 8 4 4 3.0</_><_>10 8 4 4 3.0</_></rects></_>
<_><rects><_>0 11 3 4 -1.0</_><_>0 13 3 2 1.0</_><_>0 12 3 2 1.0</_></rects></_>
<_><rects><_>4 1 15 1 -1.0</_><_>12 2 5 1 3.0</_></rects></_>
<_><rects><_>7 13 3 2 -2.0</_><_>8 13 1 2 3.0</_><_>8 13 1 2 3.0</_></rects></_>
<_><rects><_>2 5 1 2 -2.0</_><_>1 5 1 1 2.0</_><_>1 5 2 1 1.0</_></rects></_>
<_><rects><_>11 11 4 2 -1.0</_><_>11 13 1 2 4.0</_></rects></_>
<_><rects><_>14 13 6 6 -1.0</_><_>14 14 3 3 2.0</_><_>17 17 3 3 2.0</_></rects></_>
<_><rects><_>10 3 6 16 -1.0</_><_>8 10 6 8 2.0</_></rects></_>
<_><rects><_>7 11 2 3 -1.0</_><_>7 12 2 1 3.0</_></rects></_>
<_><rects><_>4 2 7 2 -1.0</_><_>9 2 7 2 1.0</_></rects></_>
<_><rects><_>13 5 5 15 -2.0</_><_>13 8 5 5 3.0</_><_>13 8 5 5 3.0</_></rects></_>
<_><rects><_>5 2 3 6 -2.0</_><_>7 3 1 6 3.0</_><_>7 2 1 6 3.0</_></rects></_>
<_><rects><_>4 4 7 9 -2.0</_><_>4 7 7 3 3.0</_><_>5 7 7 3 3.0</_></rects></_>
<_><rects><_>15 14 2 3 -1.0</_><_>15 15 2 1 3.0</_></rects></_>
<_><rects><_>13 10 1 2 -4.0</_><_>13 15 1 4 1.0</_><_>14 5 1 4 1.0</_></rects></_>
<_><rects><_>2 18 2 2 -1.0</_><_>2 18 1 1 2.0</_><_>3 19 1 1 2.0</_></rects></_>
<_><rects><_>11 9 7 4 -1.0</_><_>3 9 7 4 1.0</_></rects></_>
<_><rects><_>2 18 3 1 -1.0</_><_>0 18 3 1 1.0</_></rects></_>
<_><rects><_>13 9 3 4 -1.0</_><_>14 9 1 4 3.0</_></rects></_>
<_><rects><_>1 12 8 2 -1.0</_><_>6 11 4 2 1.0</_><_>6 13 4 2 1.0</_></rects></_>
<_><rects><_>16 11 1 1 -4.0</_><_>16 10 1 2 1.0</_><_>17 11 1 1 2.0</_></rects></_>
<_><rects><_>13 8 1 2 -2.0</_><_>12 7 1 2 1.0</_><_>14 8 1 2 1.0</_></rects></_>
<_><rects><_>11 10 2 4 -1.0</_><_>11 10 1 2 2.0</_><_>12 12 1 2 2.0</_></rects></_>
<_><rects><_>12 0 1 2 -2.0</_><_>12 1 2 1 1.0</_><_>11 1 2 1 1.0</_></rects></_>
<_><rects><_>11 1 1 4 -1.0</_><_>12 2 1 2 2.0</_></rects></_>
<_><rects><_>13 8 2 1 -2.0</_><_>13 7 2 1 1.0</_><_>13 9 2 1 1.0</_></rects></_>
<_><rects><_>14 2 2 6 -1.0</_><_>12 3 2 6 1.0</_></rects></_>
<_><rects><_>3 11 1 2 -1.0</_><_>3 11 1 1 2.0</_></rects></_>
<_><rects><_>3 10 2 2 -1.0</_><_>3 12 1 2 2.0</_></rects></_>
<_><rects><_>9 14 2 1 -2.0</_><_>9 13 2 1 1.0</_><_>9 15 2 1 1.0</_></rects></_>
<_><rects><_>5 0 4 1 -1.0</_><_>7 1 2 1 2.0</_></rects></_>
<_><rects><_>4 2 14 6 -1.0</_><_>11 2 7 6 2.0</_></rects></_>
<_><rects><_>15 7 2 2 -1.0</_><_>15 7 1 1 2.0</_><_>16 8 1 1 2.0</_></rects></_>
<_><rects><_>15 14 2 4 -1.0</_><_>15 14 1 2 2.0</_><_>16 16 1 2 2.0</_></rects></_>
<_><rects><_>5 1 4 2 -1.0</_><_>6 1 2 2 2.0</_></rects></_>
<_><rects><_>2 9 7 8 -1.0</_><_>8 10 7 8 1.0</_></rects></_>
<_><rects><_>9 4 6 4 -1.0</_><_>8 4 3 2 2.0</_><_>14 7 3 2 2.0</_></rects></_>
<_><rects><_>13 3 4 16 -1.0</_><_>9 14 8 4 2.0</_></rects></_>
<_><rects><_>8 14 4 5 -1.0</_><_>8 14 2 5 1.0</_><_>8 14 2 5 1.0</_></rects></_>
<_><rects><_>7 6 4 3 -1.0</_><_>7 7 2 1 6.0</_></rects></_>
<_><rects><_>9 13 6 6 -1.0</_><_>9 10 3 3 2.0</_><_>13 14 3 3 2.0</_></rects></_>
<_><rects><_>9 4 1 6 -4.0</_><_>8 4 2 6 1.0</_><_>10 4 1 6 2.0</_></rects></_>
<_><rects><_>7 0 12 2 -1.0</_><_>13 3 4 2 3.0</_></rects></_>
<_><rects><_>13 0 7 2 -3.0</_><_>13 2 7 3 2.0</_></rects></_>
<_><rects><_>6 9 7 2 -2.0</_><_>7 9 7 2 1.0</_><_>7 9 7 2 1.0</_></rects></_>
<_><rects><_>4 15 4 4 -1.0</_><_>4 15 2 2 2.0</_><_>6 17 2 2 2.0</_></rects></_>
<_><rects><_>3 19 16 1 -1.0</_><_>6 18 4 1 2.0</_><_>6 17 4 2 1.0</_></rects></_>
<_><rects><_>3 7 2 7 -8.0</_><_>3 2 2 7 4.0</_><_>4 4 4 14 1.0</_></rects></_>
<_><rects><_>9 15 1 3 -1.0</_><_>9 16 1 1 3.0</_></rects></_>
<_><rects><_>6 18 4 1 -1.0</_><_>6 17 2 1 1.0</_><_>8 17 2 1 1.0</_></rects></_>
<_><rects><_>9 14 1 3 -2.0</_><_>9 15 1 1 3.0</_><_>9 15 1 1 3.0</_></rects></_>
<_><rects><_>9 9 1 3 -2.0</_><_>8 9 1 3 1.0</_><_>10 9 1 3 1.0</_></rects></_>
<_><rects><_>12 3 1 2 -1.0</_><_>10 4 1 1 1.0</_><_>14 4 1 1 1.0</_></rects></_>
<_><rects><_>6 5 12 4 -1.0</_><_>12 5 6 4 2.0</_></rects></_>
<_><rects><_>2 8 1 3 -1.0</_><_>2 9 1 1 3.0</_></rects></_>
<_><rects><_>7 4 2 2 -1.0</_><_>8 5 2 2 1.0</_></rects></_>
<_><rects><_>17 0 3 9 -1.0</_><_>18 0 1 9 3.0</_></rects></_>
<_><rects><_>11 2 8 4 -1.0</_><_>9 2 4 2 2.0</_><_>15 4 4 2 2.0</_></rects></_>
<_><rects><_>4 14 2 6 -1.0</_><_>4 14 1 3 2.0</_><_>5 16 1 3 2.0</_></rects></_>
<_><rects><_>8 1 11 4 -1.0</_><_>8 2 11 2 2.0</_></rects></_>
<_><rects><_>10 14 3 2 -1.0</_><_>11 14 1 2 3.0</_></rects></_>
<_><rects><_>10 5 1 2 -1.0</_><_>11 5 1 2 1.0</_></rects></_>
<_><rects><_>5 1 3 3 -1.0</_><_>5 2 3 1 3.0</_></rects></_>
<_><rects><_>12 5 1 1 -2.0</_><_>12 6 2 1 1.0</_></rects></_>
<_><rects><_>13 1 6 12 -1.0</_><_>15 1 3 12 1.0</_><_>16 1 3 12 1.0</_></rects></_>
<_><rects><_>11 13 3 6 -1.0</_><_>10 11 1 3 3.0</_><_>13 15 1 3 3.0</_></rects></_>
<_><rects><_>1 0 2 2 -2.0</_><_>2 0 2 4 1.0</_></rects></_>
<_><rects><_>13 5 2 15 -1.0</_><_>12 11 1 5 3.0</_><_>13 10 1 5 3.0</_></rects></_>
<_><rects><_>2 7 1 4 -2.0</_><_>4 6 2 4 1.0</_></rects></_>
<_><rects><_>9 14 2 3 -2.0</_><_>9 15 2 1 3.0</_><_>9 15 2 1 3.0</_></rects></_>
<_><rects><_>9 1 9 16 -1.0</_><_>9 4 9 8 2.0</_></rects></_>
<_><rects><_>9 18 1 1 -4.0</_><_>10 15 1 2 1.0</_><_>8 16 2 1 1.0</_></rects></_>
<_><rects><_>11 6 2 4 -1.0</_><_>12 6 1 2 2.0</_><_>11 9 1 2 2.0</_></rects></_>
<_><rects><_>8 4 4 4 -1.0</_><_>10 4 1 4 4.0</_></rects></_>
<_><rects><_>10 7 8 3 -2.0</_><_>7 7 4 2 3.0</_><_>10 9 4 2 3.0</_></rects></_>
<_><rects><_>7 8 2 1 -2.0</_><_>8 7 2 1 1.0</_><_>5 9 2 1 1.0</_></rects></_>
<_><rects><_>12 8 2 4 -1.0</_><_>12 8 1 2 2.0</_><_>14 10 1 2 2.0</_></rects></_>
<_><rects><_>3 0 6 16 -1.0</_><_>6 0 3 8 2.0</_><_>3 9 3 8 2.0</_></rects></_>
<_><rects><_>2 1 1 1 -1.0</_><_>3 0 1 1 1.0</_></rects></_>
<_><rects><_>10 1 3 1 -12.0</_><_>10 1 6 3 1.0</_><_>6 2 3 1 6.0</_></rects></_>
<_><rects><_>6 1 1 8 -4.0</_><_>7 9 1 8 2.0</_><_>4 0 1 16 1.0</_></rects></_>
<_><rects><_>3 16 2 1 -1.0</_><_>4 17 1 1 2.0</_></rects></_>
<_><rects><_>3 7 6 5 -1.0</_><_>5 7 2 5 3.0</_></rects></_>
<_><rects><_>3 16 1 1 -2.0</_><_>3 17 1 1 1.0</_><_>2 15 1 1 1.0</_></rects></_>
<_><rects><_>10 5 1 4 -2.0</_><_>8 9 1 4 1.0</_><_>13 8 1 4 1.0</_></rects></_>
<_><rects><_>8 5 3 3 -2.0</_><_>10 6 1 1 9.0</_><_>10 6 1 1 9.0</_></rects></_>
<_><rects><_>6 2 5 6 -4.0</_><_>6 4 5 4 3.0</_><_>6 10 5 2 6.0</_></rects></_>
<_><rects><_>11 4 2 2 -1.0</_><_>11 4 1 1 2.0</_><_>12 5 1 1 2.0</_></rects></_>
<_><rects><_>6 4 6 4 -1.0</_><_>10 4 3 2 2.0</_><_>3 7 3 2 2.0</_></rects></_>
<_><rects><_>10 2 9 3 -1.0</_><_>11 3 3 1 9.0</_></rects></_>
<_><rects><_>6 6 6 3 -2.0</_><_>8 7 2 1 9.0</_><_>10 6 2 1 9.0</_></rects></_>
<_><rects><_>6 10 1 1 -2.0</_><_>7 9 1 1 1.0</_><_>5 11 1 1 1.0</_></rects></_>
<_><rects><_>0 3 12 12 -1.0</_><_>1 1 6 6 2.0</_><_>7 7 6 12 1.0</_></rects></_>
<_><rects><_>11 2 4 1 -2.0</_><_>13 0 4 1 1.0</_><_>12 3 4 1 1.0</_></rects></_>
<_><rects><_>2 1 2 1 -2.0</_><_>2 1 2 1 1.0</_><_>3 0 2 1 1.0</_></rects></_>
<_><rects><_>4 3 12 14 -1.0</_><_>2 3 6 7 2.0</_><_>8 10 6 7 2.0</_></rects></_>
<_><rects><_>11 11 2 2 -1.0</_><_>11 11 1 1 2.0</_><_>12 12 1 1 2.0</_></rects></_>
<_><rects><_>8 12 7 1 -4.0</_><_>0 10 14 1 1.0</_><_>7 13 7 1 2.0</_></rects></_>
<_><rects><_>4 14 6 4 -1.0</_><_>4 14 3 2 2.0</_><_>7 16 3 2 2.0</_></rects></_>
<_><rects><_>13 5 2 4 -2.0</_><_>11 4 2 4 1.0</_><_>15 5 2 4 1.0</_></rects></_>
<_><rects><_>5 8 2 1 -2.0</_><_>5 7 2 1 1.0</_><_>5 9 2 1 1.0</_></rects></_>
<_><rects><_>11 15 6 4 -1.0</_><_>11 18 6 2 1.0</_><_>11 17 6 2 1.0</_></rects></_>
<_><rects><_>12 15 2 2 -1.0</_><_>12 15 1 1 2.0</_><_>13 16 1 1 2.0</_></rects></_>
<_><rects><_>7 19 8 1 -3.0</_><_>10 18 2 1 6.0</_><_>7 16 2 3 2.0</_></rects></_>
<_><rects><_>12 0 1 3 -4.0</_><_>13 0 1 3 2.0</_><_>10 0 2 3 1.0</_></rects></_>
<_><rects><_>11 10 5 3 -4.0</_><_>4 8 5 6 1.0</_><_>14 8 5 3 2.0</_></rects></_>
<_><rects><_>5 0 3 1 -1.0</_><_>7 1 3 1 1.0</_></rects></_>
<_><rects><_>5 7 2 8 -2.0</_><_>9 3 2 8 1.0</_><_>6 7 2 4 2.0</_></rects></_>
<_><rects><_>0 0 20 6 -1.0</_><_>0 1 10 3 2.0</_><_>10 3 10 3 2.0</_></rects></_>
<_><rects><_>8 0 6 2 -1.0</_><_>10 0 2 2 3.0</_></rects></_>
<_><rects><_>2 0 7 4 -1.0</_><_>3 4 7 2 2.0</_></rects></_>
<_><rects><_>3 12 1 1 -2.0</_><_>3 13 1 1 1.0</_><_>3 11 1 1 1.0</_></rects></_>
<_><rects><_>12 5 1 2 -1.0</_><_>12 6 2 1 1.0</_></rects></_>
<_><rects><_>7 15 2 2 -1.0</_><_>9 14 2 2 1.0</_></rects></_>
<_><rects><_>11 11 4 1 -1.0</_><_>12 11 1 1 2.0</_><_>12 11 1 1 2.0</_></rects></_>
<_><rects><_>11 1 2 8 -1.0</_><_>11 2 1 4 2.0</_><_>12 2 1 4 2.0</_></rects></_>
<_><rects><_>12 13 2 6 -1.0</_><_>11 11 1 3 2.0</_><_>15 15 1 3 2.0</_></rects></_>
<_><rects><_>4 3 6 6 -1.0</_><_>3 3 6 3 1.0</_><_>7 5 3 3 2.0</_></rects></_>
<_><rects><_>9 3 2 4 -1.0</_><_>9 3 1 2 2.0</_><_>8 5 1 2 2.0</_></rects></_>
<_><rects><_>4 4 5 4 -1.0</_><_>8 5 5 2 2.0</_></rects></_>
<_><rects><_>7 8 3 3 -1.0</_><_>8 8 1 3 3.0</_></rects></_>
<_><rects><_>10 8 3 5 -2.0</_><_>12 8 1 5 3.0</_><_>10 8 1 5 3.0</_></rects></_>
<_><rects><_>11 15 2 1 -4.0</_><_>11 14 2 2 1.0</_><_>11 16 2 1 2.0</_></rects></_>
<_><rects><_>9 0 2 2 -2.0</_><_>7 0 2 2 1.0</_><_>11 0 2 2 1.0</_></rects></_>
<_><rects><_>6 1 4 1 -1.0</_><_>5 0 2 1 2.0</_></rects></_>
<_><rects><_>6 4 6 2 -4.0</_><_>1 2 12 2 1.0</_><_>7 5 6 2 2.0</_></rects></_>
<_><rects><_>4 16 4 1 -1.0</_><_>5 16 1 1 4.0</_></rects></_>
<_><rects><_>0 4 1 8 -1.0</_><_>0 5 1 4 2.0</_></rects></_>
<_><rects><_>13 0 3 12 -2.0</_><_>10 5 6 4 3.0</_></rects></_>
<_><rects><_>3 4 4 2 -1.0</_><_>2 6 4 2 1.0</_></rects></_>
<_><rects><_>3 3 4 3 -1.0</_><_>3 4 4 1 3.0</_></rects></_>
<_><rects><_>12 1 3 15 -1.0</_><_>14 4 1 5 9.0</_></rects></_>
<_><rects><_>8 12 6 2 -1.0</_><_>11 13 3 1 2.0</_><_>8 12 3 1 2.0</_></rects></_>
<_><rects><_>7 14 4 1 -1.0</_><_>7 13 4 1 1.0</_></rects></_>
<_><rects><_>14 6 2 4 -1.0</_><_>16 6 1 4 2.0</_></rects></_>
<_><rects><_>4 11 6 3 -1.0</_><_>4 11 2 1 9.0</_></rects></_>
<_><rects><_>8 12 3 2 -8.0</_><_>10 10 6 4 1.0</_><_>12 12 6 4 1.0</_></rects></_>
<_><rects><_>7 9 3 3 -1.0</_><_>8 9 1 3 3.0</_></rects></_>
<_><rects><_>3 15 3 1 -2.0</_><_>3 16 3 1 1.0</_><_>3 14 3 1 1.0</_></rects></_>
<_><rects><_>8 19 3 1 -2.0</_><_>9 19 1 1 3.0</_><_>9 19 1 1 3.0</_></rects></_>
<_><rects><_>7 7 2 1 -1.0</_><_>7 7 1 1 2.0</_></rects></_>
<_><rects><_>11 11 2 2 -1.0</_><_>11 11 1 1 2.0</_><_>12 12 1 1 2.0</_></rects></_>
<_><rects><_>17 12 2 1 -1.0</_><_>17 13 2 1 1.0</_></rects></_>
<_><rects><_>11 12 2 2 -1.0</_><_>11 12 1 1 2.0</_><_>12 13 1 1 2.0</_></rects></_>
<_><rects><_>14 2 1 2 -1.0</_><_>13 0 1 2 1.0</_></rects></_>
<_><rects><_>9 0 6 12 -2.0</_><_>11 4 2 8 9.0</_></rects></_>
<_><rects><_>14 1 1 8 -1.0</_><_>14 2 1 4 2.0</_></rects></_>
<_><rects><_>3 10 1 3 -4.0</_><_>1 10 2 3 1.0</_><_>4 10 1 3 2.0</_></rects></_>
<_><rects><_>8 18 3 2 -2.0</_><_>9 18 1 2 3.0</_><_>9 18 1 2 3.0</_></rects></_>
<_><rects><_>0 5 4 6 -1.0</_><_>2 9 1 3 8.0</_></rects></_>
<_><rects><_>8 4 1 1 -1.0</_><_>9 5 1 1 1.0</_></rects></_>
<_><rects><_>2 2 1 2 -1.0</_><_>3 3 1 2 1.0</_></rects></_>
<_><rects><_>9 17 4 1 -4.0</_><_>13 16 4 2 1.0</_><_>14 18 4 1 2.0</_></rects></_>
<_><rects><_>10 10 1 3 -2.0</_><_>10 11 1 1 3.0</_><_>10 11 1 1 3.0</_></rects></_>
<_><rects><_>5 10 6 4 -1.0</_><_>5 11 4 1 6.0</_></rects></_>
<_><rects><_>6 9 3 3 -1.0</_><_>8 9 1 3 3.0</_></rects></_>
<_><rects><_>8 4 3 5 -1.0</_><_>10 4 1 5 3.0</_></rects></_>
<_><rects><_>11 6 2 2 -1.0</_><_>13 8 1 1 4.0</_></rects></_>
<_><rects><_>11 7 6 2 -2.0</_><_>10 4 6 2 1.0</_><_>11 9 6 2 1.0</_></rects></_>
<_><rects><_>9 16 3 4 -1.0</_><_>10 18 1 2 3.0</_><_>10 16 1 2 3.0</_></rects></_>
<_><rects><_>9 3 3 15 -2.0</_><_>9 8 3 5 3.0</_><_>8 8 3 5 3.0</_></rects></_>
<_><rects><_>8 18 3 1 -4.0</_><_>9 18 1 1 6.0</_><_>9 18 1 2 3.0</_></rects></_>
<_><rects><_>1 18 2 1 -6.0</_><_>2 18 1 2 3.0</_><_>2 17 1 3 2.0</_></rects></_>
<_><rects><_>11 13 8 3 -1.0</_><_>14 14 4 3 2.0</_></rects></_>
<_><rects><_>4 15 2 1 -2.0</_><_>4 16 2 1 1.0</_><_>4 14 2 1 1.0</_></rects></_>
<_><rects><_>16 0 1 6 -2.0</_><_>13 0 1 6 1.0</_><_>19 1 1 3 2.0</_></rects></_>
<_><rects><_>12 13 1 3 -1.0</_><_>12 14 1 1 3.0</_></rects></_>
<_><rects><_>1 8 18 1 -2.0</_><_>2 7 9 2 1.0</_><_>2 8 9 1 2.0</_></rects></_>
<_><rects><_>11 2 1 5 -2.0</_><_>12 2 1 5 1.0</_><_>12 2 1 5 1.0</_></rects></_>
<_><rects><_>14 3 1 3 -4.0</_><_>13 2 1 2 3.0</_><_>13 1 1 2 3.0</_></rects></_>
<_><rects><_>5 1 1 2 -2.0</_><_>4 1 1 2 1.0</_><_>8 1 1 2 1.0</_></rects></_>
<_><rects><_>9 3 4 6 -1.0</_><_>11 7 1 2 12.0</_></rects></_>
<_><rects><_>12 1 8 2 -3.0</_><_>13 0 6 2 2.0</_><_>16 0 2 2 6.0</_></rects></_>
<_><rects><_>8 2 2 7 -1.0</_><_>9 8 2 7 1.0</_></rects></_>
<_><rects><_>3 12 1 3 -1.0</_><_>3 13 1 1 3.0</_></rects></_>
<_><rects><_>2 4 4 2 -1.0</_><_>2 4 2 1 2.0</_><_>4 5 2 1 2.0</_></rects></_>
<_><rects><_>4 15 3 1 -2.0</_><_>3 15 3 1 1.0</_><_>4 17 3 1 1.0</_></rects></_>
<_><rects><_>9 18 3 1 -4.0</_><_>10 18 1 1 6.0</_><_>10 18 1 2 3.0</_></rects></_>
<_><rects><_>5 6 2 1 -1.0</_><_>6 5 2 1 1.0</_></rects></_>
<_><rects><_>2 7 5 2 -4.0</_><_>3 6 10 2 1.0</_><_>2 9 5 2 2.0</_></rects></_>
<_><rects><_>8 2 1 2 -2.0</_><_>9 3 1 2 1.0</_><_>9 2 1 2 1.0</_></rects></_>
<_><rects><_>9 2 1 15 -4.0</_><_>9 7 1 5 6.0</_><_>9 3 1 10 3.0</_></rects></_>
<_><rects><_>9 15 1 4 -2.0</_><_>10 15 1 4 1.0</_><_>8 16 1 4 1.0</_></rects></_>
<_><rects><_>9 0 3 1 -2.0</_><_>10 0 1 1 3.0</_><_>10 0 1 1 3.0</_></rects></_>
<_><rects><_>13 6 3 2 -1.0</_><_>13 6 3 1 2.0</_></rects></_>
<_><rects><_>6 4 2 6 -1.0</_><_>7 6 2 2 3.0</_></rects></_>
<_><rects><_>7 5 2 3 -1.0</_><_>7 5 1 3 1.0</_><_>7 5 1 3 1.0</_></rects></_>
<_><rects><_>0 12 3 4 -1.0</_><_>0 14 3 2 2.0</_></rects></_>
<_><rects><_>4 3 6 4 -1.0</_><_>7 3 2 4 3.0</_></rects></_>
<_><rects><_>14 7 1 1 -1.0</_><_>15 7 1 1 1.0</_></rects></_>
<_><rects><_>7 16 2 1 -2.0</_><_>13 17 2 2 1.0</_></rects></_>
<_><rects><_>13 1 3 2 -2.0</_><_>14 1 1 2 3.0</_><_>14 1 1 2 3.0</_></rects></_>
<_><rects><_>12 11 6 2 -1.0</_><_>12 12 6 1 1.0</_><_>12 10 6 1 1.0</_></rects></_>
<_><rects><_>10 7 1 1 -1.0</_><_>11 8 1 1 1.0</_></rects></_>
<_><rects><_>9 3 6 6 -2.0</_><_>9 5 6 2 3.0</_><_>9 5 6 2 3.0</_></rects></_>
<_><rects><_>9 15 3 1 -2.0</_><_>9 16 3 2 1.0</_></rects></_>
<_><rects><_>7 18 3 2 -4.0</_><_>8 17 1 2 6.0</_><_>8 14 1 4 3.0</_></rects></_>
<_><rects><_>4 8 10 4 -1.0</_><_>4 8 5 2 2.0</_><_>9 10 5 4 1.0</_></rects></_>
<_><rects><_>7 11 2 2 -1.0</_><_>8 11 1 1 2.0</_><_>7 12 1 1 2.0</_></rects></_>
<_><rects><_>0 4 11 8 -1.0</_><_>1 8 11 4 2.0</_></rects></_>
<_><rects><_>8 18 3 1 -4.0</_><_>9 18 1 1 6.0</_><_>9 18 1 2 3.0</_></rects></_>
<_><rects><_>0 6 1 1 -4.0</_><_>0 5 1 2 1.0</_><_>0 5 1 1 2.0</_></rects></_>
<_><rects><_>3 10 3 3 -2.0</_><_>4 11 1 1 9.0</_><_>4 11 1 1 9.0</_></rects></_>
<_><rects><_>0 3 6 2 -1.0</_><_>3 4 3 1 4.0</_></rects></_>
<_><rects><_>1 18 12 2 -1.0</_><_>1 18 6 1 2.0</_><_>7 19 6 1 2.0</_></rects></_>
<_><rects><_>5 14 1 3 -2.0</_><_>5 15 1 1 3.0</_><_>5 15 1 1 3.0</_></rects></_>
<_><rects><_>7 18 12 2 -1.0</_><_>13 18 6 1 2.0</_><_>7 19 6 1 2.0</_></rects></_>
<_><rects><_>9 0 1 18 -4.0</_><_>9 6 1 6 6.0</_><_>9 1 1 12 3.0</_></rects></_>
<_><rects><_>19 9 1 1 -2.0</_><_>19 8 1 2 1.0</_></rects></_>
<_><rects><_>4 16 5 3 -4.0</_><_>2 16 10 3 1.0</_><_>2 16 10 3 1.0</_></rects></_>
<_><rects><_>7 14 6 6 -2.0</_><_>9 14 2 6 3.0</_><_>9 14 2 6 3.0</_></rects></_>
<_><rects><_>14 9 4 2 -1.0</_><_>16 9 2 1 2.0</_><_>15 10 2 1 2.0</_></rects></_>
<_><rects><_>11 10 9 10 -2.0</_><_>9 10 6 10 3.0</_></rects></_>
<_><rects><_>4 10 6 4 -1.0</_><_>4 11 4 1 6.0</_></rects></_>
<_><rects><_>11 9 4 4 -1.0</_><_>11 9 2 2 2.0</_><_>13 11 2 2 2.0</_></rects></_>
<_><rects><_>7 4 2 2 -1.0</_><_>7 4 1 1 2.0</_><_>8 5 1 1 2.0</_></rects></_>
<_><rects><_>10 5 8 2 -1.0</_><_>10 6 8 1 2.0</_></rects></_>
<_><rects><_>13 11 4 1 -6.0</_><_>13 10 4 1 3.0</_><_>15 10 4 3 1.0</_></rects></_>
<_><rects><_>16 12 4 1 -1.0</_><_>16 12 2 1 2.0</_></rects></_>
<_><rects><_>7 9 1 3 -1.0</_><_>7 11 1 3 1.0</_></rects></_>
<_><rects><_>2 5 1 4 -2.0</_><_>2 7 2 2 1.0</_><_>2 5 2 2 1.0</_></rects></_>
<_><rects><_>7 18 3 1 -4.0</_><_>8 18 1 1 6.0</_><_>8 18 1 2 3.0</_></rects></_>
<_><rects><_>1 11 12 8 -1.0</_><_>2 13 12 4 2.0</_></rects></_>
<_><rects><_>9 3 8 12 -1.0</_><_>12 4 4 12 1.0</_><_>13 2 4 12 1.0</_></rects></_>
<_><rects><_>6 4 10 8 -1.0</_><_>6 8 10 4 1.0</_><_>5 8 10 4 1.0</_></rects></_>
<_><rects><_>14 1 6 3 -1.0</_><_>17 0 3 3 2.0</_></rects></_>
<_><rects><_>11 4 9 16 -1.0</_><_>14 12 3 4 12.0</_></rects></_>
<_><rects><_>7 10 3 1 -2.0</_><_>8 10 1 1 3.0</_><_>8 10 1 1 3.0</_></rects></_>
<_><rects><_>13 10 1 1 -6.0</_><_>11 10 3 1 1.0</_><_>14 9 1 1 3.0</_></rects></_>
<_><rects><_>8 11 3 3 -1.0</_><_>8 12 3 1 3.0</_></rects></_>
<_><rects><_>2 11 3 3 -1.0</_><_>2 13 3 1 3.0</_></rects></_>
<_><rects><_>7 15 5 1 -4.0</_><_>2 12 10 1 1.0</_><_>8 16 5 1 2.0</_></rects></_>
<_><rects><_>8 13 4 4 -4.0</_><_>11 8 4 8 1.0</_><_>8 9 2 8 2.0</_></rects></_>
<_><rects><_>9 15 1 3 -2.0</_><_>8 15 1 3 1.0</_><_>10 14 1 3 1.0</_></rects></_>
<_><rects><_>2 2 1 4 -1.0</_><_>4 3 2 2 1.0</_></rects></_>
<_><rects><_>1 8 2 6 -2.0</_><_>1 10 1 2 6.0</_><_>1 8 1 4 3.0</_></rects></_>
<_><rects><_>0 1 18 6 -1.0</_><_>11 0 9 6 1.0</_><_>2 3 18 3 1.0</_></rects></_>
<_><rects><_>3 7 2 2 -1.0</_><_>3 7 1 1 2.0</_><_>4 8 1 1 2.0</_></rects></_>
<_><rects><_>5 3 2 12 -1.0</_><_>6 6 1 4 3.0</_><_>5 6 1 4 3.0</_></rects></_>
<_><rects><_>4 1 1 1 -2.0</_><_>4 0 1 1 1.0</_><_>4 2 1 1 1.0</_></rects></_>
<_><rects><_>5 0 3 2 -2.0</_><_>6 0 1 2 3.0</_><_>6 0 1 2 3.0</_></rects></_>
<_><rects><_>14 13 1 2 -1.0</_><_>14 14 1 1 2.0</_></rects></_>
<_><rects><_>1 1 1 9 -2.0</_><_>0 1 1 9 1.0</_><_>2 1 1 9 1.0</_></rects></_>
<_><rects><_>17 13 3 3 -2.0</_><_>17 14 3 1 3.0</_><_>17 14 3 1 3.0</_></rects></_>
<_><rects><_>8 3 2 2 -1.0</_><_>8 3 1 1 2.0</_><_>9 4 1 1 2.0</_></rects></_>
<_><rects><_>19 5 1 15 -1.0</_><_>19 14 1 5 3.0</_></rects></_>
<_><rects><_>3 3 8 14 -1.0</_><_>3 3 4 7 2.0</_><_>7 10 4 7 2.0</_></rects></_>
<_><rects><_>4 11 3 3 -4.0</_><_>2 13 3 2 3.0</_><_>5 12 3 2 3.0</_></rects></_>
<_><rects><_>12 4 3 1 -2.0</_><_>13 4 1 1 3.0</_><_>13 4 1 1 3.0</_></rects></_>
<_><rects><_>8 8 4 4 -1.0</_><_>8 8 2 2 2.0</_><_>10 10 2 2 2.0</_></rects></_>
<_><rects><_>12 11 1 1 -2.0</_><_>12 11 1 1 1.0</_><_>12 12 1 1 1.0</_></rects></_>
<_><rects><_>6 4 1 4 -1.0</_><_>8 4 1 2 1.0</_><_>7 5 1 2 1.0</_></rects></_>
<_><rects><_>9 3 2 2 -1.0</_><_>9 3 1 1 2.0</_><_>10 4 1 1 2.0</_></rects></_>
<_><rects><_>2 6 6 5 -2.0</_><_>5 6 2 5 3.0</_><_>4 6 2 5 3.0</_></rects></_>
<_><rects><_>12 16 8 4 -1.0</_><_>16 16 4 2 2.0</_><_>12 18 4 2 2.0</_></rects></_>
<_><rects><_>15 5 1 1 -2.0</_><_>16 4 1 1 1.0</_><_>15 6 1 1 1.0</_></rects></_>
<_><rects><_>14 3 2 8 -1.0</_><_>14 4 2 2 4.0</_></rects></_>
<_><rects><_>8 10 10 4 -1.0</_><_>12 9 5 2 2.0</_><_>9 11 5 2 2.0</_></rects></_>
<_><rects><_>12 13 2 3 -2.0</_><_>12 14 2 1 3.0</_><_>12 14 2 1 3.0</_></rects></_>
<_><rects><_>12 0 2 8 -1.0</_><_>12 3 1 4 2.0</_><_>12 6 1 4 2.0</_></rects></_>
<_><rects><_>4 9 3 4 -4.0</_><_>7 7 1 4 6.0</_><_>4 6 2 4 3.0</_></rects></_>
<_><rects><_>15 0 2 1 -1.0</_><_>16 1 2 1 1.0</_></rects></_>
<_><rects><_>16 3 3 1 -1.0</_><_>16 3 1 1 3.0</_></rects></_>
<_><rects><_>11 4 2 8 -1.0</_><_>10 4 2 4 1.0</_><_>12 9 1 4 2.0</_></rects></_>
<_><rects><_>10 15 4 2 -1.0</_><_>10 15 2 1 2.0</_><_>12 16 2 1 2.0</_></rects></_>
<_><rects><_>10 14 4 4 -1.0</_><_>10 14 2 2 2.0</_><_>12 16 2 2 2.0</_></rects></_>
<_><rects><_>13 15 2 2 -1.0</_><_>13 16 1 1 2.0</_><_>14 15 1 1 2.0</_></rects></_>
<_><rects><_>16 18 1 1 -1.0</_><_>15 19 1 1 1.0</_></rects></_>
<_><rects><_>10 14 2 3 -12.0</_><_>14 10 2 9 2.0</_><_>9 9 2 6 3.0</_></rects></_>
<_><rects><_>12 15 4 2 -1.0</_><_>14 15 2 2 2.0</_></rects></_>
<_><rects><_>0 2 15 3 -2.0</_><_>5 3 5 1 9.0</_><_>6 3 5 1 9.0</_></rects></_>
<_><rects><_>3 5 4 6 -4.0</_><_>3 5 4 4 3.0</_><_>3 5 4 4 3.0</_></rects></_>
<_><rects><_>6 0 14 1 -1.0</_><_>6 1 7 1 2.0</_></rects></_>
<_><rects><_>15 14 2 1 -1.0</_><_>15 14 1 1 1.0</_><_>16 15 1 1 1.0</_></rects></_>
<_><rects><_>16 18 2 2 -1.0</_><_>16 18 1 1 2.0</_><_>17 19 1 1 2.0</_></rects></_>
<_><rects><_>6 4 3 4 -4.0</_><_>8 4 3 4 2.0</_><_>9 4 3 8 1.0</_></rects></_>
<_><rects><_>12 14 4 4 -1.0</_><_>12 14 2 2 2.0</_><_>14 16 2 4 1.0</_></rects></_>
<_><rects><_>10 17 4 2 -1.0</_><_>10 16 2 1 2.0</_><_>12 18 2 1 2.0</_></rects></_>
<_><rects><_>0 3 6 6 -1.0</_><_>5 7 6 6 1.0</_></rects></_>
<_><rects><_>11 0 1 1 -2.0</_><_>13 0 1 1 1.0</_><_>9 1 1 1 1.0</_></rects></_>
<_><rects><_>13 7 4 4 -2.0</_><_>15 7 2 4 2.0</_><_>14 1 2 8 1.0</_></rects></_>
<_><rects><_>15 14 1 1 -2.0</_><_>15 15 1 1 1.0</_><_>15 13 1 1 1.0</_></rects></_>
<_><rects><_>8 12 12 5 -1.0</_><_>11 14 6 5 1.0</_><_>11 11 6 5 1.0</_></rects></_>
<_><rects><_>4 5 2 4 -1.0</_><_>4 5 1 4 2.0</_></rects></_>
<_><rects><_>10 12 8 3 -1.0</_><_>11 11 4 3 1.0</_><_>13 12 2 3 2.0</_></rects></_>
<_><rects><_>12 3 4 2 -1.0</_><_>14 3 1 2 4.0</_></rects></_>
<_><rects><_>13 5 2 2 -1.0</_><_>13 5 1 1 2.0</_><_>14 6 1 1 2.0</_></rects></_>
<_><rects><_>8 0 2 9 -1.0</_><_>9 0 1 9 2.0</_></rects></_>
<_><rects><_>18 0 2 4 -1.0</_><_>18 2 2 2 2.0</_></rects></_>
<_><rects><_>3 11 3 1 -1.0</_><_>4 11 1 1 3.0</_></rects></_>
<_><rects><_>14 4 2 1 -1.0</_><_>16 4 1 1 2.0</_></rects></_>
<_><rects><_>17 18 3 1 -2.0</_><_>17 17 3 1 1.0</_><_>17 19 3 1 1.0</_></rects></_>
<_><rects><_>13 7 2 6 -1.0</_><_>16 7 1 6 1.0</_><_>12 7 1 6 1.0</_></rects></_>
<_><rects><_>10 13 3 2 -1.0</_><_>11 13 1 2 3.0</_></rects></_>
<_><rects><_>9 1 2 6 -1.0</_><_>10 1 1 3 2.0</_><_>9 4 1 3 2.0</_></rects></_>
<_><rects><_>16 10 1 2 -1.0</_><_>16 11 1 1 2.0</_></rects></_>
<_><rects><_>12 5 2 1 -2.0</_><_>12 4 2 1 1.0</_><_>12 6 2 1 1.0</_></rects></_>
<_><rects><_>18 8 1 3 -2.0</_><_>16 8 1 3 1.0</_><_>19 8 1 3 1.0</_></rects></_>
<_><rects><_>5 4 4 4 -1.0</_><_>9 4 4 4 1.0</_></rects></_>
<_><rects><_>12 3 5 9 -4.0</_><_>1 2 10 9 1.0</_><_>1 4 10 9 1.0</_></rects></_>
<_><rects><_>1 1 1 1 -1.0</_><_>0 2 1 1 1.0</_></rects></_>
<_><rects><_>12 11 1 5 -2.0</_><_>14 13 1 5 1.0</_><_>12 14 1 5 1.0</_></rects></_>
<_><rects><_>4 4 2 10 -1.0</_><_>4 4 1 5 4.0</_></rects></_>
<_><rects><_>7 6 2 2 -1.0</_><_>8 6 1 1 2.0</_><_>7 7 1 1 2.0</_></rects></_>
<_><rects><_>10 13 5 2 -1.0</_><_>8 15 5 2 1.0</_></rects></_>
<_><rects><_>14 2 4 3 -1.0</_><_>14 2 4 1 3.0</_></rects></_>
<_><rects><_>19 4 1 1 -2.0</_><_>19 3 1 1 1.0</_><_>19 5 1 1 1.0</_></rects></_>
<_><rects><_>4 6 2 1 -2.0</_><_>4 5 2 1 1.0</_><_>4 7 2 1 1.0</_></rects></_>
<_><rects><_>16 5 4 8 -3.0</_><_>17 6 2 6 8.0</_></rects></_>
<_><rects><_>8 0 4 20 -1.0</_><_>10 0 2 10 2.0</_><_>8 10 2 10 2.0</_></rects></_>
<_><rects><_>16 8 2 1 -12.0</_><_>8 8 4 3 1.0</_><_>10 9 2 2 3.0</_></rects></_>
<_><rects><_>12 14 3 6 -1.0</_><_>11 11 3 6 1.0</_></rects></_>
<_><rects><_>4 13 2 6 -1.0</_><_>4 13 1 3 2.0</_><_>5 16 1 3 2.0</_></rects></_>
<_><rects><_>13 10 1 4 -4.0</_><_>14 12 1 4 2.0</_><_>13 10 2 4 1.0</_></rects></_>
<_><rects><_>12 8 6 10 -1.0</_><_>12 6 3 5 2.0</_><_>15 13 3 5 2.0</_></rects></_>
<_><rects><_>3 15 2 4 -1.0</_><_>4 15 1 2 2.0</_><_>3 18 1 2 2.0</_></rects></_>
<_><rects><_>1 6 6 3 -1.0</_><_>1 7 6 1 3.0</_></rects></_>
<_><rects><_>2 2 1 12 -1.0</_><_>0 4 1 6 1.0</_><_>1 7 1 6 1.0</_></rects></_>
<_><rects><_>7 6 4 3 -1.0</_><_>8 6 2 3 2.0</_></rects></_>
<_><rects><_>5 2 2 8 -1.0</_><_>5 2 2 4 1.0</_><_>6 7 1 4 2.0</_></rects></_>
<_><rects><_>8 6 1 1 -2.0</_><_>6 5 1 1 1.0</_><_>7 7 1 1 1.0</_></rects></_>
<_><rects><_>4 7 4 3 -2.0</_><_>4 8 4 1 3.0</_><_>4 8 4 1 3.0</_></rects></_>
<_><rects><_>10 10 8 6 -1.0</_><_>11 10 4 6 1.0</_><_>13 10 2 6 2.0</_></rects></_>
<_><rects><_>10 6 2 3 -1.0</_><_>10 7 2 1 3.0</_></rects></_>
<_><rects><_>17 13 3 1 -4.0</_><_>17 12 3 1 2.0</_><_>17 14 3 2 1.0</_></rects></_>
<_><rects><_>6 16 9 1 -4.0</_><_>7 14 9 1 2.0</_><_>8 18 9 2 1.0</_></rects></_>
<_><rects><_>4 5 12 4 -1.0</_><_>8 6 4 1 12.0</_></rects></_>
<_><rects><_>9 7 1 2 -1.0</_><_>9 8 1 1 1.0</_><_>9 8 1 1 1.0</_></rects></_>
<_><rects><_>11 0 4 16 -1.0</_><_>9 0 4 8 1.0</_><_>13 8 2 8 2.0</_></rects></_>
<_><rects><_>4 0 5 1 -2.0</_><_>4 1 5 1 1.0</_><_>4 1 5 1 1.0</_></rects></_>
<_><rects><_>9 8 4 2 -1.0</_><_>9 7 2 1 2.0</_><_>12 9 2 2 1.0</_></rects></_>
<_><rects><_>17 2 1 2 -1.0</_><_>15 3 1 2 1.0</_></rects></_>
<_><rects><_>2 1 4 5 -2.0</_><_>9 1 4 5 1.0</_><_>9 1 4 5 1.0</_></rects></_>
<_><rects><_>5 6 1 2 -2.0</_><_>5 6 2 1 1.0</_><_>5 6 1 1 2.0</_></rects></_>
<_><rects><_>6 7 4 2 -1.0</_><_>7 7 2 1 2.0</_><_>8 8 2 1 2.0</_></rects></_>
<_><rects><_>3 1 3 6 -1.0</_><_>5 3 1 3 3.0</_><_>3 1 1 3 3.0</_></rects></_>
<_><rects><_>0 12 4 8 -1.0</_><_>0 12 2 4 2.0</_><_>2 16 2 4 2.0</_></rects></_>
<_><rects><_>8 16 5 3 -1.0</_><_>8 16 5 1 3.0</_></rects></_>
<_><rects><_>3 6 3 6 -1.0</_><_>4 6 1 6 3.0</_></rects></_>
<_><rects><_>9 13 3 2 -1.0</_><_>10 13 1 2 3.0</_></rects></_>
<_><rects><_>13 7 2 6 -1.0</_><_>12 7 2 3 1.0</_><_>14 10 1 3 2.0</_></rects></_>
<_><rects><_>12 9 1 1 -8.0</_><_>11 10 2 1 2.0</_><_>13 9 2 2 1.0</_></rects></_>
<_><rects><_>3 4 2 2 -1.0</_><_>4 5 1 1 4.0</_></rects></_>
<_><rects><_>10 2 3 3 -2.0</_><_>11 2 1 3 3.0</_><_>11 2 1 3 3.0</_></rects></_>
<_><rects><_>1 1 5 4 -2.0</_><_>9 1 5 8 1.0</_></rects></_>
<_><rects><_>3 0 3 6 -2.0</_><_>4 0 1 6 3.0</_><_>4 0 1 6 3.0</_></rects></_>
<_><rects><_>3 9 2 6 -2.0</_><_>2 8 1 6 2.0</_><_>2 8 2 6 1.0</_></rects></_>
<_><rects><_>3 0 3 6 -4.0</_><_>4 0 1 6 6.0</_><_>3 0 2 6 3.0</_></rects></_>
<_><rects><_>7 5 2 2 -1.0</_><_>7 5 1 1 4.0</_></rects></_>
<_><rects><_>4 6 4 2 -1.0</_><_>4 4 2 2 1.0</_><_>7 6 2 2 1.0</_></rects></_>
<_><rects><_>14 0 2 10 -2.0</_><_>16 1 1 10 2.0</_><_>13 0 2 10 1.0</_></rects></_>
<_><rects><_>0 13 2 6 -1.0</_><_>0 13 1 3 2.0</_><_>1 16 1 3 2.0</_></rects></_>
<_><rects><_>10 7 3 4 -1.0</_><_>11 7 1 4 3.0</_></rects></_>
<_><rects><_>1 11 1 4 -2.0</_><_>1 15 2 2 1.0</_><_>1 9 2 2 1.0</_></rects></_>
<_><rects><_>10 4 2 4 -1.0</_><_>10 4 1 2 2.0</_><_>11 6 1 2 2.0</_></rects></_>
<_><rects><_>2 6 8 12 -1.0</_><_>6 10 2 3 8.0</_><_>6 10 2 3 8.0</_></rects></_>
<_><rects><_>3 4 3 5 -2.0</_><_>5 4 3 5 1.0</_><_>6 3 3 5 1.0</_></rects></_>
<_><rects><_>9 0 2 6 -1.0</_><_>9 0 1 3 2.0</_><_>9 3 1 3 2.0</_></rects></_>
<_><rects><_>8 14 2 4 -1.0</_><_>8 18 2 2 1.0</_><_>8 17 2 2 1.0</_></rects></_>
<_><rects><_>2 6 5 1 -1.0</_><_>8 6 5 1 1.0</_></rects></_>
<_><rects><_>9 17 4 1 -2.0</_><_>9 16 4 1 1.0</_><_>9 18 4 1 1.0</_></rects></_>
<_><rects><_>19 1 1 2 -1.0</_><_>19 2 1 1 2.0</_></rects></_>
<_><rects><_>3 13 8 4 -3.0</_><_>2 9 4 6 2.0</_><_>9 16 4 2 6.0</_></rects></_>
<_><rects><_>12 11 1 1 -2.0</_><_>11 11 1 1 1.0</_><_>13 11 1 1 1.0</_></rects></_>
<_><rects><_>9 7 3 4 -2.0</_><_>10 9 1 2 6.0</_><_>10 6 1 4 3.0</_></rects></_>
<_><rects><_>12 9 1 1 -8.0</_><_>12 9 2 2 1.0</_><_>13 9 1 2 2.0</_></rects></_>
<_><rects><_>6 3 3 5 -2.0</_><_>7 3 1 5 3.0</_><_>7 3 1 5 3.0</_></rects></_>
<_><rects><_>1 2 3 4 -1.0</_><_>2 3 2 1 3.0</_><_>2 3 1 1 6.0</_></rects></_>
<_><rects><_>5 6 4 4 -1.0</_><_>5 6 2 2 2.0</_><_>7 8 2 2 2.0</_></rects></_>
<_><rects><_>17 18 1 1 -1.0</_><_>16 19 1 1 1.0</_></rects></_>
<_><rects><_>2 13 3 6 -1.0</_><_>5 15 3 2 3.0</_></rects></_>
<_><rects><_>10 7 2 2 -1.0</_><_>10 6 1 1 2.0</_><_>11 8 1 2 1.0</_></rects></_>
<_><rects><_>1 1 2 1 -1.0</_><_>2 0 1 1 1.0</_><_>2 1 1 1 1.0</_></rects></_>
<_><rects><_>14 0 6 6 -1.0</_><_>16 0 2 6 3.0</_></rects></_>
<_><rects><_>13 10 3 2 -1.0</_><_>13 11 3 1 2.0</_></rects></_>
<_><rects><_>11 9 2 1 -4.0</_><_>12 7 1 4 1.0</_><_>10 7 1 2 2.0</_></rects></_>
<_><rects><_>10 4 1 3 -2.0</_><_>10 5 1 1 3.0</_><_>10 5 1 1 3.0</_></rects></_>
<_><rects><_>13 7 2 2 -4.0</_><_>11 7 4 4 1.0</_></rects></_>
<_><rects><_>8 18 8 1 -2.0</_><_>9 19 8 1 1.0</_><_>8 19 8 1 1.0</_></rects></_>
<_><rects><_>6 4 8 4 -1.0</_><_>6 5 8 2 2.0</_></rects></_>
<_><rects><_>14 13 3 6 -1.0</_><_>17 14 3 3 1.0</_><_>17 15 3 3 1.0</_></rects></_>
<_><rects><_>6 13 4 2 -1.0</_><_>6 13 2 1 2.0</_><_>8 14 2 1 2.0</_></rects></_>
<_><rects><_>8 11 1 1 -8.0</_><_>7 11 2 2 1.0</_><_>8 10 1 2 2.0</_></rects></_>
<_><rects><_>7 6 4 4 -1.0</_><_>8 7 2 4 1.0</_><_>8 6 2 4 1.0</_></rects></_>
<_><rects><_>10 12 4 6 -1.0</_><_>10 12 2 3 2.0</_><_>12 15 2 3 2.0</_></rects></_>
<_><rects><_>18 15 2 2 -1.0</_><_>18 17 1 2 2.0</_></rects></_>
<_><rects><_>2 0 5 4 -4.0</_><_>4 2 5 8 1.0</_><_>1 0 5 8 1.0</_></rects></_>
<_><rects><_>4 3 1 3 -2.0</_><_>4 4 1 1 3.0</_><_>4 4 1 1 3.0</_></rects></_>
<_><rects><_>4 3 4 8 -1.0</_><_>4 3 2 4 2.0</_><_>6 8 4 4 1.0</_></rects></_>
<_><rects><_>4 5 1 2 -1.0</_><_>4 6 1 1 2.0</_></rects></_>
<_><rects><_>12 9 2 2 -1.0</_><_>12 9 1 1 2.0</_><_>13 10 1 1 2.0</_></rects></_>
<_><rects><_>10 12 4 2 -1.0</_><_>10 12 2 1 2.0</_><_>12 13 2 1 2.0</_></rects></_>
<_><rects><_>11 9 2 2 -2.0</_><_>11 9 1 2 2.0</_><_>11 8 2 2 1.0</_></rects></_>
<_><rects><_>13 1 2 3 -1.0</_><_>13 2 2 1 3.0</_></rects></_>
<_><rects><_>12 15 4 2 -1.0</_><_>12 15 2 1 2.0</_><_>14 16 2 1 2.0</_></rects></_>
<_><rects><_>5 4 7 5 -1.0</_><_>12 4 7 5 1.0</_></rects></_>
<_><rects><_>10 8 8 5 -1.0</_><_>14 8 4 5 1.0</_><_>14 7 4 5 1.0</_></rects></_>
<_><rects><_>7 2 2 6 -1.0</_><_>7 2 1 3 2.0</_><_>8 5 1 3 2.0</_></rects></_>
<_><rects><_>4 0 6 4 -1.0</_><_>11 0 3 2 2.0</_><_>5 1 3 2 2.0</_></rects></_>
<_><rects><_>16 9 4 6 -1.0</_><_>16 8 2 3 2.0</_><_>18 12 2 3 2.0</_></rects></_>
<_><rects><_>5 13 2 3 -4.0</_><_>8 13 4 3 1.0</_><_>8 13 2 3 2.0</_></rects></_>
<_><rects><_>12 4 2 14 -1.0</_><_>12 6 1 7 2.0</_><_>12 11 1 7 2.0</_></rects></_>
<_><rects><_>11 11 2 3 -1.0</_><_>13 15 2 3 1.0</_></rects></_>
<_><rects><_>0 0 16 2 -1.0</_><_>4 0 8 2 2.0</_></rects></_>
<_><rects><_>6 8 14 12 -1.0</_><_>13 14 7 6 4.0</_></rects></_>
<_><rects><_>13 11 2 4 -1.0</_><_>16 16 1 4 1.0</_><_>16 8 1 4 1.0</_></rects></_>
<_><rects><_>18 0 2 5 -1.0</_><_>18 0 1 5 2.0</_></rects></_>
<_><rects><_>7 1 3 3 -1.0</_><_>7 2 3 1 3.0</_></rects></_>
<_><rects><_>9 12 2 1 -8.0</_><_>9 14 4 2 1.0</_><_>9 10 2 2 2.0</_></rects></_>
<_><rects><_>7 5 6 5 -4.0</_><_>1 5 6 5 2.0</_><_>13 4 6 10 1.0</_></rects></_>
<_><rects><_>6 18 9 1 -2.0</_><_>9 18 3 1 3.0</_><_>9 18 3 1 3.0</_></rects></_>
<_><rects><_>6 8 8 6 -1.0</_><_>8 8 4 6 2.0</_></rects></_>
<_><rects><_>0 4 4 6 -1.0</_><_>0 7 4 3 1.0</_><_>0 6 4 3 1.0</_></rects></_>
<_><rects><_>8 9 1 8 -1.0</_><_>8 11 1 4 2.0</_></rects></_>
<_><rects><_>1 7 6 12 -1.0</_><_>0 13 6 6 1.0</_><_>1 7 6 6 1.0</_></rects></_>
<_><rects><_>2 13 1 1 -1.0</_><_>2 14 1 1 1.0</_></rects></_>
<_><rects><_>1 3 6 16 -1.0</_><_>0 3 3 8 2.0</_><_>3 12 3 8 2.0</_></rects></_>
<_><rects><_>4 12 1 4 -1.0</_><_>4 13 1 2 2.0</_></rects></_>
<_><rects><_>4 1 8 2 -1.0</_><_>11 2 8 1 2.0</_></rects></_>
<_><rects><_>13 11 7 3 -1.0</_><_>13 12 7 1 3.0</_></rects></_>
<_><rects><_>11 16 4 2 -2.0</_><_>12 18 8 2 1.0</_></rects></_>
<_><rects><_>13 2 6 1 -2.0</_><_>17 0 3 2 1.0</_><_>11 1 3 1 2.0</_></rects></_>
<_><rects><_>1 1 8 6 -1.0</_><_>0 2 4 3 2.0</_><_>5 5 4 3 2.0</_></rects></_>
<_><rects><_>7 9 6 4 -1.0</_><_>7 10 6 2 2.0</_></rects></_>
<_><rects><_>9 13 2 2 -1.0</_><_>9 13 2 1 2.0</_></rects></_>
<_><rects><_>12 15 1 2 -1.0</_><_>13 13 1 1 2.0</_></rects></_>
<_><rects><_>5 6 2 2 -1.0</_><_>5 6 1 1 2.0</_><_>6 7 1 2 1.0</_></rects></_>
<_><rects><_>15 2 4 12 -2.0</_><_>13 6 4 4 3.0</_><_>16 4 4 4 3.0</_></rects></_>
<_><rects><_>17 15 1 1 -2.0</_><_>17 15 1 1 1.0</_><_>17 16 1 1 1.0</_></rects></_>
<_><rects><_>14 7 3 3 -1.0</_><_>15 8 1 1 9.0</_></rects></_>
<_><rects><_>13 1 6 12 -2.0</_><_>13 1 4 6 3.0</_><_>16 8 2 6 6.0</_></rects></_>
<_><rects><_>8 4 8 4 -1.0</_><_>8 5 4 2 2.0</_><_>11 7 4 2 2.0</_></rects></_>
<_><rects><_>0 3 9 6 -1.0</_><_>3 2 3 6 3.0</_></rects></_>
<_><rects><_>10 7 5 3 -2.0</_><_>5 6 5 3 1.0</_><_>15 6 5 3 1.0</_></rects></_>
<_><rects><_>4 0 12 5 -2.0</_><_>8 0 4 5 3.0</_><_>8 0 4 5 3.0</_></rects></_>
<_><rects><_>2 2 2 2 -1.0</_><_>1 3 2 2 1.0</_></rects></_>
<_><rects><_>8 0 6 20 -1.0</_><_>8 0 3 10 2.0</_><_>11 10 3 10 2.0</_></rects></_>
<_><rects><_>15 1 2 3 -1.0</_><_>17 3 2 3 1.0</_></rects></_>
<_><rects><_>13 11 6 8 -1.0</_><_>15 13 3 4 4.0</_></rects></_>
<_><rects><_>14 1 2 8 -3.0</_><_>12 1 3 4 2.0</_><_>16 5 1 4 6.0</_></rects></_>
<_><rects><_>15 2 2 1 -1.0</_><_>16 2 1 1 2.0</_></rects></_>
<_><rects><_>9 0 3 8 -2.0</_><_>11 0 1 8 3.0</_><_>10 0 1 8 3.0</_></rects></_>
<_><rects><_>17 3 3 3 -1.0</_><_>18 3 1 3 3.0</_></rects></_>
<_><rects><_>7 13 4 1 -2.0</_><_>3 12 4 1 1.0</_><_>11 12 4 1 1.0</_></rects></_>
<_><rects><_>13 1 3 5 -1.0</_><_>14 1 1 5 3.0</_></rects></_>
<_><rects><_>13 0 4 4 -1.0</_><_>13 0 2 2 2.0</_><_>14 2 2 2 2.0</_></rects></_>
<_><rects><_>12 12 8 8 -1.0</_><_>16 12 4 4 2.0</_><_>12 16 4 4 2.0</_></rects></_>
<_><rects><_>15 11 2 3 -1.0</_><_>17 12 2 3 1.0</_></rects></_>
<_><rects><_>13 10 3 2 -2.0</_><_>14 10 1 2 3.0</_><_>14 10 1 2 3.0</_></rects></_>
<_><rects><_>10 10 4 1 -1.0</_><_>11 10 1 1 4.0</_></rects></_>
<_><rects><_>14 12 2 3 -2.0</_><_>14 13 2 1 3.0</_><_>14 13 2 1 3.0</_></rects></_>
<_><rects><_>7 17 2 2 -1.0</_><_>7 17 1 1 2.0</_><_>8 18 1 1 2.0</_></rects></_>
<_><rects><_>6 7 12 6 -1.0</_><_>5 7 6 3 2.0</_><_>11 10 6 3 2.0</_></rects></_>
<_><rects><_>11 3 2 1 -1.0</_><_>11 2 1 1 1.0</_><_>12 4 1 1 1.0</_></rects></_>
<_><rects><_>0 2 18 15 -1.0</_><_>7 3 6 15 3.0</_></rects></_>
<_><rects><_>4 3 8 3 -1.0</_><_>6 3 4 3 2.0</_></rects></_>
<_><rects><_>18 2 2 1 -3.0</_><_>17 1 3 1 2.0</_></rects></_>
<_><rects><_>15 10 1 3 -1.0</_><_>15 11 1 1 3.0</_></rects></_>
<_><rects><_>3 7 10 12 -1.0</_><_>8 6 5 12 1.0</_><_>9 8 5 12 1.0</_></rects></_>
<_><rects><_>0 0 3 2 -2.0</_><_>2 1 1 2 3.0</_><_>2 1 1 2 3.0</_></rects></_>
<_><rects><_>0 3 2 2 -1.0</_><_>2 7 2 2 1.0</_></rects></_>
<_><rects><_>8 5 1 1 -1.0</_><_>9 6 1 1 1.0</_></rects></_>
<_><rects><_>10 5 2 6 -1.0</_><_>9 5 1 3 2.0</_><_>11 8 1 3 2.0</_></rects></_>
<_><rects><_>10 5 2 4 -2.0</_><_>12 8 2 4 1.0</_><_>8 8 2 4 1.0</_></rects></_>
<_><rects><_>11 4 2 1 -1.0</_><_>11 3 1 1 1.0</_><_>12 5 1 1 1.0</_></rects></_>
<_><rects><_>16 16 4 3 -1.0</_><_>16 17 4 1 3.0</_></rects></_>
<_><rects><_>12 10 4 2 -1.0</_><_>14 11 2 1 2.0</_><_>12 11 2 1 2.0</_></rects></_>
<_><rects><_>3 0 12 5 -1.0</_><_>7 0 4 5 3.0</_></rects></_>
<_><rects><_>16 8 2 2 -1.0</_><_>17 6 2 2 1.0</_></rects></_>
<_><rects><_>15 5 2 6 -1.0</_><_>16 5 2 3 1.0</_><_>15 8 1 3 2.0</_></rects></_>
<_><rects><_>12 9 4 10 -1.0</_><_>16 13 4 5 2.0</_></rects></_>
<_><rects><_>3 9 5 2 -1.0</_><_>3 10 5 1 2.0</_></rects></_>
<_><rects><_>6 3 4 4 -2.0</_><_>4 7 4 4 1.0</_><_>7 2 4 4 1.0</_></rects></_>
<_><rects><_>5 18 2 2 -3.0</_><_>5 17 1 3 4.0</_></rects></_>
<_><rects><_>3 14 2 3 -2.0</_><_>3 15 2 1 3.0</_><_>3 15 2 1 3.0</_></rects></_>
<_><rects><_>10 7 3 1 -2.0</_><_>10 9 3 1 1.0</_><_>8 9 3 1 1.0</_></rects></_>
<_><rects><_>0 2 1 1 -3.0</_><_>0 0 3 1 1.0</_></rects></_>
<_><rects><_>1 10 3 4 -1.0</_><_>0 10 3 2 2.0</_></rects></_>
<_><rects><_>13 1 3 4 -4.0</_><_>9 7 6 4 1.0</_><_>13 2 3 2 4.0</_></rects></_>
<_><rects><_>12 3 2 1 -1.0</_><_>12 2 1 1 1.0</_><_>13 4 1 1 1.0</_></rects></_>
<_><rects><_>1 5 4 2 -1.0</_><_>1 5 2 1 2.0</_><_>3 6 2 1 2.0</_></rects></_>
<_><rects><_>4 6 2 4 -1.0</_><_>3 6 2 2 1.0</_><_>5 8 1 2 2.0</_></rects></_>
<_><rects><_>3 4 3 9 -1.0</_><_>5 7 1 3 9.0</_></rects></_>
<_><rects><_>16 15 1 1 -1.0</_><_>16 16 1 1 1.0</_></rects></_>
<_><rects><_>13 14 5 4 -1.0</_><_>12 16 5 2 1.0</_><_>12 16 5 1 2.0</_></rects></_>
<_><rects><_>11 14 1 3 -2.0</_><_>11 15 1 1 3.0</_><_>11 15 1 1 3.0</_></rects></_>
<_><rects><_>15 8 2 4 -1.0</_><_>15 13 2 1 2.0</_><_>15 8 2 1 2.0</_></rects></_>
<_><rects><_>1 6 2 4 -1.0</_><_>1 6 1 2 2.0</_><_>2 8 1 2 2.0</_></rects></_>
<_><rects><_>11 12 4 6 -1.0</_><_>11 14 4 2 3.0</_></rects></_>
<_><rects><_>16 2 2 8 -1.0</_><_>18 10 2 8 1.0</_></rects></_>
<_><rects><_>4 0 2 10 -3.0</_><_>6 0 3 5 2.0</_><_>3 5 1 5 6.0</_></rects></_>
<_><rects><_>6 2 12 9 -2.0</_><_>11 4 4 3 9.0</_><_>10 4 4 3 9.0</_></rects></_>
<_><rects><_>6 10 3 3 -4.0</_><_>7 9 1 3 6.0</_><_>7 5 1 6 3.0</_></rects></_>
<_><rects><_>2 10 7 2 -1.0</_><_>2 11 7 1 2.0</_></rects></_>
<_><rects><_>3 13 12 2 -1.0</_><_>3 13 6 1 2.0</_><_>9 14 6 1 2.0</_></rects></_>
<_><rects><_>7 0 3 6 -1.0</_><_>7 2 3 2 3.0</_></rects></_>
<_><rects><_>16 4 4 6 -1.0</_><_>16 6 2 6 2.0</_></rects></_>
<_><rects><_>0 16 1 1 -3.0</_><_>0 15 1 3 1.0</_></rects></_>
<_><rects><_>6 12 2 3 -2.0</_><_>4 12 1 3 2.0</_><_>7 12 2 3 1.0</_></rects></_>
<_><rects><_>2 7 3 4 -1.0</_><_>4 9 3 4 1.0</_></rects></_>
<_><rects><_>6 9 3 6 -1.0</_><_>7 12 1 3 3.0</_><_>7 12 1 3 3.0</_></rects></_>
<_><rects><_>13 3 4 2 -1.0</_><_>13 3 4 1 1.0</_><_>14 3 4 1 1.0</_></rects></_>
<_><rects><_>13 5 3 1 -2.0</_><_>13 6 3 1 1.0</_><_>13 4 3 1 1.0</_></rects></_>
<_><rects><_>7 10 7 3 -2.0</_><_>7 11 7 1 3.0</_><_>8 11 7 1 3.0</_></rects></_>
<_><rects><_>4 8 1 3 -8.0</_><_>3 9 2 2 3.0</_><_>6 9 1 1 12.0</_></rects></_>
<_><rects><_>2 1 1 5 -1.0</_><_>1 0 1 5 1.0</_></rects></_>
<_><rects><_>4 6 2 2 -1.0</_><_>4 6 1 1 2.0</_><_>5 7 1 1 2.0</_></rects></_>
<_><rects><_>8 2 3 2 -1.0</_><_>9 3 1 1 6.0</_></rects></_>
<_><rects><_>6 2 4 2 -1.0</_><_>6 2 2 1 2.0</_><_>8 3 2 1 2.0</_></rects></_>
<_><rects><_>2 2 4 2 -1.0</_><_>2 2 2 1 4.0</_></rects></_>
<_><rects><_>6 4 4 2 -4.0</_><_>4 6 4 2 2.0</_><_>8 2 4 4 1.0</_></rects></_>
<_><rects><_>5 4 3 3 -2.0</_><_>6 4 1 3 3.0</_><_>6 4 1 3 3.0</_></rects></_>
<_><rects><_>6 7 3 1 -4.0</_><_>7 7 1 2 3.0</_><_>7 7 1 2 3.0</_></rects></_>
<_><rects><_>4 16 3 1 -1.0</_><_>5 16 1 1 3.0</_></rects></_>
<_><rects><_>6 5 6 3 -1.0</_><_>9 6 3 1 6.0</_></rects></_>
<_><rects><_>7 6 2 2 -1.0</_><_>9 7 1 2 1.0</_><_>6 6 1 2 1.0</_></rects></_>
<_><rects><_>6 3 3 3 -2.0</_><_>7 3 1 3 3.0</_><_>7 3 1 3 3.0</_></rects></_>
<_><rects><_>3 4 6 2 -1.0</_><_>4 7 3 1 2.0</_><_>7 7 3 1 2.0</_></rects></_>
<_><rects><_>4 3 6 6 -1.0</_><_>4 3 3 2 3.0</_><_>7 5 3 2 3.0</_></rects></_>
<_><rects><_>7 10 5 1 -2.0</_><_>7 9 5 1 1.0</_><_>7 12 5 1 1.0</_></rects></_>
<_><rects><_>9 0 4 4 -1.0</_><_>10 0 2 4 1.0</_><_>10 0 2 4 1.0</_></rects></_>
<_><rects><_>14 14 5 4 -1.0</_><_>13 16 5 2 1.0</_><_>8 17 10 1 1.0</_></rects></_>
<_><rects><_>10 14 2 6 -1.0</_><_>10 14 1 3 2.0</_><_>11 17 1 3 2.0</_></rects></_>
<_><rects><_>2 3 14 6 -1.0</_><_>2 3 7 3 2.0</_><_>10 6 7 3 2.0</_></rects></_>
<_><rects><_>5 18 9 2 -2.0</_><_>8 18 3 2 3.0</_><_>8 18 3 2 3.0</_></rects></_>
<_><rects><_>16 0 4 10 -1.0</_><_>16 0 2 5 2.0</_><_>18 4 2 5 2.0</_></rects></_>
<_><rects><_>7 9 2 6 -1.0</_><_>6 7 1 6 1.0</_><_>9 11 1 6 1.0</_></rects></_>
<_><rects><_>16 2 2 8 -4.0</_><_>16 8 4 8 1.0</_><_>14 8 2 8 2.0</_></rects></_>
<_><rects><_>0 0 3 8 -1.0</_><_>1 0 1 8 3.0</_></rects></_>
<_><rects><_>0 15 16 2 -1.0</_><_>4 16 8 2 2.0</_></rects></_>
<_><rects><_>7 2 6 18 -1.0</_><_>7 9 6 9 2.0</_></rects></_>
<_><rects><_>5 17 1 1 -2.0</_><_>5 16 1 1 1.0</_><_>6 18 1 1 1.0</_></rects></_>
<_><rects><_>14 8 1 6 -2.0</_><_>14 9 1 2 3.0</_><_>14 9 1 2 3.0</_></rects></_>
<_><rects><_>3 18 1 1 -1.0</_><_>4 19 1 1 1.0</_></rects></_>
<_><rects><_>1 5 4 2 -1.0</_><_>1 6 2 1 2.0</_><_>3 5 2 1 2.0</_></rects></_>
<_><rects><_>15 8 3 3 -2.0</_><_>16 8 1 3 3.0</_><_>16 8 1 3 3.0</_></rects></_>
<_><rects><_>2 0 2 2 -1.0</_><_>1 0 2 1 1.0</_><_>1 2 1 1 2.0</_></rects></_>
<_><rects><_>3 15 2 2 -1.0</_><_>3 14 1 1 4.0</_></rects></_>
<_><rects><_>12 13 4 4 -1.0</_><_>11 15 4 4 1.0</_></rects></_>
<_><rects><_>4 12 4 2 -1.0</_><_>4 12 2 1 2.0</_><_>4 13 2 1 2.0</_></rects></_>
<_><rects><_>18 8 2 8 -1.0</_><_>19 8 1 4 2.0</_><_>18 12 1 4 2.0</_></rects></_>
<_><rects><_>3 13 3 5 -1.0</_><_>4 13 1 5 3.0</_></rects></_>
<_><rects><_>9 3 3 14 -1.0</_><_>9 11 3 7 2.0</_></rects></_>
<_><rects><_>4 17 2 2 -1.0</_><_>5 18 1 1 2.0</_><_>5 19 1 1 2.0</_></rects></_>
<_><rects><_>18 18 2 2 -1.0</_><_>19 18 1 1 2.0</_><_>18 19 1 1 2.0</_></rects></_>
<_><rects><_>1 1 6 14 -1.0</_><_>4 0 3 7 2.0</_><_>1 9 3 7 2.0</_></rects></_>
<_><rects><_>4 8 3 3 -1.0</_><_>5 8 1 3 3.0</_></rects></_>
<_><rects><_>4 4 8 2 -1.0</_><_>3 8 2 1 4.0</_><_>4 7 2 1 4.0</_></rects></_>
<_><rects><_>7 11 3 3 -1.0</_><_>7 12 3 1 3.0</_></rects></_>
<_><rects><_>3 10 4 3 -1.0</_><_>3 11 4 1 3.0</_></rects></_>
<_><rects><_>6 1 12 18 -1.0</_><_>6 7 12 6 3.0</_></rects></_>
<_><rects><_>4 6 2 2 -1.0</_><_>5 6 1 1 2.0</_><_>4 7 1 1 2.0</_></rects></_>
<_><rects><_>4 10 3 1 -1.0</_><_>5 10 1 1 3.0</_></rects></_>
<_><rects><_>0 5 3 3 -2.0</_><_>0 6 3 1 3.0</_><_>0 6 3 1 3.0</_></rects></_>
<_><rects><_>10 11 8 2 -1.0</_><_>14 11 4 2 1.0</_><_>14 11 4 2 1.0</_></rects></_>
<_><rects><_>13 0 4 12 -1.0</_><_>13 0 2 6 2.0</_><_>15 6 2 6 2.0</_></rects></_>
<_><rects><_>1 10 2 2 -1.0</_><_>1 9 1 1 4.0</_></rects></_>
<_><rects><_>5 9 15 1 -1.0</_><_>10 9 5 1 3.0</_></rects></_>
<_><rects><_>14 3 1 2 -4.0</_><_>12 3 2 2 1.0</_><_>15 3 1 2 2.0</_></rects></_>
<_><rects><_>11 16 4 2 -1.0</_><_>11 16 2 1 2.0</_><_>13 17 2 1 2.0</_></rects></_>
<_><rects><_>8 1 12 1 -1.0</_><_>12 1 4 1 3.0</_></rects></_>
<_><rects><_>18 3 2 1 -2.0</_><_>18 4 2 1 1.0</_><_>18 2 2 1 1.0</_></rects></_>
<_><rects><_>11 8 2 9 -1.0</_><_>11 10 2 3 3.0</_></rects></_>
<_><rects><_>3 6 4 2 -1.0</_><_>3 6 2 1 2.0</_><_>5 7 2 1 2.0</_></rects></_>
<_><rects><_>16 9 1 2 -4.0</_><_>15 9 1 2 2.0</_><_>17 9 2 2 1.0</_></rects></_>
<_><rects><_>14 8 1 8 -2.0</_><_>13 7 1 8 1.0</_><_>14 7 1 8 1.0</_></rects></_>
<_><rects><_>5 0 4 4 -1.0</_><_>6 0 1 2 4.0</_><_>7 2 1 2 4.0</_></rects></_>
<_><rects><_>13 14 5 6 -2.0</_><_>14 16 5 2 3.0</_><_>13 16 5 2 3.0</_></rects></_>
<_><rects><_>2 0 2 1 -1.0</_><_>2 1 1 1 2.0</_></rects></_>
<_><rects><_>16 15 2 4 -1.0</_><_>16 14 1 2 2.0</_><_>17 16 1 2 2.0</_></rects></_>
<_><rects><_>9 10 6 2 -1.0</_><_>9 10 3 1 2.0</_><_>12 11 3 1 2.0</_></rects></_>
<_><rects><_>8 15 4 3 -2.0</_><_>10 13 2 1 6.0</_><_>9 14 2 2 3.0</_></rects></_>
<_><rects><_>11 12 4 1 -2.0</_><_>10 13 2 1 2.0</_><_>12 14 2 2 1.0</_></rects></_>
<_><rects><_>8 10 1 3 -2.0</_><_>8 11 1 1 3.0</_><_>8 11 1 1 3.0</_></rects></_>
<_><rects><_>10 8 1 2 -1.0</_><_>10 9 1 1 1.0</_><_>10 9 1 1 1.0</_></rects></_>
<_><rects><_>14 12 2 4 -1.0</_><_>14 15 2 1 4.0</_></rects></_>
<_><rects><_>10 18 4 2 -3.0</_><_>10 17 2 3 2.0</_><_>12 19 2 1 6.0</_></rects></_>
<_><rects><_>17 10 2 2 -1.0</_><_>18 8 2 1 2.0</_></rects></_>
<_><rects><_>13 11 3 2 -1.0</_><_>13 12 3 1 2.0</_></rects></_>
<_><rects><_>9 16 1 4 -2.0</_><_>8 16 1 4 1.0</_><_>10 15 1 4 1.0</_></rects></_>
<_><rects><_>3 5 2 2 -1.0</_><_>3 5 1 1 2.0</_><_>4 6 1 1 2.0</_></rects></_>
<_><rects><_>14 3 2 12 -1.0</_><_>18 6 2 6 2.0</_></rects></_>
<_><rects><_>7 7 2 6 -1.0</_><_>6 8 1 6 1.0</_><_>9 9 1 6 1.0</_></rects></_>
<_><rects><_>7 6 1 12 -1.0</_><_>7 9 1 4 3.0</_></rects></_>
<_><rects><_>10 3 9 3 -2.0</_><_>10 4 9 1 3.0</_><_>10 4 9 1 3.0</_></rects></_>
<_><rects><_>16 11 4 5 -1.0</_><_>17 11 2 5 2.0</_></rects></_>
<_><rects><_>4 1 2 2 -1.0</_><_>4 2 1 1 2.0</_><_>6 0 1 2 1.0</_></rects></_>
<_><rects><_>12 1 8 6 -1.0</_><_>12 3 8 2 3.0</_></rects></_>
<_><rects><_>7 10 2 6 -1.0</_><_>6 8 1 6 1.0</_><_>9 12 1 6 1.0</_></rects></_>
<_><rects><_>0 8 18 4 -1.0</_><_>6 7 6 1 12.0</_></rects></_>
<_><rects><_>9 12 4 6 -1.0</_><_>11 12 2 3 2.0</_><_>9 15 2 3 2.0</_></rects></_>
<_><rects><_>7 2 4 3 -1.0</_><_>8 1 2 3 1.0</_><_>8 3 2 3 1.0</_></rects></_>
<_><rects><_>11 9 4 5 -2.0</_><_>5 9 4 10 1.0</_></rects></_>
<_><rects><_>5 7 2 2 -1.0</_><_>6 8 2 2 1.0</_></rects></_>
<_><rects><_>9 15 1 3 -2.0</_><_>9 15 1 2 3.0</_></rects></_>
<_><rects><_>6 4 1 10 -1.0</_><_>5 10 1 5 2.0</_></rects></_>
<_><rects><_>5 9 1 2 -2.0</_><_>5 11 1 2 1.0</_><_>5 11 1 2 1.0</_></rects></_>
<_><rects><_>7 3 1 1 -2.0</_><_>7 2 1 1 1.0</_><_>7 4 1 1 1.0</_></rects></_>
<_><rects><_>8 4 1 1 -12.0</_><_>8 5 3 1 2.0</_><_>8 5 2 1 3.0</_></rects></_>
<_><rects><_>6 4 4 2 -1.0</_><_>6 4 2 1 2.0</_><_>8 5 2 1 2.0</_></rects></_>
<_><rects><_>4 15 4 2 -1.0</_><_>5 15 2 1 2.0</_><_>6 16 2 1 2.0</_></rects></_>
<_><rects><_>5 12 4 4 -3.0</_><_>3 12 4 6 2.0</_></rects></_>
<_><rects><_>14 5 3 2 -1.0</_><_>14 6 3 1 2.0</_></rects></_>
<_><rects><_>2 14 8 2 -1.0</_><_>4 15 4 2 2.0</_></rects></_>
<_><rects><_>18 0 2 4 -1.0</_><_>19 0 1 4 2.0</_></rects></_>
<_><rects><_>2 9 12 3 -1.0</_><_>7 9 6 3 2.0</_></rects></_>
<_><rects><_>0 10 2 4 -1.0</_><_>0 10 1 2 2.0</_><_>1 12 1 2 2.0</_></rects></_>
<_><rects><_>2 1 6 8 -1.0</_><_>10 5 6 4 2.0</_></rects></_>
<_><rects><_>8 9 1 3 -2.0</_><_>7 9 1 3 1.0</_><_>9 9 1 3 1.0</_></rects></_>
<_><rects><_>5 2 1 2 -4.0</_><_>7 4 2 2 1.0</_><_>5 1 2 2 1.0</_></rects></_>
<_><rects><_>0 3 2 1 -4.0</_><_>0 2 2 1 2.0</_><_>0 4 2 2 1.0</_></rects></_>
<_><rects><_>7 6 8 2 -1.0</_><_>9 6 4 1 4.0</_></rects></_>
<_><rects><_>5 1 8 1 -1.0</_><_>6 2 8 1 1.0</_></rects></_>
<_><rects><_>3 3 14 6 -1.0</_><_>2 5 7 3 4.0</_></rects></_>
<_><rects><_>4 11 6 8 -2.0</_><_>6 11 2 8 3.0</_><_>6 11 2 4 6.0</_></rects></_>
<_><rects><_>11 12 2 6 -1.0</_><_>12 12 1 3 2.0</_><_>11 15 1 3 2.0</_></rects></_>
<_><rects><_>1 0 1 1 -1.0</_><_>0 2 1 1 1.0</_></rects></_>
<_><rects><_>6 8 10 6 -2.0</_><_>6 9 10 2 3.0</_><_>5 9 10 2 3.0</_></rects></_>
<_><rects><_>17 11 2 2 -1.0</_><_>17 12 2 1 2.0</_></rects></_>
<_><rects><_>13 15 2 2 -1.0</_><_>12 15 1 1 2.0</_><_>14 16 1 1 2.0</_></rects></_>
<_><rects><_>9 0 4 2 -1.0</_><_>12 1 4 2 1.0</_></rects></_>
<_><rects><_>0 0 6 1 -2.0</_><_>0 1 6 1 1.0</_><_>0 1 6 1 1.0</_></rects></_>
<_><rects><_>10 5 1 12 -1.0</_><_>10 6 1 6 2.0</_></rects></_>
<_><rects><_>0 1 5 1 -2.0</_><_>0 2 5 1 1.0</_><_>2 0 5 1 1.0</_></rects></_>
<_><rects><_>1 8 9 1 -1.0</_><_>10 9 9 1 1.0</_></rects></_>
<_><rects><_>7 4 4 14 -1.0</_><_>8 12 4 7 2.0</_></rects></_>
<_><rects><_>9 12 2 5 -1.0</_><_>10 12 2 5 1.0</_></rects></_>
<_><rects><_>18 2 2 4 -1.0</_><_>18 7 2 1 2.0</_><_>18 1 1 1 4.0</_></rects></_>
<_><rects><_>10 8 6 8 -1.0</_><_>10 8 3 4 2.0</_><_>13 12 3 4 2.0</_></rects></_>
<_><rects><_>12 14 3 4 -1.0</_><_>12 13 3 1 2.0</_><_>12 17 3 1 2.0</_></rects></_>
<_><rects><_>5 8 4 7 -4.0</_><_>5 8 8 7 1.0</_><_>7 7 4 7 2.0</_></rects></_>
<_><rects><_>5 9 2 4 -2.0</_><_>6 9 2 4 1.0</_><_>3 8 2 4 1.0</_></rects></_>
<_><rects><_>10 9 9 2 -1.0</_><_>10 10 9 1 2.0</_></rects></_>
<_><rects><_>15 10 2 4 -1.0</_><_>18 12 2 4 1.0</_></rects></_>
<_><rects><_>9 7 4 3 -1.0</_><_>10 6 2 3 2.0</_></rects></_>
<_><rects><_>16 9 3 3 -1.0</_><_>17 6 3 3 1.0</_></rects></_>
<_><rects><_>14 13 2 3 -2.0</_><_>14 14 2 1 3.0</_><_>14 14 2 1 3.0</_></rects></_>
<_><rects><_>12 9 1 2 -2.0</_><_>13 9 1 2 1.0</_><_>13 10 1 2 1.0</_></rects></_>
<_><rects><_>1 4 8 4 -1.0</_><_>3 7 4 1 8.0</_></rects></_>
<_><rects><_>7 13 3 3 -2.0</_><_>8 13 1 3 3.0</_><_>8 13 1 3 3.0</_></rects></_>
<_><rects><_>13 16 5 3 -2.0</_><_>13 17 5 1 3.0</_><_>13 17 5 1 3.0</_></rects></_>
<_><rects><_>5 4 6 6 -2.0</_><_>6 6 6 2 3.0</_><_>6 6 6 2 3.0</_></rects></_>
<_><rects><_>8 6 3 2 -2.0</_><_>9 6 1 2 3.0</_><_>9 6 1 2 3.0</_></rects></_>
<_><rects><_>6 13 4 2 -1.0</_><_>9 16 4 2 1.0</_></rects></_>
<_><rects><_>9 12 1 2 -2.0</_><_>8 12 1 2 1.0</_><_>10 12 1 2 1.0</_></rects></_>
<_><rects><_>2 11 1 8 -1.0</_><_>2 16 1 4 2.0</_></rects></_>
<_><rects><_>10 10 3 4 -1.0</_><_>11 10 1 4 3.0</_></rects></_>
<_><rects><_>3 17 4 2 -1.0</_><_>8 16 4 1 2.0</_></rects></_>
<_><rects><_>13 2 4 2 -1.0</_><_>11 1 4 1 1.0</_><_>13 1 4 1 1.0</_></rects></_>
<_><rects><_>15 5 1 3 -2.0</_><_>15 7 1 1 3.0</_><_>15 5 1 1 3.0</_></rects></_>
<_><rects><_>13 0 3 3 -1.0</_><_>13 2 3 1 3.0</_></rects></_>
<_><rects><_>1 9 18 5 -1.0</_><_>7 8 6 5 3.0</_></rects></_>
<_><rects><_>11 5 3 1 -6.0</_><_>5 6 9 1 1.0</_><_>10 5 3 1 3.0</_></rects></_>
<_><rects><_>11 10 3 1 -2.0</_><_>12 10 1 1 3.0</_><_>12 10 1 1 3.0</_></rects></_>
<_><rects><_>2 2 11 9 -1.0</_><_>1 4 11 3 3.0</_></rects></_>
<_><rects><_>0 7 8 4 -1.0</_><_>0 7 4 2 2.0</_><_>4 9 4 2 2.0</_></rects></_>
<_><rects><_>4 9 4 6 -1.0</_><_>6 9 2 3 2.0</_><_>4 12 2 6 1.0</_></rects></_>
<_><rects><_>6 3 2 3 -1.0</_><_>6 4 2 1 3.0</_></rects></_>
<_><rects><_>6 5 4 1 -2.0</_><_>9 3 2 2 1.0</_><_>10 6 2 1 2.0</_></rects></_>
<_><rects><_>5 5 1 3 -1.0</_><_>5 6 1 1 3.0</_></rects></_>
<_><rects><_>15 4 4 2 -1.0</_><_>15 6 4 1 2.0</_></rects></_>
<_><rects><_>8 8 1 2 -2.0</_><_>7 7 1 2 1.0</_><_>9 9 1 2 1.0</_></rects></_>
<_><rects><_>3 0 8 2 -3.0</_><_>12 0 6 2 4.0</_></rects></_>
<_><rects><_>5 5 3 12 -1.0</_><_>5 7 1 3 12.0</_></rects></_>
<_><rects><_>18 16 2 4 -1.0</_><_>18 16 1 2 2.0</_><_>19 18 1 2 2.0</_></rects></_>
<_><rects><_>5 3 12 10 -1.0</_><_>10 4 6 5 4.0</_></rects></_>
<_><rects><_>8 14 4 5 -1.0</_><_>8 14 2 5 2.0</_></rects></_>
<_><rects><_>3 6 11 6 -2.0</_><_>6 6 11 2 3.0</_><_>6 10 11 2 3.0</_></rects></_>
<_><rects><_>9 7 3 3 -1.0</_><_>10 7 1 3 3.0</_></rects></_>
<_><rects><_>9 7 1 1 -2.0</_><_>9 6 1 1 1.0</_><_>9 8 1 1 1.0</_></rects></_>
<_><rects><_>15 4 2 12 -1.0</_><_>15 4 1 6 2.0</_><_>16 10 1 6 2.0</_></rects></_>
<_><rects><_>7 4 4 7 -1.0</_><_>8 4 2 7 2.0</_></rects></_>
<_><rects><_>13 6 4 12 -1.0</_><_>14 6 2 12 2.0</_></rects></_>
<_><rects><_>1 5 14 8 -1.0</_><_>7 4 7 4 2.0</_><_>0 8 7 4 2.0</_></rects></_>
<_><rects><_>11 2 9 2 -1.0</_><_>14 2 3 2 3.0</_></rects></_>
<_><rects><_>7 17 5 3 -1.0</_><_>7 18 5 1 3.0</_></rects></_>
<_><rects><_>0 12 2 2 -2.0</_><_>2 11 4 2 1.0</_></rects></_>
<_><rects><_>7 6 8 3 -1.0</_><_>7 9 8 3 1.0</_></rects></_>
<_><rects><_>8 4 7 8 -1.0</_><_>8 6 7 4 2.0</_></rects></_>
<_><rects><_>8 5 6 8 -1.0</_><_>7 11 6 8 1.0</_></rects></_>
<_><rects><_>8 3 6 4 -1.0</_><_>10 3 2 4 3.0</_></rects></_>
<_><rects><_>13 1 2 1 -1.0</_><_>14 0 1 1 2.0</_></rects></_>
<_><rects><_>5 1 4 1 -1.0</_><_>6 1 2 1 2.0</_></rects></_>
<_><rects><_>9 3 3 1 -1.0</_><_>11 3 3 1 1.0</_></rects></_>
<_><rects><_>2 9 2 6 -2.0</_><_>4 9 2 6 1.0</_><_>4 9 2 6 1.0</_></rects></_>
<_><rects><_>11 3 3 3 -1.0</_><_>12 3 1 3 3.0</_></rects></_>
<_><rects><_>6 11 3 6 -1.0</_><_>6 13 3 3 2.0</_></rects></_>
<_><rects><_>10 11 4 6 -1.0</_><_>10 10 2 3 2.0</_><_>12 14 2 3 2.0</_></rects></_>
<_><rects><_>9 5 4 3 -1.0</_><_>10 6 2 3 2.0</_></rects></_>
<_><rects><_>10 9 4 2 -1.0</_><_>11 9 1 2 2.0</_><_>12 9 1 2 2.0</_></rects></_>
<_><rects><_>14 8 1 2 -6.0</_><_>13 8 1 1 6.0</_><_>14 8 2 3 1.0</_></rects></_>
<_><rects><_>9 8 3 2 -1.0</_><_>10 8 1 2 3.0</_></rects></_>
<_><rects><_>1 5 10 2 -1.0</_><_>7 4 5 2 2.0</_></rects></_>
<_><rects><_>4 5 2 2 -1.0</_><_>5 5 1 1 2.0</_><_>4 6 1 1 2.0</_></rects></_>
<_><rects><_>7 13 5 1 -4.0</_><_>7 11 5 1 2.0</_><_>8 15 10 1 1.0</_></rects></_>
<_><rects><_>6 6 8 1 -1.0</_><_>12 6 4 1 1.0</_><_>5 7 4 1 1.0</_></rects></_>
<_><rects><_>13 18 2 2 -1.0</_><_>14 18 1 1 2.0</_><_>13 19 1 1 2.0</_></rects></_>
<_><rects><_>15 13 1 3 -1.0</_><_>15 14 1 1 3.0</_></rects></_>
<_><rects><_>3 17 6 2 -1.0</_><_>3 16 2 1 6.0</_></rects></_>
<_><rects><_>11 7 2 3 -2.0</_><_>11 8 2 1 3.0</_><_>11 8 2 1 3.0</_></rects></_>
<_><rects><_>13 10 4 3 -1.0</_><_>12 9 2 1 6.0</_></rects></_>
<_><rects><_>4 4 12 8 -1.0</_><_>4 5 6 4 2.0</_><_>10 8 6 4 2.0</_></rects></_>
<_><rects><_>12 0 3 3 -2.0</_><_>13 0 1 3 3.0</_><_>13 0 1 3 3.0</_></rects></_>
<_><rects><_>0 8 4 2 -1.0</_><_>9 7 2 2 2.0</_></rects></_>
<_><rects><_>6 4 6 12 -1.0</_><_>5 7 2 3 12.0</_></rects></_>
<_><rects><_>10 13 1 1 -2.0</_><_>10 12 1 1 1.0</_><_>10 14 1 1 1.0</_></rects></_>
<_><rects><_>6 12 1 2 -1.0</_><_>6 15 1 1 1.0</_><_>6 13 1 1 1.0</_></rects></_>
<_><rects><_>5 5 4 1 -1.0</_><_>6 4 2 2 1.0</_></rects></_>
<_><rects><_>13 8 1 1 -2.0</_><_>12 7 1 1 1.0</_><_>14 8 1 1 1.0</_></rects></_>
<_><rects><_>7 10 6 6 -1.0</_><_>7 11 3 3 2.0</_><_>10 13 3 3 2.0</_></rects></_>
<_><rects><_>10 8 9 4 -1.0</_><_>11 9 3 2 3.0</_><_>15 11 3 2 3.0</_></rects></_>
<_><rects><_>1 3 1 3 -2.0</_><_>0 2 1 3 1.0</_><_>2 4 1 3 1.0</_></rects></_>
<_><rects><_>2 6 1 14 -2.0</_><_>4 6 1 14 1.0</_><_>1 13 1 7 2.0</_></rects></_>
<_><rects><_>7 1 6 16 -1.0</_><_>6 1 3 8 4.0</_></rects></_>
<_><rects><_>19 0 1 2 -2.0</_><_>17 1 1 2 1.0</_><_>18 0 1 2 1.0</_></rects></_>
<_><rects><_>8 10 5 1 -2.0</_><_>8 8 5 1 1.0</_><_>10 11 5 1 1.0</_></rects></_>
<_><rects><_>0 4 20 9 -1.0</_><_>10 8 5 3 6.0</_><_>8 10 5 3 6.0</_></rects></_>
<_><rects><_>11 3 2 3 -1.0</_><_>11 3 1 3 2.0</_></rects></_>
<_><rects><_>9 4 5 7 -1.0</_><_>6 10 5 7 1.0</_></rects></_>
<_><rects><_>5 1 2 3 -1.0</_><_>6 2 1 1 6.0</_></rects></_>
<_><rects><_>0 15 3 1 -1.0</_><_>0 16 3 1 1.0</_></rects></_>
<_><rects><_>9 10 4 3 -1.0</_><_>9 11 4 1 3.0</_></rects></_>
<_><rects><_>15 0 1 3 -2.0</_><_>14 0 1 3 1.0</_><_>16 0 1 3 1.0</_></rects></_>
<_><rects><_>13 11 4 8 -1.0</_><_>13 11 2 4 2.0</_><_>15 16 2 4 2.0</_></rects></_>
<_><rects><_>16 11 1 1 -2.0</_><_>15 11 1 1 1.0</_><_>17 11 1 1 1.0</_></rects></_>
<_><rects><_>5 1 12 4 -1.0</_><_>10 2 4 4 3.0</_></rects></_>
<_><rects><_>13 4 3 3 -2.0</_><_>13 5 3 1 3.0</_><_>13 5 3 1 3.0</_></rects></_>
<_><rects><_>11 6 1 12 -1.0</_><_>11 10 2 3 1.0</_><_>10 10 2 3 1.0</_></rects></_>
<_><rects><_>14 6 4 1 -2.0</_><_>11 9 4 2 1.0</_></rects></_>
<_><rects><_>10 9 10 4 -3.0</_><_>8 10 10 3 2.0</_><_>9 9 10 3 2.0</_></rects></_>
<_><rects><_>7 3 1 8 -1.0</_><_>7 5 1 4 1.0</_><_>8 4 1 4 1.0</_></rects></_>
<_><rects><_>18 7 2 2 -1.0</_><_>18 7 1 1 2.0</_><_>19 8 1 1 2.0</_></rects></_>
<_><rects><_>6 2 1 3 -1.0</_><_>6 3 1 1 3.0</_></rects></_>
<_><rects><_>8 6 4 3 -2.0</_><_>8 10 4 3 1.0</_><_>8 10 4 3 1.0</_></rects></_>
<_><rects><_>13 9 1 2 -6.0</_><_>12 9 2 1 3.0</_><_>13 9 2 3 1.0</_></rects></_>
<_><rects><_>12 10 3 2 -2.0</_><_>13 10 1 2 3.0</_><_>13 10 1 2 3.0</_></rects></_>
<_><rects><_>13 7 1 2 -2.0</_><_>14 8 1 2 1.0</_><_>14 5 1 2 1.0</_></rects></_>
<_><rects><_>4 8 6 9 -2.0</_><_>9 8 6 9 1.0</_><_>9 8 6 9 1.0</_></rects></_>
<_><rects><_>13 4 2 9 -1.0</_><_>12 7 2 3 3.0</_></rects></_>
<_><rects><_>9 3 4 10 -1.0</_><_>11 3 2 5 2.0</_><_>9 8 2 5 2.0</_></rects></_>
<_><rects><_>10 14 6 2 -1.0</_><_>10 15 6 1 2.0</_></rects></_>
<_><rects><_>8 8 2 1 -2.0</_><_>9 9 2 1 1.0</_><_>7 9 2 1 1.0</_></rects></_>
<_><rects><_>7 13 2 1 -2.0</_><_>7 12 2 1 1.0</_><_>8 14 2 1 1.0</_></rects></_>
<_><rects><_>13 15 2 2 -1.0</_><_>14 15 1 1 2.0</_><_>13 16 1 1 2.0</_></rects></_>
<_><rects><_>0 3 8 8 -1.0</_><_>7 12 4 8 2.0</_></rects></_>
<_><rects><_>5 6 3 1 -2.0</_><_>5 5 3 1 1.0</_><_>5 7 3 1 1.0</_></rects></_>
<_><rects><_>9 0 4 5 -4.0</_><_>3 0 4 5 2.0</_><_>14 0 4 10 1.0</_></rects></_>
<_><rects><_>10 10 3 1 -1.0</_><_>11 10 1 1 3.0</_></rects></_>
<_><rects><_>11 8 2 4 -2.0</_><_>9 9 2 4 1.0</_><_>13 8 2 4 1.0</_></rects></_>
<_><rects><_>15 8 1 9 -1.0</_><_>13 9 1 9 1.0</_></rects></_>
<_><rects><_>4 2 5 3 -1.0</_><_>4 3 5 1 3.0</_></rects></_>
<_><rects><_>10 4 6 4 -1.0</_><_>11 7 6 2 2.0</_></rects></_>
<_><rects><_>5 13 6 5 -2.0</_><_>5 11 12 5 1.0</_></rects></_>
<_><rects><_>7 14 6 1 -4.0</_><_>7 12 12 1 1.0</_><_>7 16 12 1 1.0</_></rects></_>
<_><rects><_>11 12 8 4 -1.0</_><_>15 12 2 4 2.0</_><_>15 12 2 4 2.0</_></rects></_>
<_><rects><_>12 3 2 6 -1.0</_><_>14 0 1 3 2.0</_><_>12 0 1 3 2.0</_></rects></_>
<_><rects><_>2 14 6 2 -2.0</_><_>2 16 6 2 1.0</_><_>2 12 6 2 1.0</_></rects></_>
<_><rects><_>2 9 6 2 -1.0</_><_>2 8 6 2 1.0</_></rects></_>
<_><rects><_>4 12 1 1 -2.0</_><_>4 11 2 1 1.0</_></rects></_>
<_><rects><_>11 2 4 12 -1.0</_><_>11 2 2 6 2.0</_><_>13 7 2 6 2.0</_></rects></_>
<_><rects><_>5 9 4 4 -1.0</_><_>6 9 2 4 2.0</_></rects></_>
<_><rects><_>10 11 2 6 -2.0</_><_>11 11 1 4 3.0</_><_>11 13 2 2 3.0</_></rects></_>
<_><rects><_>0 5 2 3 -2.0</_><_>0 6 2 1 3.0</_><_>0 6 2 1 3.0</_></rects></_>
<_><rects><_>0 5 2 10 -1.0</_><_>0 5 1 5 2.0</_><_>1 10 1 5 2.0</_></rects></_>
<_><rects><_>5 4 6 6 -1.0</_><_>9 4 3 3 2.0</_><_>7 7 3 3 2.0</_></rects></_>
<_><rects><_>12 4 3 7 -1.0</_><_>13 4 1 7 3.0</_></rects></_>
<_><rects><_>13 18 6 2 -1.0</_><_>12 18 3 1 2.0</_><_>15 19 3 1 2.0</_></rects></_>
<_><rects><_>9 13 3 1 -2.0</_><_>10 13 1 1 3.0</_><_>10 13 1 1 3.0</_></rects></_>
<_><rects><_>12 15 4 2 -1.0</_><_>12 15 2 1 2.0</_><_>14 16 2 1 2.0</_></rects></_>
<_><rects><_>6 9 1 2 -2.0</_><_>7 7 1 2 1.0</_><_>5 10 1 2 1.0</_></rects></_>
<_><rects><_>12 14 6 6 -1.0</_><_>16 12 3 6 1.0</_><_>11 11 3 6 1.0</_></rects></_>
<_><rects><_>8 5 1 1 -2.0</_><_>8 6 2 1 1.0</_></rects></_>
<_><rects><_>6 9 3 2 -1.0</_><_>6 10 1 3 2.0</_></rects></_>
<_><rects><_>5 9 2 2 -2.0</_><_>7 8 1 2 2.0</_><_>4 10 2 2 1.0</_></rects></_>
<_><rects><_>3 4 3 3 -1.0</_><_>3 5 3 1 3.0</_></rects></_>
<_><rects><_>4 13 3 2 -4.0</_><_>1 13 3 4 1.0</_><_>9 14 3 2 2.0</_></rects></_>
<_><rects><_>3 13 7 2 -1.0</_><_>2 15 7 1 2.0</_></rects></_>
<_><rects><_>7 12 3 2 -1.0</_><_>6 10 1 2 3.0</_></rects></_>
<_><rects><_>8 0 12 3 -1.0</_><_>12 0 4 3 3.0</_></rects></_>
<_><rects><_>14 16 2 2 -1.0</_><_>14 17 1 1 2.0</_><_>14 17 2 1 1.0</_></rects></_>
<_><rects><_>5 0 4 6 -2.0</_><_>5 3 4 2 3.0</_><_>5 1 4 2 3.0</_></rects></_>
<_><rects><_>2 1 3 2 -1.0</_><_>6 1 3 2 1.0</_></rects></_>
<_><rects><_>3 1 3 1 -1.0</_><_>7 1 3 1 1.0</_></rects></_>
<_><rects><_>2 14 16 2 -1.0</_><_>12 16 4 1 4.0</_><_>7 15 4 2 2.0</_></rects></_>
<_><rects><_>11 14 2 2 -1.0</_><_>11 14 1 1 2.0</_><_>12 15 1 1 2.0</_></rects></_>
<_><rects><_>11 5 4 8 -1.0</_><_>11 10 4 4 2.0</_></rects></_>
<_><rects><_>13 3 1 3 -2.0</_><_>13 4 1 1 3.0</_><_>13 4 1 1 3.0</_></rects></_>
<_><rects><_>8 2 10 9 -1.0</_><_>9 11 5 9 2.0</_></rects></_>
<_><rects><_>10 7 6 1 -2.0</_><_>13 6 2 2 3.0</_></rects></_>
<_><rects><_>8 7 1 2 -2.0</_><_>7 7 1 2 1.0</_><_>9 7 1 2 1.0</_></rects></_>
<_><rects><_>10 1 9 15 -2.0</_><_>13 1 3 5 9.0</_><_>10 6 3 5 9.0</_></rects></_>
<_><rects><_>3 17 4 1 -2.0</_><_>2 16 4 1 1.0</_><_>4 18 4 1 1.0</_></rects></_>
<_><rects><_>14 15 1 4 -1.0</_><_>14 16 1 1 4.0</_></rects></_>
<_><rects><_>7 15 5 2 -1.0</_><_>7 15 5 1 2.0</_></rects></_>
<_><rects><_>9 2 1 3 -4.0</_><_>10 3 2 1 3.0</_><_>8 3 1 1 6.0</_></rects></_>
<_><rects><_>17 2 1 1 -1.0</_><_>18 3 1 1 1.0</_></rects></_>
<_><rects><_>5 18 3 1 -4.0</_><_>4 17 3 1 2.0</_><_>6 18 3 2 1.0</_></rects></_>
<_><rects><_>18 1 2 6 -1.0</_><_>17 3 2 3 2.0</_></rects></_>
<_><rects><_>14 6 6 2 -1.0</_><_>14 7 6 1 1.0</_><_>14 7 6 1 1.0</_></rects></_>
<_><rects><_>18 13 2 4 -1.0</_><_>18 11 1 4 1.0</_><_>19 15 1 2 2.0</_></rects></_>
<_><rects><_>10 11 4 3 -1.0</_><_>12 11 2 1 3.0</_><_>10 12 2 1 3.0</_></rects></_>
<_><rects><_>9 14 4 2 -1.0</_><_>9 14 2 1 2.0</_><_>11 15 2 1 2.0</_></rects></_>
<_><rects><_>12 12 4 2 -2.0</_><_>12 12 4 2 1.0</_><_>12 12 2 2 2.0</_></rects></_>
<_><rects><_>12 16 1 2 -1.0</_><_>13 15 1 1 1.0</_><_>11 18 1 1 1.0</_></rects></_>
<_><rects><_>10 14 1 1 -2.0</_><_>10 13 1 1 1.0</_><_>10 15 1 1 1.0</_></rects></_>
<_><rects><_>8 7 4 6 -2.0</_><_>8 9 4 2 3.0</_><_>8 9 4 2 3.0</_></rects></_>
<_><rects><_>9 9 6 6 -1.0</_><_>11 10 2 2 9.0</_></rects></_>
<_><rects><_>14 5 2 3 -1.0</_><_>14 5 1 3 1.0</_><_>14 5 1 3 1.0</_></rects></_>
<_><rects><_>12 5 2 6 -1.0</_><_>13 8 1 3 4.0</_></rects></_>
<_><rects><_>9 13 6 4 -4.0</_><_>13 7 4 8 3.0</_></rects></_>
<_><rects><_>16 10 1 1 -8.0</_><_>18 9 1 1 4.0</_><_>15 10 2 2 1.0</_></rects></_>
<_><rects><_>3 6 12 2 -1.0</_><_>5 6 6 2 2.0</_></rects></_>
<_><rects><_>17 13 2 1 -1.0</_><_>17 14 1 1 1.0</_><_>18 10 1 1 1.0</_></rects></_>
<_><rects><_>4 9 3 3 -4.0</_><_>0 9 6 3 1.0</_><_>8 9 3 3 2.0</_></rects></_>
<_><rects><_>0 0 12 4 -1.0</_><_>2 2 4 1 6.0</_><_>3 2 4 1 6.0</_></rects></_>
<_><rects><_>10 0 6 5 -4.0</_><_>10 0 4 5 3.0</_><_>10 0 2 5 6.0</_></rects></_>
<_><rects><_>9 6 4 1 -4.0</_><_>14 2 4 2 1.0</_><_>7 5 4 1 2.0</_></rects></_>
<_><rects><_>6 13 5 1 -2.0</_><_>0 12 10 1 1.0</_></rects></_>
<_><rects><_>6 3 2 4 -2.0</_><_>5 2 2 4 1.0</_><_>5 4 2 4 1.0</_></rects></_>
<_><rects><_>16 15 2 1 -1.0</_><_>15 17 1 1 2.0</_></rects></_>
<_><rects><_>11 2 2 16 -1.0</_><_>11 5 2 8 2.0</_></rects></_>
<_><rects><_>2 16 2 4 -1.0</_><_>2 16 1 2 2.0</_><_>3 18 1 2 2.0</_></rects></_>
<_><rects><_>8 3 2 4 -3.0</_><_>9 3 2 6 1.0</_><_>6 4 2 6 1.0</_></rects></_>
<_><rects><_>10 2 6 10 -1.0</_><_>9 1 3 5 2.0</_><_>13 8 3 5 2.0</_></rects></_>
<_><rects><_>11 16 1 3 -2.0</_><_>11 17 1 1 3.0</_><_>11 17 1 1 3.0</_></rects></_>
<_><rects><_>0 7 20 1 -1.0</_><_>9 5 10 1 2.0</_></rects></_>
<_><rects><_>5 3 6 3 -4.0</_><_>13 4 6 3 2.0</_><_>11 4 6 6 1.0</_></rects></_>
<_><rects><_>9 10 4 1 -1.0</_><_>10 10 2 1 2.0</_></rects></_>
<_><rects><_>7 18 2 1 -4.0</_><_>6 17 2 1 2.0</_><_>8 18 2 2 1.0</_></rects></_>
<_><rects><_>5 6 9 2 -2.0</_><_>5 9 9 2 1.0</_><_>4 9 9 2 1.0</_></rects></_>
<_><rects><_>7 8 3 1 -4.0</_><_>6 9 3 1 2.0</_><_>4 7 6 1 1.0</_></rects></_>
<_><rects><_>15 6 2 2 -1.0</_><_>15 6 1 1 2.0</_><_>16 7 1 1 2.0</_></rects></_>
<_><rects><_>4 1 4 6 -1.0</_><_>4 1 2 3 2.0</_><_>6 4 2 3 2.0</_></rects></_>
<_><rects><_>13 17 7 3 -1.0</_><_>13 18 7 1 3.0</_></rects></_>
<_><rects><_>14 11 2 3 -2.0</_><_>13 11 2 3 1.0</_><_>16 10 2 3 1.0</_></rects></_>
<_><rects><_>5 11 4 2 -1.0</_><_>6 11 2 2 2.0</_></rects></_>
<_><rects><_>8 18 8 1 -1.0</_><_>9 19 4 1 2.0</_></rects></_>
<_><rects><_>1 17 6 3 -1.0</_><_>1 18 6 1 3.0</_></rects></_>
<_><rects><_>2 6 8 8 -1.0</_><_>3 5 4 4 2.0</_><_>6 10 4 4 2.0</_></rects></_>
<_><rects><_>6 18 1 2 -1.0</_><_>6 19 1 1 2.0</_></rects></_>
<_><rects><_>3 5 2 2 -1.0</_><_>3 5 1 1 2.0</_><_>4 6 1 1 2.0</_></rects></_>
<_><rects><_>6 6 4 2 -1.0</_><_>4 4 1 2 4.0</_></rects></_>
<_><rects><_>8 11 4 2 -1.0</_><_>8 13 4 1 1.0</_><_>9 10 4 1 1.0</_></rects></_>
<_><rects><_>9 3 4 2 -1.0</_><_>9 3 2 1 2.0</_><_>11 4 2 1 2.0</_></rects></_>
<_><rects><_>2 7 12 3 -1.0</_><_>9 5 6 3 2.0</_></rects></_>
<_><rects><_>11 14 1 3 -1.0</_><_>11 15 1 1 3.0</_></rects></_>
<_><rects><_>15 10 1 2 -12.0</_><_>14 10 2 1 6.0</_><_>14 10 3 4 1.0</_></rects></_>
<_><rects><_>8 14 3 2 -2.0</_><_>9 14 1 2 3.0</_><_>9 15 1 2 3.0</_></rects></_>
<_><rects><_>14 9 1 2 -8.0</_><_>13 9 2 1 4.0</_><_>13 9 2 4 1.0</_></rects></_>
<_><rects><_>16 3 2 10 -1.0</_><_>15 7 2 5 2.0</_></rects></_>
<_><rects><_>4 5 3 8 -1.0</_><_>6 10 2 2 6.0</_></rects></_>
<_><rects><_>8 9 7 4 -4.0</_><_>7 1 7 8 1.0</_><_>8 1 7 8 1.0</_></rects></_>
<_><rects><_>0 3 2 3 -4.0</_><_>0 4 2 1 6.0</_><_>0 4 2 2 3.0</_></rects></_>
<_><rects><_>14 10 1 2 -1.0</_><_>14 11 1 1 2.0</_></rects></_>
<_><rects><_>0 12 1 4 -2.0</_><_>1 11 1 8 1.0</_></rects></_>
<_><rects><_>11 7 6 2 -1.0</_><_>11 8 6 1 2.0</_></rects></_>
<_><rects><_>14 12 2 1 -1.0</_><_>17 12 2 1 1.0</_></rects></_>
<_><rects><_>6 7 8 1 -3.0</_><_>8 7 6 1 2.0</_><_>7 6 4 1 3.0</_></rects></_>
<_><rects><_>9 9 4 2 -1.0</_><_>10 9 2 2 2.0</_></rects></_>
<_><rects><_>3 14 2 1 -1.0</_><_>5 12 1 1 2.0</_></rects></_>
<_><rects><_>10 4 10 12 -1.0</_><_>15 9 5 6 4.0</_></rects></_>
<_><rects><_>14 10 6 1 -1.0</_><_>16 10 2 1 3.0</_></rects></_>
<_><rects><_>5 0 1 2 -4.0</_><_>3 1 2 2 1.0</_><_>6 0 1 2 2.0</_></rects></_>
<_><rects><_>15 13 4 3 -1.0</_><_>16 16 2 3 2.0</_></rects></_>
<_><rects><_>12 9 2 2 -1.0</_><_>12 9 1 1 2.0</_><_>13 10 1 1 2.0</_></rects></_>
<_><rects><_>18 14 2 1 -4.0</_><_>17 15 2 2 1.0</_><_>18 15 2 1 2.0</_></rects></_>
<_><rects><_>11 8 2 2 -1.0</_><_>12 9 2 2 1.0</_></rects></_>
<_><rects><_>14 4 5 3 -2.0</_><_>14 3 5 2 3.0</_></rects></_>
<_><rects><_>3 3 7 6 -1.0</_><_>11 9 7 6 1.0</_></rects></_>
<_><rects><_>9 2 4 12 -1.0</_><_>11 2 2 6 2.0</_><_>9 9 2 6 2.0</_></rects></_>
<_><rects><_>6 8 1 3 -2.0</_><_>6 9 2 1 3.0</_></rects></_>
<_><rects><_>4 10 3 5 -2.0</_><_>5 11 1 5 3.0</_><_>5 11 1 5 3.0</_></rects></_>
<_><rects><_>13 14 2 2 -1.0</_><_>10 13 2 2 1.0</_></rects></_>
<_><rects><_>9 10 3 1 -2.0</_><_>10 10 1 1 3.0</_><_>10 10 1 1 3.0</_></rects></_>
<_><rects><_>11 11 3 2 -2.0</_><_>11 9 3 2 1.0</_><_>12 14 3 2 1.0</_></rects></_>
<_><rects><_>11 3 2 6 -1.0</_><_>12 3 1 3 2.0</_><_>11 6 1 6 1.0</_></rects></_>
<_><rects><_>18 0 1 2 -1.0</_><_>17 1 1 1 1.0</_><_>19 0 1 1 1.0</_></rects></_>
<_><rects><_>2 11 3 3 -1.0</_><_>3 12 1 1 9.0</_></rects></_>
<_><rects><_>18 0 1 4 -1.0</_><_>16 4 1 2 1.0</_><_>19 0 1 2 1.0</_></rects></_>
<_><rects><_>7 9 6 6 -4.0</_><_>9 7 2 6 6.0</_><_>9 7 2 12 3.0</_></rects></_>
<_><rects><_>9 8 2 4 -1.0</_><_>9 9 2 1 4.0</_></rects></_>
<_><rects><_>6 18 3 2 -1.0</_><_>7 18 1 2 3.0</_></rects></_>
<_><rects><_>15 12 2 3 -1.0</_><_>15 14 1 2 3.0</_></rects></_>
<_><rects><_>14 10 1 2 -8.0</_><_>14 8 1 2 4.0</_><_>14 10 2 4 1.0</_></rects></_>
<_><rects><_>15 5 3 8 -1.0</_><_>12 10 2 2 6.0</_></rects></_>
<_><rects><_>14 9 1 2 -12.0</_><_>13 9 1 1 12.0</_><_>13 8 3 4 1.0</_></rects></_>
<_><rects><_>0 9 2 1 -2.0</_><_>0 8 2 1 1.0</_><_>1 10 2 1 1.0</_></rects></_>
<_><rects><_>11 7 2 3 -2.0</_><_>10 4 2 3 1.0</_><_>11 10 2 3 1.0</_></rects></_>
<_><rects><_>9 15 1 2 -2.0</_><_>10 18 1 2 1.0</_><_>8 17 1 2 1.0</_></rects></_>
<_><rects><_>0 1 4 5 -1.0</_><_>1 1 1 5 4.0</_></rects></_>
<_><rects><_>19 15 1 1 -1.0</_><_>18 16 1 1 1.0</_></rects></_>
<_><rects><_>10 12 4 2 -1.0</_><_>11 12 4 2 1.0</_></rects></_>
<_><rects><_>9 4 10 12 -1.0</_><_>9 7 10 6 2.0</_></rects></_>
<_><rects><_>9 10 4 2 -1.0</_><_>10 10 2 2 1.0</_><_>10 10 2 2 1.0</_></rects></_>
<_><rects><_>11 13 1 2 -1.0</_><_>12 11 1 1 1.0</_><_>14 17 1 1 1.0</_></rects></_>
<_><rects><_>14 5 2 3 -1.0</_><_>13 2 2 1 3.0</_></rects></_>
<_><rects><_>14 9 6 10 -1.0</_><_>14 9 3 5 2.0</_><_>17 15 3 5 2.0</_></rects></_>
<_><rects><_>6 6 6 2 -1.0</_><_>6 7 6 1 2.0</_></rects></_>
<_><rects><_>12 1 7 1 -2.0</_><_>12 0 7 1 1.0</_><_>12 0 7 1 1.0</_></rects></_>
<_><rects><_>6 7 8 1 -3.0</_><_>7 7 6 1 2.0</_><_>8 6 4 1 3.0</_></rects></_>
<_><rects><_>0 13 2 6 -1.0</_><_>0 12 1 3 2.0</_><_>1 15 1 3 2.0</_></rects></_>
<_><rects><_>7 13 1 6 -1.0</_><_>6 16 2 3 1.0</_></rects></_>
<_><rects><_>12 17 3 1 -2.0</_><_>13 15 3 1 1.0</_><_>11 18 3 1 1.0</_></rects></_>
<_><rects><_>7 13 2 3 -2.0</_><_>7 15 2 1 3.0</_><_>7 13 2 1 3.0</_></rects></_>
<_><rects><_>12 16 2 2 -1.0</_><_>13 13 2 1 1.0</_><_>13 13 2 1 1.0</_></rects></_>
<_><rects><_>7 14 3 1 -2.0</_><_>7 13 3 1 1.0</_><_>7 15 3 1 1.0</_></rects></_>
<_><rects><_>17 6 3 1 -12.0</_><_>17 4 3 3 2.0</_><_>16 6 3 2 3.0</_></rects></_>
<_><rects><_>11 3 1 12 -1.0</_><_>13 9 1 6 2.0</_></rects></_>
<_><rects><_>9 11 3 3 -2.0</_><_>9 12 3 1 3.0</_><_>9 12 3 1 3.0</_></rects></_>
<_><rects><_>5 8 2 1 -2.0</_><_>6 9 2 1 1.0</_><_>5 9 2 1 1.0</_></rects></_>
<_><rects><_>8 3 2 2 -1.0</_><_>15 5 2 2 1.0</_></rects></_>
<_><rects><_>8 16 3 4 -1.0</_><_>8 17 3 2 2.0</_></rects></_>
<_><rects><_>5 8 1 1 -1.0</_><_>6 9 1 1 1.0</_></rects></_>
<_><rects><_>5 9 1 2 -1.0</_><_>7 10 1 1 2.0</_></rects></_>
<_><rects><_>4 8 3 4 -1.0</_><_>5 9 1 2 6.0</_></rects></_>
<_><rects><_>0 10 1 9 -1.0</_><_>0 9 1 9 1.0</_></rects></_>
<_><rects><_>7 2 2 1 -1.0</_><_>6 0 1 1 1.0</_><_>8 2 1 1 1.0</_></rects></_>
<_><rects><_>0 1 8 1 -1.0</_><_>3 0 2 1 2.0</_><_>3 0 2 1 2.0</_></rects></_>
<_><rects><_>2 3 4 1 -1.0</_><_>3 2 2 1 1.0</_><_>4 3 2 1 1.0</_></rects></_>
<_><rects><_>10 9 3 1 -2.0</_><_>9 8 3 1 1.0</_><_>12 10 3 1 1.0</_></rects></_>
<_><rects><_>0 3 6 4 -1.0</_><_>0 2 3 2 2.0</_><_>4 4 3 2 2.0</_></rects></_>
<_><rects><_>5 1 2 3 -1.0</_><_>7 0 2 1 3.0</_></rects></_>
<_><rects><_>0 2 6 8 -2.0</_><_>2 2 2 8 3.0</_><_>2 2 2 8 3.0</_></rects></_>
<_><rects><_>0 3 2 14 -1.0</_><_>0 7 2 7 1.0</_><_>0 6 2 7 1.0</_></rects></_>
<_><rects><_>11 4 5 3 -2.0</_><_>11 5 5 1 3.0</_><_>11 5 5 1 3.0</_></rects></_>
<_><rects><_>14 2 5 8 -1.0</_><_>14 5 5 4 2.0</_></rects></_>
<_><rects><_>13 16 3 1 -4.0</_><_>14 14 3 2 1.0</_><_>12 17 3 1 2.0</_></rects></_>
<_><rects><_>6 10 1 1 -6.0</_><_>5 9 3 2 1.0</_></rects></_>
<_><rects><_>13 13 4 4 -1.0</_><_>15 14 2 4 2.0</_></rects></_>
<_><rects><_>3 17 12 1 -1.0</_><_>6 17 3 1 4.0</_></rects></_>
<_><rects><_>7 14 4 1 -1.0</_><_>9 15 2 1 1.0</_><_>7 15 2 1 1.0</_></rects></_>
<_><rects><_>7 15 3 3 -1.0</_><_>7 16 3 1 3.0</_></rects></_>
<_><rects><_>9 5 8 3 -1.0</_><_>10 6 8 1 3.0</_></rects></_>
<_><rects><_>2 14 1 1 -2.0</_><_>2 15 1 1 1.0</_><_>2 15 1 1 1.0</_></rects></_>
<_><rects><_>18 13 2 4 -1.0</_><_>19 13 1 2 2.0</_><_>18 15 1 2 2.0</_></rects></_>
<_><rects><_>14 0 6 10 -1.0</_><_>14 0 3 5 2.0</_><_>17 5 3 5 2.0</_></rects></_>
<_><rects><_>7 9 2 9 -2.0</_><_>7 12 2 3 3.0</_><_>7 12 2 3 3.0</_></rects></_>
<_><rects><_>6 9 1 1 -1.0</_><_>7 10 1 1 1.0</_></rects></_>
<_><rects><_>11 17 6 3 -1.0</_><_>11 17 3 1 3.0</_><_>14 19 3 1 3.0</_></rects></_>
<_><rects><_>4 16 2 1 -1.0</_><_>3 10 2 1 1.0</_></rects></_>
<_><rects><_>5 17 9 2 -1.0</_><_>5 16 9 2 1.0</_></rects></_>
<_><rects><_>4 10 1 2 -4.0</_><_>3 10 1 2 2.0</_><_>4 9 1 4 1.0</_></rects></_>
<_><rects><_>16 6 1 4 -1.0</_><_>15 6 1 4 1.0</_></rects></_>
<_><rects><_>0 10 1 3 -2.0</_><_>0 7 1 3 1.0</_><_>1 13 1 3 1.0</_></rects></_>
<_><rects><_>0 8 9 5 -2.0</_><_>3 4 3 5 3.0</_><_>4 4 3 5 3.0</_></rects></_>
<_><rects><_>7 19 3 1 -1.0</_><_>8 19 1 1 3.0</_></rects></_>
<_><rects><_>9 4 3 3 -1.0</_><_>9 5 3 1 3.0</_></rects></_>
<_><rects><_>10 5 7 2 -1.0</_><_>11 6 7 2 1.0</_></rects></_>
<_><rects><_>8 7 2 6 -2.0</_><_>7 4 2 6 1.0</_><_>9 10 1 3 4.0</_></rects></_>
<_><rects><_>1 10 9 2 -1.0</_><_>4 12 3 2 3.0</_></rects></_>
<_><rects><_>2 9 6 2 -1.0</_><_>5 9 2 1 6.0</_></rects></_>
<_><rects><_>3 10 4 9 -1.0</_><_>5 12 1 3 12.0</_></rects></_>
<_><rects><_>14 6 4 9 -1.0</_><_>13 8 2 9 2.0</_></rects></_>
<_><rects><_>3 14 9 2 -4.0</_><_>5 16 3 2 6.0</_><_>6 14 3 4 3.0</_></rects></_>
<_><rects><_>4 11 4 5 -1.0</_><_>5 11 2 5 2.0</_></rects></_>
<_><rects><_>1 6 8 10 -1.0</_><_>1 8 4 5 2.0</_><_>5 13 4 5 2.0</_></rects></_>
<_><rects><_>5 17 3 1 -2.0</_><_>4 14 3 2 1.0</_></rects></_>
<_><rects><_>11 17 3 2 -1.0</_><_>11 15 1 2 3.0</_></rects></_>
<_><rects><_>9 17 8 3 -1.0</_><_>9 18 4 1 3.0</_><_>13 19 4 1 3.0</_></rects></_>
<_><rects><_>7 14 1 6 -2.0</_><_>8 13 1 6 1.0</_><_>7 12 1 6 1.0</_></rects></_>
<_><rects><_>3 3 12 6 -1.0</_><_>9 6 6 2 3.0</_><_>9 4 6 2 3.0</_></rects></_>
<_><rects><_>0 8 8 12 -1.0</_><_>6 10 4 4 6.0</_></rects></_>
<_><rects><_>4 8 1 4 -2.0</_><_>3 8 1 4 1.0</_><_>5 8 1 4 1.0</_></rects></_>
<_><rects><_>10 9 1 1 -4.0</_><_>11 10 1 1 2.0</_><_>9 10 1 2 1.0</_></rects></_>
<_><rects><_>2 4 14 6 -1.0</_><_>9 6 7 2 3.0</_><_>9 4 7 2 3.0</_></rects></_>
<_><rects><_>12 17 3 2 -1.0</_><_>14 16 3 1 2.0</_></rects></_>
<_><rects><_>9 11 1 1 -2.0</_><_>9 10 1 1 1.0</_><_>9 12 1 1 1.0</_></rects></_>
<_><rects><_>7 10 6 1 -1.0</_><_>9 10 2 1 3.0</_></rects></_>
<_><rects><_>13 17 2 3 -1.0</_><_>13 17 1 1 3.0</_><_>14 19 1 1 3.0</_></rects></_>
<_><rects><_>4 9 1 1 -1.0</_><_>5 9 1 1 1.0</_></rects></_>
<_><rects><_>4 8 10 11 -1.0</_><_>9 7 5 11 2.0</_></rects></_>
<_><rects><_>3 6 1 3 -1.0</_><_>3 7 1 1 3.0</_></rects></_>
<_><rects><_>18 3 2 1 -2.0</_><_>18 3 2 1 1.0</_><_>18 1 1 2 1.0</_></rects></_>
<_><rects><_>9 3 11 8 -1.0</_><_>8 5 11 4 2.0</_></rects></_>
<_><rects><_>17 11 1 6 -2.0</_><_>17 12 1 2 3.0</_><_>17 12 1 2 3.0</_></rects></_>
<_><rects><_>18 7 2 1 -1.0</_><_>18 8 2 1 1.0</_></rects></_>
<_><rects><_>16 8 2 4 -1.0</_><_>16 9 2 2 2.0</_></rects></_>
<_><rects><_>5 9 2 3 -2.0</_><_>5 6 2 3 1.0</_><_>4 12 2 3 1.0</_></rects></_>
<_><rects><_>10 3 3 6 -1.0</_><_>11 3 1 6 3.0</_></rects></_>
<_><rects><_>0 7 18 4 -1.0</_><_>1 7 9 2 2.0</_><_>10 9 9 2 2.0</_></rects></_>
<_><rects><_>12 6 2 2 -1.0</_><_>12 6 1 2 1.0</_><_>12 4 1 2 1.0</_></rects></_>
<_><rects><_>7 5 3 1 -2.0</_><_>8 6 2 1 3.0</_></rects></_>
<_><rects><_>2 5 7 3 -1.0</_><_>3 6 7 1 3.0</_></rects></_>
<_><rects><_>10 12 2 2 -1.0</_><_>10 11 1 1 2.0</_><_>11 13 1 1 2.0</_></rects></_>
<_><rects><_>5 10 4 2 -1.0</_><_>6 10 1 2 2.0</_><_>6 10 1 2 2.0</_></rects></_>
<_><rects><_>6 15 2 2 -1.0</_><_>6 15 1 1 2.0</_><_>7 16 1 1 2.0</_></rects></_>
<_><rects><_>9 4 9 4 -2.0</_><_>9 8 6 2 3.0</_><_>11 10 3 2 6.0</_></rects></_>
<_><rects><_>7 15 2 1 -2.0</_><_>7 14 2 1 1.0</_><_>7 16 2 1 1.0</_></rects></_>
<_><rects><_>6 12 2 6 -2.0</_><_>6 13 2 4 3.0</_></rects></_>
<_><rects><_>10 14 1 3 -4.0</_><_>10 15 1 2 3.0</_><_>10 15 1 1 6.0</_></rects></_>
<_><rects><_>15 12 2 6 -1.0</_><_>16 12 1 3 2.0</_><_>15 15 1 3 2.0</_></rects></_>
<_><rects><_>13 0 3 2 -1.0</_><_>16 2 3 2 1.0</_></rects></_>
<_><rects><_>2 3 1 3 -1.0</_><_>3 2 1 3 1.0</_></rects></_>
<_><rects><_>2 11 5 3 -2.0</_><_>2 12 5 1 3.0</_><_>2 12 5 1 3.0</_></rects></_>
<_><rects><_>7 11 8 3 -1.0</_><_>10 10 8 3 1.0</_></rects></_>
<_><rects><_>13 9 1 4 -2.0</_><_>13 5 1 4 1.0</_><_>12 12 1 4 1.0</_></rects></_>
<_><rects><_>6 3 9 6 -1.0</_><_>6 5 9 2 3.0</_></rects></_>
<_><rects><_>5 15 3 2 -2.0</_><_>6 15 1 2 3.0</_><_>6 15 1 2 3.0</_></rects></_>
<_><rects><_>11 4 4 8 -1.0</_><_>11 6 4 4 1.0</_><_>11 6 4 4 1.0</_></rects></_>
<_><rects><_>9 8 1 2 -2.0</_><_>10 7 1 1 2.0</_><_>9 7 1 2 1.0</_></rects></_>
<_><rects><_>7 7 6 2 -1.0</_><_>10 8 3 1 2.0</_><_>7 7 3 2 1.0</_></rects></_>
<_><rects><_>7 11 4 2 -1.0</_><_>7 11 4 1 2.0</_></rects></_>
<_><rects><_>15 12 1 3 -2.0</_><_>15 13 1 1 3.0</_><_>15 13 1 1 3.0</_></rects></_>
<_><rects><_>6 9 8 8 -1.0</_><_>6 9 4 4 2.0</_><_>10 14 4 4 2.0</_></rects></_>
<_><rects><_>14 15 2 1 -1.0</_><_>13 15 1 1 2.0</_></rects></_>
<_><rects><_>5 11 1 3 -2.0</_><_>5 12 1 1 3.0</_><_>5 12 1 1 3.0</_></rects></_>
<_><rects><_>12 5 4 1 -1.0</_><_>12 4 2 1 1.0</_><_>14 5 2 1 1.0</_></rects></_>
<_><rects><_>4 7 12 8 -1.0</_><_>3 7 6 4 2.0</_><_>10 10 6 4 2.0</_></rects></_>
<_><rects><_>9 12 2 2 -2.0</_><_>11 11 2 2 1.0</_><_>7 11 2 2 1.0</_></rects></_>
<_><rects><_>9 3 2 8 -1.0</_><_>10 3 1 4 2.0</_><_>11 6 1 4 2.0</_></rects></_>
<_><rects><_>5 11 4 2 -1.0</_><_>6 11 1 2 4.0</_></rects></_>
<_><rects><_>10 14 4 2 -1.0</_><_>10 14 2 1 2.0</_><_>12 15 2 1 2.0</_></rects></_>
<_><rects><_>7 10 4 6 -1.0</_><_>7 9 2 3 2.0</_><_>9 12 2 3 2.0</_></rects></_>
<_><rects><_>3 5 10 14 -1.0</_><_>8 5 5 14 1.0</_><_>8 4 5 14 1.0</_></rects></_>
<_><rects><_>0 8 18 4 -1.0</_><_>0 7 9 2 4.0</_></rects></_>
<_><rects><_>14 14 1 1 -4.0</_><_>15 15 1 2 1.0</_><_>13 13 1 1 2.0</_></rects></_>
<_><rects><_>3 15 2 4 -1.0</_><_>3 15 1 2 2.0</_><_>4 17 1 2 2.0</_></rects></_>
<_><rects><_>13 15 2 2 -1.0</_><_>13 15 1 1 2.0</_><_>15 16 1 1 2.0</_></rects></_>
<_><rects><_>1 0 2 6 -1.0</_><_>0 0 1 3 2.0</_><_>3 2 1 6 1.0</_></rects></_>
<_><rects><_>8 4 9 12 -1.0</_><_>8 10 9 6 2.0</_></rects></_>
<_><rects><_>12 3 3 2 -2.0</_><_>13 3 1 2 3.0</_><_>13 3 1 2 3.0</_></rects></_>
<_><rects><_>3 5 4 5 -2.0</_><_>8 5 4 10 1.0</_></rects></_>
<_><rects><_>18 3 1 5 -1.0</_><_>19 9 1 5 1.0</_></rects></_>
<_><rects><_>11 10 1 3 -4.0</_><_>10 12 1 2 3.0</_><_>9 8 3 2 1.0</_></rects></_>
<_><rects><_>12 11 3 1 -4.0</_><_>12 11 2 1 3.0</_><_>13 11 1 1 6.0</_></rects></_>
<_><rects><_>17 9 3 4 -1.0</_><_>17 11 3 1 4.0</_></rects></_>
<_><rects><_>2 1 15 6 -1.0</_><_>7 3 5 2 9.0</_></rects></_>
<_><rects><_>11 3 1 8 -1.0</_><_>9 12 1 8 1.0</_></rects></_>
<_><rects><_>6 18 1 1 -1.0</_><_>7 19 1 1 1.0</_></rects></_>
<_><rects><_>18 4 2 1 -6.0</_><_>18 5 2 1 3.0</_><_>16 2 3 2 1.0</_></rects></_>
<_><rects><_>17 7 1 12 -2.0</_><_>17 11 1 4 3.0</_><_>17 11 1 4 3.0</_></rects></_>
<_><rects><_>1 17 6 1 -2.0</_><_>1 16 6 1 1.0</_><_>1 18 6 1 1.0</_></rects></_>
<_><rects><_>9 9 1 1 -2.0</_><_>10 9 1 1 1.0</_><_>8 9 1 1 1.0</_></rects></_>
<_><rects><_>10 11 2 2 -1.0</_><_>12 12 1 1 2.0</_><_>13 12 1 1 2.0</_></rects></_>
<_><rects><_>6 10 11 1 -2.0</_><_>6 9 11 1 1.0</_><_>5 11 11 1 1.0</_></rects></_>
<_><rects><_>3 19 12 1 -4.0</_><_>7 19 4 1 6.0</_><_>6 19 8 1 3.0</_></rects></_>
<_><rects><_>1 0 4 10 -1.0</_><_>1 4 4 5 2.0</_></rects></_>
<_><rects><_>14 14 2 6 -1.0</_><_>14 14 1 3 2.0</_><_>15 17 1 3 2.0</_></rects></_>
<_><rects><_>2 10 3 2 -1.0</_><_>3 9 3 1 2.0</_></rects></_>
<_><rects><_>13 10 6 6 -2.0</_><_>15 10 2 6 3.0</_><_>14 10 2 6 3.0</_></rects></_>
<_><rects><_>8 10 1 2 -2.0</_><_>6 10 1 2 1.0</_><_>9 10 1 2 1.0</_></rects></_>
<_><rects><_>13 11 3 3 -2.0</_><_>13 12 3 1 3.0</_><_>13 12 3 1 3.0</_></rects></_>
<_><rects><_>10 11 5 2 -1.0</_><_>11 11 5 1 2.0</_></rects></_>
<_><rects><_>1 3 16 6 -1.0</_><_>1 3 8 3 2.0</_><_>10 6 8 3 2.0</_></rects></_>
<_><rects><_>6 8 3 12 -2.0</_><_>7 12 1 4 9.0</_><_>7 12 1 4 9.0</_></rects></_>
<_><rects><_>4 12 2 6 -1.0</_><_>4 12 1 3 4.0</_></rects></_>
<_><rects><_>6 10 6 4 -1.0</_><_>8 14 3 4 1.0</_><_>10 7 3 4 1.0</_></rects></_>
<_><rects><_>17 4 2 16 -1.0</_><_>18 12 2 8 2.0</_></rects></_>
<_><rects><_>6 15 2 2 -1.0</_><_>6 15 1 1 2.0</_><_>7 16 1 1 2.0</_></rects></_>
<_><rects><_>1 2 8 16 -1.0</_><_>0 11 2 8 8.0</_></rects></_>
<_><rects><_>6 15 6 4 -1.0</_><_>8 15 2 4 3.0</_></rects></_>
<_><rects><_>10 11 4 2 -4.0</_><_>13 8 4 4 1.0</_><_>13 12 4 4 1.0</_></rects></_>
<_><rects><_>6 10 1 6 -2.0</_><_>6 18 1 2 3.0</_><_>7 17 1 2 3.0</_></rects></_>
<_><rects><_>9 1 4 1 -1.0</_><_>10 1 2 1 2.0</_></rects></_>
<_><rects><_>12 0 4 10 -1.0</_><_>11 6 4 5 2.0</_></rects></_>
<_><rects><_>6 13 6 3 -1.0</_><_>10 13 3 1 6.0</_></rects></_>
<_><rects><_>0 16 4 1 -1.0</_><_>1 16 1 2 1.0</_><_>1 14 1 1 2.0</_></rects></_>
<_><rects><_>10 8 1 8 -1.0</_><_>10 10 1 4 2.0</_></rects></_>
<_><rects><_>9 2 6 4 -1.0</_><_>12 2 2 4 3.0</_></rects></_>
<_><rects><_>4 18 8 2 -1.0</_><_>5 18 4 1 2.0</_><_>8 19 4 1 2.0</_></rects></_>
<_><rects><_>5 3 6 2 -1.0</_><_>5 3 3 1 2.0</_><_>8 4 3 1 2.0</_></rects></_>
<_><rects><_>5 14 4 1 -1.0</_><_>7 14 2 1 1.0</_><_>7 15 1 1 2.0</_></rects></_>
<_><rects><_>9 5 9 9 -1.0</_><_>9 8 9 3 3.0</_></rects></_>
<_><rects><_>5 8 15 2 -2.0</_><_>7 10 5 2 3.0</_><_>9 10 5 2 3.0</_></rects></_>
<_><rects><_>0 4 4 6 -1.0</_><_>0 3 2 3 2.0</_><_>2 6 2 3 2.0</_></rects></_>
<_><rects><_>4 5 2 3 -1.0</_><_>4 6 2 1 3.0</_></rects></_>
<_><rects><_>7 1 4 2 -1.0</_><_>8 1 2 2 2.0</_></rects></_>
<_><rects><_>12 8 6 3 -2.0</_><_>15 8 2 3 3.0</_><_>13 8 2 3 3.0</_></rects></_>
<_><rects><_>0 1 2 4 -1.0</_><_>0 0 1 4 2.0</_></rects></_>
<_><rects><_>1 4 12 4 -1.0</_><_>2 5 6 4 1.0</_><_>7 8 6 4 1.0</_></rects></_>
<_><rects><_>7 8 4 4 -1.0</_><_>9 9 1 4 2.0</_><_>9 7 1 4 2.0</_></rects></_>
<_><rects><_>2 6 9 2 -2.0</_><_>2 7 9 2 1.0</_><_>2 7 9 2 1.0</_></rects></_>
<_><rects><_>6 16 5 2 -1.0</_><_>10 18 5 2 1.0</_></rects></_>
<_><rects><_>11 14 4 6 -1.0</_><_>13 14 2 3 2.0</_><_>11 16 2 3 2.0</_></rects></_>
<_><rects><_>0 17 3 1 -2.0</_><_>1 18 1 1 3.0</_><_>1 16 1 1 3.0</_></rects></_>
<_><rects><_>0 14 1 2 -1.0</_><_>0 17 1 2 1.0</_></rects></_>
<_><rects><_>0 11 4 8 -1.0</_><_>0 12 4 8 1.0</_></rects></_>
<_><rects><_>3 5 15 4 -1.0</_><_>9 4 5 1 12.0</_></rects></_>
<_><rects><_>3 14 6 5 -1.0</_><_>6 12 3 5 2.0</_></rects></_>
<_><rects><_>10 8 1 3 -1.0</_><_>10 9 1 1 3.0</_></rects></_>
<_><rects><_>10 11 1 3 -2.0</_><_>10 12 1 1 3.0</_><_>10 12 1 1 3.0</_></rects></_>
<_><rects><_>13 4 4 6 -1.0</_><_>13 4 2 3 2.0</_><_>15 7 2 3 2.0</_></rects></_>
<_><rects><_>2 0 1 1 -1.0</_><_>3 0 1 1 1.0</_></rects></_>
<_><rects><_>13 12 4 6 -1.0</_><_>12 13 2 3 2.0</_><_>15 16 2 3 2.0</_></rects></_>
<_><rects><_>5 12 7 2 -1.0</_><_>5 11 7 1 1.0</_><_>6 13 7 1 1.0</_></rects></_>
<_><rects><_>3 2 6 1 -2.0</_><_>2 1 12 1 1.0</_></rects></_>
<_><rects><_>8 9 2 8 -1.0</_><_>8 11 2 4 2.0</_></rects></_>
<_><rects><_>10 10 2 3 -2.0</_><_>10 10 2 1 3.0</_><_>10 12 2 1 3.0</_></rects></_>
<_><rects><_>6 9 4 6 -2.0</_><_>6 11 4 2 3.0</_><_>6 11 4 2 3.0</_></rects></_>
<_><rects><_>1 7 18 12 -2.0</_><_>7 11 6 4 9.0</_><_>7 11 6 4 9.0</_></rects></_>
<_><rects><_>11 11 9 3 -1.0</_><_>14 11 3 1 9.0</_></rects></_>
<_><rects><_>0 5 18 14 -1.0</_><_>0 6 9 7 2.0</_><_>10 12 9 7 2.0</_></rects></_>
<_><rects><_>8 10 4 1 -4.0</_><_>10 8 2 1 4.0</_><_>4 11 8 1 1.0</_></rects></_>
<_><rects><_>10 8 2 4 -1.0</_><_>10 9 2 1 2.0</_><_>10 9 2 1 2.0</_></rects></_>
<_><rects><_>10 4 6 1 -2.0</_><_>11 3 6 1 1.0</_><_>10 7 6 1 1.0</_></rects></_>
<_><rects><_>12 13 1 2 -2.0</_><_>11 13 1 2 1.0</_><_>13 14 1 1 2.0</_></rects></_>
<_><rects><_>5 4 2 3 -1.0</_><_>5 5 1 1 3.0</_><_>6 6 1 1 3.0</_></rects></_>
<_><rects><_>16 0 1 1 -4.0</_><_>15 0 1 1 2.0</_><_>17 0 1 2 1.0</_></rects></_>
<_><rects><_>8 15 2 3 -1.0</_><_>8 16 2 1 3.0</_></rects></_>
<_><rects><_>2 17 7 2 -1.0</_><_>2 17 7 1 2.0</_></rects></_>
<_><rects><_>5 14 8 3 -1.0</_><_>7 15 4 3 2.0</_></rects></_>
<_><rects><_>15 14 4 3 -1.0</_><_>15 15 4 1 3.0</_></rects></_>
<_><rects><_>12 10 6 6 -2.0</_><_>14 10 2 6 3.0</_><_>12 10 6 6 1.0</_></rects></_>
<_><rects><_>3 7 13 4 -2.0</_><_>3 6 13 4 1.0</_><_>3 6 13 2 2.0</_></rects></_>
<_><rects><_>14 9 3 2 -1.0</_><_>15 9 1 2 3.0</_></rects></_>
<_><rects><_>18 3 1 7 -2.0</_><_>17 3 1 7 1.0</_><_>19 3 1 7 1.0</_></rects></_>
<_><rects><_>6 3 6 3 -1.0</_><_>6 3 3 3 2.0</_></rects></_>
<_><rects><_>4 5 2 4 -1.0</_><_>4 5 1 2 2.0</_><_>5 8 1 2 2.0</_></rects></_>
<_><rects><_>10 1 4 3 -1.0</_><_>10 5 4 1 3.0</_></rects></_>
<_><rects><_>4 3 2 8 -1.0</_><_>4 3 1 4 2.0</_><_>5 7 1 4 2.0</_></rects></_>
<_><rects><_>16 2 4 11 -1.0</_><_>17 2 2 11 2.0</_></rects></_>
<_><rects><_>16 2 2 1 -8.0</_><_>11 4 4 2 1.0</_><_>13 1 4 1 2.0</_></rects></_>
<_><rects><_>15 6 4 6 -1.0</_><_>15 6 2 3 2.0</_><_>17 8 2 3 2.0</_></rects></_>
<_><rects><_>4 3 2 3 -2.0</_><_>4 4 2 1 3.0</_><_>4 4 2 1 3.0</_></rects></_>
<_><rects><_>4 1 1 2 -2.0</_><_>4 2 1 2 1.0</_><_>3 2 1 2 1.0</_></rects></_>
<_><rects><_>7 3 7 2 -1.0</_><_>7 3 7 1 2.0</_></rects></_>
<_><rects><_>9 11 4 3 -2.0</_><_>9 12 2 2 3.0</_><_>11 12 2 1 6.0</_></rects></_>
<_><rects><_>7 9 1 1 -1.0</_><_>8 7 1 1 1.0</_></rects></_>
<_><rects><_>9 8 6 2 -1.0</_><_>12 4 3 2 2.0</_></rects></_>
<_><rects><_>2 8 18 12 -1.0</_><_>7 11 6 4 9.0</_></rects></_>
<_><rects><_>15 0 2 12 -1.0</_><_>14 0 2 6 1.0</_><_>16 6 2 6 1.0</_></rects></_>
<_><rects><_>3 2 12 14 -1.0</_><_>10 3 6 7 2.0</_><_>3 11 6 7 2.0</_></rects></_>
<_><rects><_>15 10 1 1 -1.0</_><_>16 9 1 1 1.0</_></rects></_>
<_><rects><_>13 5 3 1 -1.0</_><_>16 6 3 1 1.0</_></rects></_>
<_><rects><_>9 6 6 2 -1.0</_><_>9 7 6 1 1.0</_><_>9 8 6 1 1.0</_></rects></_>
<_><rects><_>0 2 18 12 -1.0</_><_>1 3 9 4 3.0</_><_>9 7 9 4 3.0</_></rects></_>
<_><rects><_>1 5 18 9 -1.0</_><_>7 8 6 3 9.0</_></rects></_>
<_><rects><_>4 2 12 12 -1.0</_><_>1 3 6 6 2.0</_><_>10 9 6 6 2.0</_></rects></_>
<_><rects><_>6 7 8 10 -1.0</_><_>6 7 4 5 2.0</_><_>10 11 4 5 2.0</_></rects></_>
<_><rects><_>4 2 6 4 -1.0</_><_>6 2 2 4 3.0</_></rects></_>
<_><rects><_>1 5 12 6 -1.0</_><_>0 6 6 3 2.0</_><_>7 8 6 3 2.0</_></rects></_>
<_><rects><_>8 0 5 1 -4.0</_><_>13 0 5 1 2.0</_><_>13 0 5 2 1.0</_></rects></_>
<_><rects><_>5 15 15 3 -1.0</_><_>11 15 5 1 9.0</_></rects></_>
<_><rects><_>6 3 3 1 -2.0</_><_>7 3 1 1 3.0</_><_>7 3 1 1 3.0</_></rects></_>
<_><rects><_>6 4 1 1 -1.0</_><_>7 5 1 1 1.0</_></rects></_>
<_><rects><_>8 3 1 7 -1.0</_><_>9 11 1 7 1.0</_></rects></_>
<_><rects><_>8 8 4 9 -1.0</_><_>8 11 4 3 3.0</_></rects></_>
<_><rects><_>3 17 12 1 -1.0</_><_>3 17 6 1 2.0</_></rects></_>
<_><rects><_>8 1 4 8 -1.0</_><_>11 2 2 4 2.0</_><_>10 6 2 4 2.0</_></rects></_>
<_><rects><_>5 5 2 4 -1.0</_><_>4 5 1 4 2.0</_></rects></_>
<_><rects><_>11 18 4 2 -1.0</_><_>11 18 2 1 2.0</_><_>13 19 2 1 2.0</_></rects></_>
<_><rects><_>4 6 3 6 -1.0</_><_>8 14 3 6 1.0</_></rects></_>
<_><rects><_>12 18 4 2 -1.0</_><_>11 17 2 1 2.0</_><_>14 19 2 1 2.0</_></rects></_>
<_><rects><_>5 6 3 3 -1.0</_><_>5 7 3 1 3.0</_></rects></_>
<_><rects><_>2 4 6 3 -2.0</_><_>2 5 6 1 3.0</_><_>2 5 6 1 3.0</_></rects></_>
<_><rects><_>5 5 2 8 -1.0</_><_>5 5 1 4 2.0</_><_>6 9 1 4 2.0</_></rects></_>
<_><rects><_>1 8 18 9 -2.0</_><_>7 11 6 3 9.0</_><_>7 11 6 3 9.0</_></rects></_>
<_><rects><_>3 3 15 6 -1.0</_><_>8 5 5 2 9.0</_></rects></_>
<_><rects><_>18 8 2 8 -1.0</_><_>18 8 1 4 2.0</_><_>19 12 1 4 2.0</_></rects></_>
<_><rects><_>7 2 1 6 -1.0</_><_>7 2 1 3 1.0</_><_>8 5 1 3 1.0</_></rects></_>
<_><rects><_>6 2 9 2 -1.0</_><_>5 4 9 1 1.0</_><_>4 4 9 1 1.0</_></rects></_>
<_><rects><_>8 10 4 1 -3.0</_><_>8 8 2 1 3.0</_><_>7 11 6 1 1.0</_></rects></_>
<_><rects><_>13 11 3 1 -2.0</_><_>13 10 3 1 1.0</_><_>14 12 3 1 1.0</_></rects></_>
<_><rects><_>13 4 3 4 -2.0</_><_>12 3 2 4 3.0</_></rects></_>
<_><rects><_>2 1 8 9 -1.0</_><_>2 5 8 3 3.0</_></rects></_>
<_><rects><_>8 0 3 4 -1.0</_><_>9 0 1 4 3.0</_></rects></_>
<_><rects><_>4 18 4 1 -1.0</_><_>7 17 2 1 1.0</_><_>4 18 2 1 1.0</_></rects></_>
<_><rects><_>0 5 1 4 -2.0</_><_>0 8 1 2 2.0</_><_>0 8 2 2 1.0</_></rects></_>
<_><rects><_>0 4 4 16 -1.0</_><_>0 4 2 8 2.0</_><_>2 12 2 8 2.0</_></rects></_>
<_><rects><_>13 11 2 1 -4.0</_><_>17 10 2 2 1.0</_><_>16 10 2 2 1.0</_></rects></_>
<_><rects><_>9 9 1 6 -2.0</_><_>11 11 1 2 3.0</_><_>7 11 1 2 3.0</_></rects></_>
<_><rects><_>1 13 5 1 -2.0</_><_>9 14 5 2 1.0</_></rects></_>
<_><rects><_>10 10 1 3 -2.0</_><_>8 11 1 1 3.0</_><_>11 11 1 1 3.0</_></rects></_>
<_><rects><_>13 0 6 7 -2.0</_><_>15 0 2 7 3.0</_><_>15 0 2 7 3.0</_></rects></_>
<_><rects><_>0 14 1 1 -8.0</_><_>0 15 2 2 1.0</_><_>0 14 1 1 4.0</_></rects></_>
<_><rects><_>18 2 2 2 -4.0</_><_>12 3 4 2 1.0</_><_>16 2 2 2 2.0</_></rects></_>
<_><rects><_>1 13 14 2 -1.0</_><_>5 14 7 1 2.0</_><_>4 11 7 1 2.0</_></rects></_>
<_><rects><_>10 12 1 2 -4.0</_><_>8 11 1 2 2.0</_><_>11 11 2 2 1.0</_></rects></_>
<_><rects><_>8 5 4 4 -1.0</_><_>9 5 1 4 4.0</_></rects></_>
<_><rects><_>8 14 4 6 -1.0</_><_>10 15 4 3 2.0</_></rects></_>
<_><rects><_>5 1 1 1 -1.0</_><_>6 2 1 1 1.0</_></rects></_>
<_><rects><_>3 2 5 2 -1.0</_><_>3 2 10 1 1.0</_></rects></_>
<_><rects><_>9 1 2 8 -3.0</_><_>9 6 2 6 2.0</_><_>9 4 2 4 3.0</_></rects></_>
<_><rects><_>11 4 6 9 -2.0</_><_>9 7 6 3 3.0</_><_>9 6 6 3 3.0</_></rects></_>
<_><rects><_>13 5 4 1 -4.0</_><_>13 5 4 2 1.0</_><_>13 4 4 1 2.0</_></rects></_>
<_><rects><_>1 8 9 6 -1.0</_><_>4 10 3 2 9.0</_></rects></_>
<_><rects><_>1 10 6 2 -2.0</_><_>2 8 6 2 1.0</_><_>0 13 6 2 1.0</_></rects></_>
<_><rects><_>0 7 6 6 -1.0</_><_>0 7 3 3 2.0</_><_>3 10 3 3 2.0</_></rects></_>
<_><rects><_>13 3 2 1 -4.0</_><_>13 3 2 2 1.0</_><_>14 2 1 1 4.0</_></rects></_>
<_><rects><_>16 13 1 2 -1.0</_><_>15 15 2 1 1.0</_></rects></_>
<_><rects><_>12 17 4 3 -2.0</_><_>15 17 2 1 6.0</_><_>11 17 4 1 3.0</_></rects></_>
<_><rects><_>13 6 2 8 -1.0</_><_>14 6 1 4 2.0</_><_>13 10 1 4 2.0</_></rects></_>
<_><rects><_>12 1 6 2 -1.0</_><_>14 0 3 2 1.0</_><_>15 1 3 2 1.0</_></rects></_>
<_><rects><_>1 6 2 3 -1.0</_><_>2 7 1 1 3.0</_><_>1 7 1 1 3.0</_></rects></_>
<_><rects><_>0 4 8 6 -1.0</_><_>1 9 8 6 1.0</_></rects></_>
<_><rects><_>17 6 3 5 -2.0</_><_>18 6 1 5 3.0</_><_>18 6 1 5 3.0</_></rects></_>
<_><rects><_>2 4 3 4 -3.0</_><_>3 4 3 3 2.0</_><_>5 3 6 3 1.0</_></rects></_>
<_><rects><_>2 14 6 2 -1.0</_><_>8 17 2 2 3.0</_></rects></_>
<_><rects><_>12 4 2 6 -1.0</_><_>12 7 2 3 2.0</_></rects></_>
<_><rects><_>12 11 1 2 -3.0</_><_>14 11 1 6 1.0</_></rects></_>
<_><rects><_>0 9 2 10 -1.0</_><_>0 9 1 5 2.0</_><_>1 14 1 5 2.0</_></rects></_>
<_><rects><_>5 15 5 3 -2.0</_><_>1 18 5 1 3.0</_><_>2 14 5 1 3.0</_></rects></_>
<_><rects><_>8 3 1 3 -1.0</_><_>7 4 1 3 1.0</_></rects></_>
<_><rects><_>0 13 4 5 -1.0</_><_>1 12 4 5 1.0</_></rects></_>
<_><rects><_>12 12 2 2 -1.0</_><_>12 12 1 1 2.0</_><_>13 13 1 1 2.0</_></rects></_>
<_><rects><_>5 10 1 3 -4.0</_><_>5 11 1 1 6.0</_><_>5 10 1 2 3.0</_></rects></_>
<_><rects><_>10 10 1 2 -2.0</_><_>9 10 1 2 1.0</_><_>11 10 1 2 1.0</_></rects></_>
<_><rects><_>11 13 4 1 -1.0</_><_>12 14 4 1 1.0</_></rects></_>
<_><rects><_>9 9 3 4 -1.0</_><_>9 11 3 1 4.0</_></rects></_>
<_><rects><_>11 13 2 1 -2.0</_><_>11 14 2 1 1.0</_><_>11 12 2 1 1.0</_></rects></_>
<_><rects><_>10 14 3 1 -1.0</_><_>11 14 1 1 3.0</_></rects></_>
<_><rects><_>5 6 11 2 -4.0</_><_>4 8 11 4 1.0</_><_>6 8 11 2 2.0</_></rects></_>
<_><rects><_>3 15 8 1 -1.0</_><_>6 15 4 1 2.0</_></rects></_>
<_><rects><_>17 2 2 3 -1.0</_><_>17 3 2 1 3.0</_></rects></_>
<_><rects><_>7 8 4 2 -1.0</_><_>8 8 2 2 1.0</_><_>8 8 2 2 1.0</_></rects></_>
<_><rects><_>4 6 8 3 -1.0</_><_>10 6 4 3 2.0</_></rects></_>
<_><rects><_>7 5 8 3 -2.0</_><_>9 6 4 1 6.0</_><_>8 4 4 2 3.0</_></rects></_>
<_><rects><_>4 4 6 4 -2.0</_><_>4 5 2 4 3.0</_><_>5 5 2 4 3.0</_></rects></_>
<_><rects><_>2 10 18 5 -1.0</_><_>8 10 6 5 3.0</_></rects></_>
<_><rects><_>1 17 2 2 -1.0</_><_>1 17 1 1 2.0</_><_>2 18 1 1 2.0</_></rects></_>
<_><rects><_>10 1 1 15 -2.0</_><_>10 5 1 5 3.0</_><_>10 6 1 5 3.0</_></rects></_>
<_><rects><_>1 10 2 6 -1.0</_><_>1 12 1 2 6.0</_></rects></_>
<_><rects><_>11 0 1 9 -1.0</_><_>12 1 1 3 3.0</_></rects></_>
<_><rects><_>13 3 1 3 -1.0</_><_>13 5 1 1 3.0</_></rects></_>
<_><rects><_>9 7 1 3 -4.0</_><_>10 9 2 1 3.0</_><_>7 8 1 1 6.0</_></rects></_>
<_><rects><_>5 9 1 1 -2.0</_><_>6 8 1 2 1.0</_></rects></_>
<_><rects><_>7 5 4 8 -1.0</_><_>6 9 4 2 4.0</_></rects></_>
<_><rects><_>16 18 4 2 -1.0</_><_>16 18 2 1 2.0</_><_>18 19 2 1 2.0</_></rects></_>
<_><rects><_>6 8 3 8 -1.0</_><_>7 9 1 4 3.0</_><_>8 12 1 4 3.0</_></rects></_>
<_><rects><_>4 6 12 4 -1.0</_><_>6 6 4 2 3.0</_><_>12 8 4 2 3.0</_></rects></_>
<_><rects><_>12 10 4 10 -1.0</_><_>12 8 2 5 2.0</_><_>14 14 2 5 2.0</_></rects></_>
<_><rects><_>9 7 1 9 -8.0</_><_>11 10 1 3 12.0</_><_>6 6 2 6 3.0</_></rects></_>
<_><rects><_>11 4 6 2 -1.0</_><_>10 6 3 1 2.0</_><_>16 5 3 1 2.0</_></rects></_>
<_><rects><_>8 7 3 2 -2.0</_><_>9 7 1 2 3.0</_><_>9 7 1 2 3.0</_></rects></_>
<_><rects><_>7 6 5 12 -1.0</_><_>7 11 5 3 4.0</_></rects></_>
<_><rects><_>4 9 4 2 -1.0</_><_>4 10 4 1 2.0</_></rects></_>
<_><rects><_>5 10 1 6 -1.0</_><_>7 11 1 2 3.0</_></rects></_>
<_><rects><_>9 6 2 3 -1.0</_><_>8 7 1 1 3.0</_><_>8 6 1 1 3.0</_></rects></_>
<_><rects><_>7 14 3 1 -2.0</_><_>8 14 1 1 3.0</_><_>8 14 1 1 3.0</_></rects></_>
<_><rects><_>12 10 2 1 -4.0</_><_>14 5 2 2 1.0</_><_>14 9 2 2 1.0</_></rects></_>
<_><rects><_>10 9 1 2 -2.0</_><_>11 8 2 2 1.0</_></rects></_>
<_><rects><_>3 5 10 4 -1.0</_><_>8 5 5 4 2.0</_></rects></_>
<_><rects><_>0 1 2 3 -1.0</_><_>0 2 2 1 3.0</_></rects></_>
<_><rects><_>10 8 2 1 -2.0</_><_>11 9 2 1 1.0</_><_>10 7 2 1 1.0</_></rects></_>
<_><rects><_>7 1 3 2 -2.0</_><_>10 1 3 2 1.0</_><_>5 1 3 2 1.0</_></rects></_>
<_><rects><_>10 7 1 4 -2.0</_><_>11 7 1 4 1.0</_><_>9 7 1 4 1.0</_></rects></_>
<_><rects><_>5 6 1 3 -2.0</_><_>4 6 1 1 3.0</_><_>6 8 1 1 3.0</_></rects></_>
<_><rects><_>4 12 3 4 -2.0</_><_>4 12 1 4 3.0</_><_>4 12 1 4 3.0</_></rects></_>
<_><rects><_>4 11 2 2 -1.0</_><_>4 12 1 2 2.0</_></rects></_>
<_><rects><_>16 2 3 12 -1.0</_><_>17 9 1 6 6.0</_></rects></_>
<_><rects><_>1 2 7 6 -1.0</_><_>9 8 7 6 1.0</_></rects></_>
<_><rects><_>0 8 1 1 -1.0</_><_>0 7 1 1 1.0</_></rects></_>
<_><rects><_>7 9 7 10 -1.0</_><_>7 14 7 5 2.0</_></rects></_>
<_><rects><_>6 5 9 2 -1.0</_><_>7 6 9 1 2.0</_></rects></_>
<_><rects><_>8 6 2 3 -1.0</_><_>8 7 2 1 3.0</_></rects></_>
<_><rects><_>1 9 3 4 -1.0</_><_>2 10 1 1 12.0</_></rects></_>
<_><rects><_>11 0 2 6 -2.0</_><_>11 0 1 3 4.0</_><_>13 2 2 6 1.0</_></rects></_>
<_><rects><_>15 9 2 1 -4.0</_><_>11 10 2 1 2.0</_><_>15 10 2 2 1.0</_></rects></_>
<_><rects><_>13 3 2 2 -1.0</_><_>13 4 2 1 2.0</_></rects></_>
<_><rects><_>11 5 3 4 -1.0</_><_>12 5 1 4 3.0</_></rects></_>
<_><rects><_>14 4 1 3 -1.0</_><_>14 5 1 1 3.0</_></rects></_>
<_><rects><_>18 0 1 10 -2.0</_><_>16 0 2 5 1.0</_><_>17 10 1 5 2.0</_></rects></_>
<_><rects><_>9 10 2 2 -3.0</_><_>9 9 3 2 1.0</_><_>11 9 1 2 3.0</_></rects></_>
<_><rects><_>1 2 3 3 -1.0</_><_>1 3 3 1 3.0</_></rects></_>
<_><rects><_>6 8 7 2 -1.0</_><_>6 11 7 1 1.0</_><_>6 6 7 1 1.0</_></rects></_>
<_><rects><_>5 2 15 1 -2.0</_><_>11 2 5 1 3.0</_><_>11 2 5 1 3.0</_></rects></_>
<_><rects><_>2 2 10 4 -2.0</_><_>1 7 10 4 1.0</_><_>3 7 10 4 1.0</_></rects></_>
<_><rects><_>7 13 6 1 -1.0</_><_>7 14 6 1 1.0</_></rects></_>
<_><rects><_>6 7 10 8 -1.0</_><_>6 6 5 4 2.0</_><_>11 10 5 4 2.0</_></rects></_>
<_><rects><_>8 11 4 1 -1.0</_><_>9 10 2 1 2.0</_></rects></_>
<_><rects><_>13 1 2 3 -4.0</_><_>14 3 2 4 3.0</_></rects></_>
<_><rects><_>2 7 8 2 -2.0</_><_>2 5 8 2 1.0</_><_>2 9 8 2 1.0</_></rects></_>
<_><rects><_>1 9 15 1 -2.0</_><_>6 8 5 1 3.0</_><_>6 9 5 1 3.0</_></rects></_>
<_><rects><_>6 0 2 4 -1.0</_><_>5 2 2 2 2.0</_></rects></_>
<_><rects><_>10 0 2 4 -2.0</_><_>11 0 1 2 4.0</_><_>13 1 2 4 1.0</_></rects></_>
<_><rects><_>3 4 9 9 -2.0</_><_>3 4 9 6 3.0</_></rects></_>
<_><rects><_>9 7 4 1 -4.0</_><_>5 7 8 1 1.0</_><_>10 8 4 1 2.0</_></rects></_>
<_><rects><_>14 7 3 3 -4.0</_><_>14 7 3 2 3.0</_><_>14 8 3 2 3.0</_></rects></_>
<_><rects><_>3 7 2 2 -2.0</_><_>3 10 2 2 1.0</_><_>2 10 2 2 1.0</_></rects></_>
<_><rects><_>1 8 2 3 -1.0</_><_>1 9 2 1 3.0</_></rects></_>
<_><rects><_>4 5 3 6 -1.0</_><_>7 5 1 6 3.0</_></rects></_>
<_><rects><_>0 14 2 2 -1.0</_><_>0 15 1 1 2.0</_><_>1 15 1 1 2.0</_></rects></_>
<_><rects><_>14 15 6 3 -2.0</_><_>14 16 6 1 3.0</_><_>14 16 6 1 3.0</_></rects></_>
<_><rects><_>12 8 4 3 -1.0</_><_>12 9 4 1 3.0</_></rects></_>
<_><rects><_>5 4 10 2 -1.0</_><_>5 6 5 1 2.0</_><_>15 5 5 1 2.0</_></rects></_>
<_><rects><_>11 8 2 2 -1.0</_><_>11 8 1 1 2.0</_><_>13 9 1 1 2.0</_></rects></_>
<_><rects><_>10 9 3 3 -2.0</_><_>11 9 1 3 3.0</_><_>11 9 1 3 3.0</_></rects></_>
<_><rects><_>19 9 1 9 -2.0</_><_>19 12 1 6 3.0</_></rects></_>
<_><rects><_>0 4 2 10 -1.0</_><_>1 5 1 5 2.0</_><_>0 11 1 5 2.0</_></rects></_>
<_><rects><_>15 1 3 12 -2.0</_><_>16 1 1 12 3.0</_><_>16 1 1 12 3.0</_></rects></_>
<_><rects><_>0 15 7 1 -4.0</_><_>3 15 14 1 1.0</_><_>2 14 14 1 1.0</_></rects></_>
<_><rects><_>13 0 2 12 -1.0</_><_>13 5 1 4 3.0</_><_>12 4 1 4 3.0</_></rects></_>
<_><rects><_>0 1 16 8 -1.0</_><_>1 4 8 8 1.0</_><_>7 3 8 8 1.0</_></rects></_>
<_><rects><_>15 8 1 2 -1.0</_><_>13 8 1 1 1.0</_><_>15 10 1 1 1.0</_></rects></_>
<_><rects><_>13 0 1 1 -1.0</_><_>14 1 1 1 1.0</_></rects></_>
<_><rects><_>11 2 2 2 -1.0</_><_>12 2 1 2 1.0</_><_>13 2 1 2 1.0</_></rects></_>
<_><rects><_>16 16 2 1 -2.0</_><_>15 17 2 1 1.0</_><_>16 17 2 1 1.0</_></rects></_>
<_><rects><_>3 2 4 2 -1.0</_><_>5 2 2 2 1.0</_><_>3 3 4 1 1.0</_></rects></_>
<_><rects><_>0 10 16 2 -1.0</_><_>0 10 8 1 2.0</_><_>8 11 8 1 2.0</_></rects></_>
<_><rects><_>4 2 4 2 -1.0</_><_>5 2 2 2 2.0</_></rects></_>
<_><rects><_>9 15 6 2 -1.0</_><_>9 15 3 1 2.0</_><_>12 16 3 1 2.0</_></rects></_>
<_><rects><_>7 14 6 2 -1.0</_><_>10 14 3 1 2.0</_><_>7 15 3 1 2.0</_></rects></_>
<_><rects><_>15 15 1 1 -2.0</_><_>15 15 1 1 1.0</_><_>14 18 1 1 1.0</_></rects></_>
<_><rects><_>10 9 1 1 -2.0</_><_>11 10 1 1 1.0</_><_>9 10 1 1 1.0</_></rects></_>
<_><rects><_>4 0 16 6 -4.0</_><_>11 3 8 8 3.0</_><_>4 2 8 6 4.0</_></rects></_>
<_><rects><_>13 13 2 3 -2.0</_><_>11 13 4 1 3.0</_></rects></_>
<_><rects><_>0 5 3 5 -1.0</_><_>1 5 1 5 3.0</_></rects></_>
<_><rects><_>0 1 1 9 -2.0</_><_>0 8 1 3 3.0</_><_>0 0 1 3 3.0</_></rects></_>
<_><rects><_>8 17 10 2 -1.0</_><_>13 17 5 2 1.0</_><_>6 18 5 2 1.0</_></rects></_>
<_><rects><_>5 6 1 2 -1.0</_><_>4 6 1 1 1.0</_><_>5 8 1 1 1.0</_></rects></_>
<_><rects><_>4 2 8 3 -1.0</_><_>1 7 8 3 1.0</_></rects></_>
<_><rects><_>2 4 6 14 -1.0</_><_>2 4 3 7 2.0</_><_>5 11 3 7 2.0</_></rects></_>
<_><rects><_>5 13 2 4 -1.0</_><_>5 13 1 2 2.0</_><_>6 15 1 2 2.0</_></rects></_>
<_><rects><_>11 7 4 3 -2.0</_><_>5 7 4 3 1.0</_><_>14 5 4 3 1.0</_></rects></_>
<_><rects><_>1 14 2 1 -3.0</_><_>2 15 1 3 1.0</_><_>2 17 1 1 3.0</_></rects></_>
<_><rects><_>9 4 2 2 -1.0</_><_>8 4 1 1 2.0</_><_>10 5 1 1 2.0</_></rects></_>
<_><rects><_>12 6 8 3 -2.0</_><_>12 7 8 2 3.0</_></rects></_>
<_><rects><_>7 2 3 4 -2.0</_><_>6 2 3 4 1.0</_><_>6 2 3 4 1.0</_></rects></_>
<_><rects><_>13 2 1 3 -2.0</_><_>12 2 1 3 1.0</_><_>14 2 1 3 1.0</_></rects></_>
<_><rects><_>12 5 2 1 -4.0</_><_>12 3 2 2 1.0</_><_>13 6 2 1 2.0</_></rects></_>
<_><rects><_>8 11 3 1 -1.0</_><_>9 11 1 1 3.0</_></rects></_>
<_><rects><_>9 5 2 1 -1.0</_><_>10 4 1 1 2.0</_></rects></_>
<_><rects><_>3 3 4 3 -1.0</_><_>3 4 4 1 3.0</_></rects></_>
<_><rects><_>14 11 2 4 -1.0</_><_>15 11 1 4 2.0</_></rects></_>
<_><rects><_>15 1 1 1 -4.0</_><_>14 1 2 1 1.0</_><_>14 1 2 1 1.0</_></rects></_>
<_><rects><_>14 0 4 3 -1.0</_><_>14 1 2 3 2.0</_></rects></_>
<_><rects><_>4 3 11 2 -1.0</_><_>2 4 11 2 1.0</_></rects></_>
<_><rects><_>5 11 3 1 -1.0</_><_>6 11 1 1 3.0</_></rects></_>
<_><rects><_>14 13 2 2 -1.0</_><_>14 13 1 2 2.0</_></rects></_>
<_><rects><_>7 1 3 8 -1.0</_><_>9 1 1 8 3.0</_></rects></_></features>
</cascade>
</opencv_storage>
